<?xml version="1.0" encoding="UTF-8"?>
<!-- Generated from the Field declarations by: mvn test -Dtest=GeneratedFilesTest -Dsheaf.regenerate -->
<GenericConnectorDescriptor requireConnectionForBrowse="true" disableDefaultObjectTypeFilter="true">
  <description>Groups and batches documents by key. Writes and reads parent and child rows in Oracle Database, looks up rows by key lists, calls procedures and listens to tables, with one true result for each document.</description>
  <field id="url" label="Connection URL" type="string">
    <helpText>Such as jdbc:oracle:thin:@//host:1521/service, or jdbc:oracle:thin:@tcps://host:2484/service for TLS. Group and Batch need no connection.</helpText>
  </field>
  <field id="username" label="User Name" type="string">
    <helpText>The database user.</helpText>
  </field>
  <field id="password" label="Password" type="password">
    <helpText>The database user's password.</helpText>
  </field>
  <field id="schemaName" label="Schema Name" type="string">
    <helpText>The schema of tables that are named without one. Blank means the user's own.</helpText>
  </field>
  <field id="timeZone" label="Time Zone" type="string">
    <helpText>The zone of date columns that hold none, such as UTC or Europe/Berlin. Values with an offset are converted to it.</helpText>
    <defaultValue>UTC</defaultValue>
  </field>
  <field id="enablePooling" label="Enable Connection Pooling" type="boolean">
    <helpText>Keeps connections open between executions. Turn it on for many small calls, as from a listener.</helpText>
    <defaultValue>false</defaultValue>
  </field>
  <field id="maximumConnections" label="Maximum Connections" type="integer">
    <helpText>The most connections that the pool opens. An execution waits for a free one up to the connection timeout.</helpText>
    <defaultValue>10</defaultValue>
    <visibilityCondition>
      <valueCondition fieldId="enablePooling">
        <value>true</value>
      </valueCondition>
    </visibilityCondition>
  </field>
  <field id="sessionStatement" label="Session Statement" type="string" displayType="textarea">
    <helpText>A statement or block that runs on each new connection, such as E-Business Suite's BEGIN fnd_global.apps_initialize(...); END;. If it fails, the execution stops.</helpText>
  </field>
  <field id="connectTimeout" label="Connection Timeout (ms)" type="integer">
    <helpText>How long to wait for a connection. 0 waits without end.</helpText>
    <defaultValue>20000</defaultValue>
  </field>
  <field id="readTimeout" label="Read Timeout (ms)" type="integer">
    <helpText>How long to wait for an answer from the database, as when another session has locked a row. The statement is cancelled just before. 0 waits without end.</helpText>
    <defaultValue>600000</defaultValue>
  </field>
  <field id="walletLocation" label="Wallet Location" type="string">
    <helpText>The folder on the runtime that holds the unzipped Oracle wallet or, on a cloud, data:;base64, followed by ewallet.p12 in base64. Blank if the server needs none.</helpText>
  </field>
  <field id="walletPassword" label="Wallet Password" type="password">
    <helpText>The password of ewallet.p12. Blank for an auto-login wallet (cwallet.sso).</helpText>
  </field>
  <field id="connectionProperties" label="Connection Properties" type="string" displayType="textarea">
    <helpText>More driver properties, one name=value a line. They override Sheaf's own. Passwords go into Secret Properties.</helpText>
  </field>
  <field id="secretProperties" label="Secret Properties" type="password">
    <helpText>Driver properties that must stay hidden, as a JSON object such as {"javax.net.ssl.keyStorePassword":"..."}.</helpText>
  </field>
  <testConnection method="CUSTOM"/>
  <operation types="EXECUTE" customTypeId="INSERT" customTypeLabel="Insert" trackedDocument="user">
    <field id="schemaFilter" label="Schema Filter" type="string" scope="browseOnly">
      <helpText>The schema whose tables, views, synonyms or procedures are listed. Blank means the connection's.</helpText>
    </field>
    <field id="nameFilter" label="Name Filter" type="string" scope="browseOnly">
      <helpText>Lists only names that contain this text, or that match it where it holds * or %, such as PO_*. Separate several with commas.</helpText>
    </field>
    <field id="profileShape" label="Profile Shape" type="string" displayType="list" scope="browseOnly">
      <helpText>Whether the imported profile describes one record or an array of them. At run time both are accepted.</helpText>
      <defaultValue>RECORD</defaultValue>
      <allowedValue label="One record in each document">
        <value>RECORD</value>
      </allowedValue>
      <allowedValue label="An array of records, as Group and Batch give">
        <value>ARRAY</value>
      </allowedValue>
    </field>
    <field id="commitOption" label="Commit Option" type="string" displayType="list">
      <helpText>What is stored together, and so what a bad document does to the others.</helpText>
      <defaultValue>PROFILE</defaultValue>
      <allowedValue label="Commit By Profile: each document whole or not at all">
        <value>PROFILE</value>
      </allowedValue>
      <allowedValue label="Commit By Record: each record whole or not at all">
        <value>RECORD</value>
      </allowedValue>
      <allowedValue label="Commit By Number of Rows: a bad record skips the rest of its batch">
        <value>ROWS</value>
      </allowedValue>
      <allowedValue label="Whole Transaction: all documents reaching this step">
        <value>TRANSACTION</value>
      </allowedValue>
    </field>
    <field id="batchCount" label="Batch Count" type="integer">
      <helpText>Under Commit By Number of Rows, the rows for each commit. Otherwise the rows sent together, which never changes the outcome.</helpText>
      <defaultValue>1000</defaultValue>
    </field>
    <field id="ifExists" label="If Exists" type="string" displayType="list">
      <helpText>What to do with a record whose row is there already. Skip finds it by Key Columns.</helpText>
      <defaultValue>REJECT</defaultValue>
      <allowedValue label="Reject the document, if a unique key refuses the row">
        <value>REJECT</value>
      </allowedValue>
      <allowedValue label="Skip the record, and leave the row and its children alone">
        <value>SKIP</value>
      </allowedValue>
    </field>
    <field id="keyColumns" label="Key Columns" type="string" scope="both">
      <helpText>The columns that identify a row, comma-separated; TABLE.COLUMN for a child table. Blank means the primary key.</helpText>
    </field>
    <field id="childTables" label="Child Tables" type="string" scope="both">
      <helpText>Child tables, comma-separated, to nest in the imported profile, and to clear where a row is deleted or its children are replaced.</helpText>
    </field>
    <field id="relations" label="Relations" type="string" displayType="textarea" scope="both">
      <helpText>For tables with no foreign key between them, or several. One a line, such as: lines = PO_LINES(PO_ID) -&gt; PO_HEADERS(ID). The optional name is the JSON field. A constant, such as 'PO', may stand in place of a parent's column.</helpText>
    </field>
    <field id="columnValues" label="Column Values" type="string" displayType="textarea" scope="both">
      <helpText>Values for columns that a record leaves out or empty. One a line, such as: PO_HEADERS.ID = PO_SEQ.NEXTVAL, or *.CREATED_BY = 42 ON INSERT. Allowed: a number, a quoted text, NULL, SYSDATE, SYSTIMESTAMP, USER, PARENT.COLUMN, ROW_NUMBER, PROPERTY(name), SQL(expression), or a sequence, which may be PER DOCUMENT or PER CALL. ALWAYS overrides the record's value.</helpText>
    </field>
    <field id="query" label="Standard Statement" type="string" displayType="textarea" scope="both">
      <helpText>A statement or PL/SQL block to run once a record in place of generated SQL, with :FIELD and PROPERTY(name) parameters. It must not commit.</helpText>
    </field>
    <field id="unknownFields" label="Unknown Fields" type="string" displayType="list">
      <helpText>What to do with a field that names no column, child table or argument.</helpText>
      <defaultValue>REJECT</defaultValue>
      <allowedValue label="Reject the document">
        <value>REJECT</value>
      </allowedValue>
      <allowedValue label="Ignore the field">
        <value>IGNORE</value>
      </allowedValue>
    </field>
    <field id="dateFormat" label="Date Format" type="string">
      <helpText>A java.time pattern such as dd/MM/yyyy, or EPOCH_DAYS, EPOCH_SECONDS, EPOCH_MILLIS or EPOCH_MICROS. Only dates that could mean two things need it, such as 03/04/2026.</helpText>
    </field>
    <field id="decimalMark" label="Decimal Mark" type="string" displayType="list">
      <helpText>What stands before the decimals of a number sent as text. It settles whether 1,250 is 1250 or 1.25. JSON numbers always have a point.</helpText>
      <defaultValue>AUTO</defaultValue>
      <allowedValue label="Automatic: reject a number that could mean two things">
        <value>AUTO</value>
      </allowedValue>
      <allowedValue label="Point: 1,234.5">
        <value>POINT</value>
      </allowedValue>
      <allowedValue label="Comma: 1.234,5">
        <value>COMMA</value>
      </allowedValue>
    </field>
    <field id="binaryFormat" label="Binary Format" type="string" displayType="list">
      <helpText>How RAW and BLOB values are spelled, both in documents and in results. Oracle's tools show them as hex.</helpText>
      <defaultValue>AUTO</defaultValue>
      <allowedValue label="Automatic: base64, or hex where nothing else fits">
        <value>AUTO</value>
      </allowedValue>
      <allowedValue label="Base64">
        <value>BASE64</value>
      </allowedValue>
      <allowedValue label="Hex digits">
        <value>HEX</value>
      </allowedValue>
    </field>
    <field id="nullValue" label="Null Marker" type="string">
      <helpText>A text that means NULL, or no children, such as #NULL. Boomi's maps leave out empty fields, and an absent field keeps the stored value or takes the default.</helpText>
    </field>
    <field id="beforeStatement" label="Before Statement" type="string" displayType="textarea">
      <helpText>A statement or block, which may take PROPERTY(name), run once before the records, in their transaction. A Flow Control step before this one runs it for each chunk.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>TRANSACTION</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="afterStatement" label="After Statement" type="string" displayType="textarea">
      <helpText>A statement or block, which may take PROPERTY(name), run once after the records, in their transaction. A Flow Control step before this one runs it for each chunk.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>TRANSACTION</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="minimumRecords" label="Minimum Records" type="string">
      <helpText>With a before or after statement, nothing is stored if fewer records come. Give a number, or a share such as 80% of the rows that Before Statement changed.</helpText>
      <defaultValue>1</defaultValue>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>TRANSACTION</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="receiptTable" label="Receipt Table" type="string">
      <helpText>A table in which each record's key is stored with its rows, so that a record sent again is left alone. It also remembers the deletes of a feed with Version Column and Delete When, unless it is NONE.</helpText>
    </field>
    <field id="receiptKey" label="Receipt Key" type="string" scope="both">
      <helpText>What identifies a record: JSON paths, comma-separated, which need not be columns. PROPERTY(name) identifies a whole document by a dynamic document property.</helpText>
    </field>
    <field id="receiptScope" label="Receipt Scope" type="string">
      <helpText>A name that keeps this step's receipts apart from those of other steps, such as web-orders. Blank means the operation and the object type.</helpText>
    </field>
    <field id="resultFields" label="Result Fields" type="string" scope="both">
      <helpText>Fields of a record to repeat under _input beside its keys, outputs or error, such as SOURCE_ID, header/batch. They need not be columns or arguments.</helpText>
    </field>
    <field id="includeInput" label="Include Input in Errors" type="boolean">
      <helpText>Error results carry the records that are not stored, as input, ready to resend.</helpText>
      <defaultValue>false</defaultValue>
    </field>
    <field id="dryRun" label="Dry Run" type="boolean">
      <helpText>Does all the work and then rolls it back. Each document gets the result of a real run, with VALID in place of COMMITTED.</helpText>
      <defaultValue>false</defaultValue>
    </field>
  </operation>
  <operation types="EXECUTE" customTypeId="UPDATE" customTypeLabel="Update" trackedDocument="user">
    <field id="schemaFilter" label="Schema Filter" type="string" scope="browseOnly">
      <helpText>The schema whose tables, views, synonyms or procedures are listed. Blank means the connection's.</helpText>
    </field>
    <field id="nameFilter" label="Name Filter" type="string" scope="browseOnly">
      <helpText>Lists only names that contain this text, or that match it where it holds * or %, such as PO_*. Separate several with commas.</helpText>
    </field>
    <field id="profileShape" label="Profile Shape" type="string" displayType="list" scope="browseOnly">
      <helpText>Whether the imported profile describes one record or an array of them. At run time both are accepted.</helpText>
      <defaultValue>RECORD</defaultValue>
      <allowedValue label="One record in each document">
        <value>RECORD</value>
      </allowedValue>
      <allowedValue label="An array of records, as Group and Batch give">
        <value>ARRAY</value>
      </allowedValue>
    </field>
    <field id="commitOption" label="Commit Option" type="string" displayType="list">
      <helpText>What is stored together, and so what a bad document does to the others.</helpText>
      <defaultValue>PROFILE</defaultValue>
      <allowedValue label="Commit By Profile: each document whole or not at all">
        <value>PROFILE</value>
      </allowedValue>
      <allowedValue label="Commit By Record: each record whole or not at all">
        <value>RECORD</value>
      </allowedValue>
      <allowedValue label="Commit By Number of Rows: a bad record skips the rest of its batch">
        <value>ROWS</value>
      </allowedValue>
      <allowedValue label="Whole Transaction: all documents reaching this step">
        <value>TRANSACTION</value>
      </allowedValue>
    </field>
    <field id="batchCount" label="Batch Count" type="integer">
      <helpText>Under Commit By Number of Rows, the rows for each commit. Otherwise the rows sent together, which never changes the outcome.</helpText>
      <defaultValue>1000</defaultValue>
    </field>
    <field id="keyColumns" label="Key Columns" type="string" scope="both">
      <helpText>The columns that identify a row, comma-separated; TABLE.COLUMN for a child table. Blank means the primary key.</helpText>
    </field>
    <field id="onNotFound" label="On Not Found" type="string" displayType="list">
      <helpText>What to do with a record whose key no row has.</helpText>
      <defaultValue>REJECT</defaultValue>
      <allowedValue label="Reject the document">
        <value>REJECT</value>
      </allowedValue>
      <allowedValue label="Ignore the record">
        <value>IGNORE</value>
      </allowedValue>
    </field>
    <field id="childTables" label="Child Tables" type="string" scope="both">
      <helpText>Child tables, comma-separated, to nest in the imported profile, and to clear where a row is deleted or its children are replaced.</helpText>
    </field>
    <field id="childMode" label="Child Mode" type="string" displayType="list" scope="both">
      <helpText>What happens to the rows that a parent already has in a child table that the record names.</helpText>
      <defaultValue>MERGE</defaultValue>
      <allowedValue label="Merge: upsert the children sent, delete none">
        <value>MERGE</value>
      </allowedValue>
      <allowedValue label="Replace: delete the parent's children, insert those sent">
        <value>REPLACE</value>
      </allowedValue>
      <allowedValue label="Sync: delete the children not sent, upsert the others">
        <value>SYNC</value>
      </allowedValue>
    </field>
    <field id="relations" label="Relations" type="string" displayType="textarea" scope="both">
      <helpText>For tables with no foreign key between them, or several. One a line, such as: lines = PO_LINES(PO_ID) -&gt; PO_HEADERS(ID). The optional name is the JSON field. A constant, such as 'PO', may stand in place of a parent's column.</helpText>
    </field>
    <field id="columnValues" label="Column Values" type="string" displayType="textarea" scope="both">
      <helpText>Values for columns that a record leaves out or empty. One a line, such as: PO_HEADERS.ID = PO_SEQ.NEXTVAL, or *.CREATED_BY = 42 ON INSERT. Allowed: a number, a quoted text, NULL, SYSDATE, SYSTIMESTAMP, USER, PARENT.COLUMN, ROW_NUMBER, PROPERTY(name), SQL(expression), or a sequence, which may be PER DOCUMENT or PER CALL. ALWAYS overrides the record's value.</helpText>
    </field>
    <field id="versionColumn" label="Version Column" type="string" scope="both">
      <helpText>A number or date column. A record is applied only if its value is newer than the stored one, so that an old message cannot overwrite a newer one.</helpText>
    </field>
    <field id="query" label="Standard Statement" type="string" displayType="textarea" scope="both">
      <helpText>A statement or PL/SQL block to run once a record in place of generated SQL, with :FIELD and PROPERTY(name) parameters. It must not commit.</helpText>
    </field>
    <field id="unknownFields" label="Unknown Fields" type="string" displayType="list">
      <helpText>What to do with a field that names no column, child table or argument.</helpText>
      <defaultValue>REJECT</defaultValue>
      <allowedValue label="Reject the document">
        <value>REJECT</value>
      </allowedValue>
      <allowedValue label="Ignore the field">
        <value>IGNORE</value>
      </allowedValue>
    </field>
    <field id="dateFormat" label="Date Format" type="string">
      <helpText>A java.time pattern such as dd/MM/yyyy, or EPOCH_DAYS, EPOCH_SECONDS, EPOCH_MILLIS or EPOCH_MICROS. Only dates that could mean two things need it, such as 03/04/2026.</helpText>
    </field>
    <field id="decimalMark" label="Decimal Mark" type="string" displayType="list">
      <helpText>What stands before the decimals of a number sent as text. It settles whether 1,250 is 1250 or 1.25. JSON numbers always have a point.</helpText>
      <defaultValue>AUTO</defaultValue>
      <allowedValue label="Automatic: reject a number that could mean two things">
        <value>AUTO</value>
      </allowedValue>
      <allowedValue label="Point: 1,234.5">
        <value>POINT</value>
      </allowedValue>
      <allowedValue label="Comma: 1.234,5">
        <value>COMMA</value>
      </allowedValue>
    </field>
    <field id="binaryFormat" label="Binary Format" type="string" displayType="list">
      <helpText>How RAW and BLOB values are spelled, both in documents and in results. Oracle's tools show them as hex.</helpText>
      <defaultValue>AUTO</defaultValue>
      <allowedValue label="Automatic: base64, or hex where nothing else fits">
        <value>AUTO</value>
      </allowedValue>
      <allowedValue label="Base64">
        <value>BASE64</value>
      </allowedValue>
      <allowedValue label="Hex digits">
        <value>HEX</value>
      </allowedValue>
    </field>
    <field id="nullValue" label="Null Marker" type="string">
      <helpText>A text that means NULL, or no children, such as #NULL. Boomi's maps leave out empty fields, and an absent field keeps the stored value or takes the default.</helpText>
    </field>
    <field id="beforeStatement" label="Before Statement" type="string" displayType="textarea">
      <helpText>A statement or block, which may take PROPERTY(name), run once before the records, in their transaction. A Flow Control step before this one runs it for each chunk.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>TRANSACTION</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="afterStatement" label="After Statement" type="string" displayType="textarea">
      <helpText>A statement or block, which may take PROPERTY(name), run once after the records, in their transaction. A Flow Control step before this one runs it for each chunk.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>TRANSACTION</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="minimumRecords" label="Minimum Records" type="string">
      <helpText>With a before or after statement, nothing is stored if fewer records come. Give a number, or a share such as 80% of the rows that Before Statement changed.</helpText>
      <defaultValue>1</defaultValue>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>TRANSACTION</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="receiptTable" label="Receipt Table" type="string">
      <helpText>A table in which each record's key is stored with its rows, so that a record sent again is left alone. It also remembers the deletes of a feed with Version Column and Delete When, unless it is NONE.</helpText>
    </field>
    <field id="receiptKey" label="Receipt Key" type="string" scope="both">
      <helpText>What identifies a record: JSON paths, comma-separated, which need not be columns. PROPERTY(name) identifies a whole document by a dynamic document property.</helpText>
    </field>
    <field id="receiptScope" label="Receipt Scope" type="string">
      <helpText>A name that keeps this step's receipts apart from those of other steps, such as web-orders. Blank means the operation and the object type.</helpText>
    </field>
    <field id="resultFields" label="Result Fields" type="string" scope="both">
      <helpText>Fields of a record to repeat under _input beside its keys, outputs or error, such as SOURCE_ID, header/batch. They need not be columns or arguments.</helpText>
    </field>
    <field id="includeInput" label="Include Input in Errors" type="boolean">
      <helpText>Error results carry the records that are not stored, as input, ready to resend.</helpText>
      <defaultValue>false</defaultValue>
    </field>
    <field id="dryRun" label="Dry Run" type="boolean">
      <helpText>Does all the work and then rolls it back. Each document gets the result of a real run, with VALID in place of COMMITTED.</helpText>
      <defaultValue>false</defaultValue>
    </field>
  </operation>
  <operation types="EXECUTE" customTypeId="UPSERT" customTypeLabel="Upsert" trackedDocument="user">
    <field id="schemaFilter" label="Schema Filter" type="string" scope="browseOnly">
      <helpText>The schema whose tables, views, synonyms or procedures are listed. Blank means the connection's.</helpText>
    </field>
    <field id="nameFilter" label="Name Filter" type="string" scope="browseOnly">
      <helpText>Lists only names that contain this text, or that match it where it holds * or %, such as PO_*. Separate several with commas.</helpText>
    </field>
    <field id="profileShape" label="Profile Shape" type="string" displayType="list" scope="browseOnly">
      <helpText>Whether the imported profile describes one record or an array of them. At run time both are accepted.</helpText>
      <defaultValue>RECORD</defaultValue>
      <allowedValue label="One record in each document">
        <value>RECORD</value>
      </allowedValue>
      <allowedValue label="An array of records, as Group and Batch give">
        <value>ARRAY</value>
      </allowedValue>
    </field>
    <field id="commitOption" label="Commit Option" type="string" displayType="list">
      <helpText>What is stored together, and so what a bad document does to the others.</helpText>
      <defaultValue>PROFILE</defaultValue>
      <allowedValue label="Commit By Profile: each document whole or not at all">
        <value>PROFILE</value>
      </allowedValue>
      <allowedValue label="Commit By Record: each record whole or not at all">
        <value>RECORD</value>
      </allowedValue>
      <allowedValue label="Commit By Number of Rows: a bad record skips the rest of its batch">
        <value>ROWS</value>
      </allowedValue>
      <allowedValue label="Whole Transaction: all documents reaching this step">
        <value>TRANSACTION</value>
      </allowedValue>
    </field>
    <field id="batchCount" label="Batch Count" type="integer">
      <helpText>Under Commit By Number of Rows, the rows for each commit. Otherwise the rows sent together, which never changes the outcome.</helpText>
      <defaultValue>1000</defaultValue>
    </field>
    <field id="keyColumns" label="Key Columns" type="string" scope="both">
      <helpText>The columns that identify a row, comma-separated; TABLE.COLUMN for a child table. Blank means the primary key.</helpText>
    </field>
    <field id="childTables" label="Child Tables" type="string" scope="both">
      <helpText>Child tables, comma-separated, to nest in the imported profile, and to clear where a row is deleted or its children are replaced.</helpText>
    </field>
    <field id="childMode" label="Child Mode" type="string" displayType="list" scope="both">
      <helpText>What happens to the rows that a parent already has in a child table that the record names.</helpText>
      <defaultValue>MERGE</defaultValue>
      <allowedValue label="Merge: upsert the children sent, delete none">
        <value>MERGE</value>
      </allowedValue>
      <allowedValue label="Replace: delete the parent's children, insert those sent">
        <value>REPLACE</value>
      </allowedValue>
      <allowedValue label="Sync: delete the children not sent, upsert the others">
        <value>SYNC</value>
      </allowedValue>
    </field>
    <field id="relations" label="Relations" type="string" displayType="textarea" scope="both">
      <helpText>For tables with no foreign key between them, or several. One a line, such as: lines = PO_LINES(PO_ID) -&gt; PO_HEADERS(ID). The optional name is the JSON field. A constant, such as 'PO', may stand in place of a parent's column.</helpText>
    </field>
    <field id="columnValues" label="Column Values" type="string" displayType="textarea" scope="both">
      <helpText>Values for columns that a record leaves out or empty. One a line, such as: PO_HEADERS.ID = PO_SEQ.NEXTVAL, or *.CREATED_BY = 42 ON INSERT. Allowed: a number, a quoted text, NULL, SYSDATE, SYSTIMESTAMP, USER, PARENT.COLUMN, ROW_NUMBER, PROPERTY(name), SQL(expression), or a sequence, which may be PER DOCUMENT or PER CALL. ALWAYS overrides the record's value.</helpText>
    </field>
    <field id="versionColumn" label="Version Column" type="string" scope="both">
      <helpText>A number or date column. A record is applied only if its value is newer than the stored one, so that an old message cannot overwrite a newer one.</helpText>
    </field>
    <field id="deleteWhen" label="Delete When" type="string" scope="both">
      <helpText>Applies a change feed: a row whose field has one of these values is deleted instead of upserted. Write it like OPERATION = D, DELETE or DELETED_AT IS NOT NULL.</helpText>
    </field>
    <field id="query" label="Standard Statement" type="string" displayType="textarea" scope="both">
      <helpText>A statement or PL/SQL block to run once a record in place of generated SQL, with :FIELD and PROPERTY(name) parameters. It must not commit.</helpText>
    </field>
    <field id="unknownFields" label="Unknown Fields" type="string" displayType="list">
      <helpText>What to do with a field that names no column, child table or argument.</helpText>
      <defaultValue>REJECT</defaultValue>
      <allowedValue label="Reject the document">
        <value>REJECT</value>
      </allowedValue>
      <allowedValue label="Ignore the field">
        <value>IGNORE</value>
      </allowedValue>
    </field>
    <field id="dateFormat" label="Date Format" type="string">
      <helpText>A java.time pattern such as dd/MM/yyyy, or EPOCH_DAYS, EPOCH_SECONDS, EPOCH_MILLIS or EPOCH_MICROS. Only dates that could mean two things need it, such as 03/04/2026.</helpText>
    </field>
    <field id="decimalMark" label="Decimal Mark" type="string" displayType="list">
      <helpText>What stands before the decimals of a number sent as text. It settles whether 1,250 is 1250 or 1.25. JSON numbers always have a point.</helpText>
      <defaultValue>AUTO</defaultValue>
      <allowedValue label="Automatic: reject a number that could mean two things">
        <value>AUTO</value>
      </allowedValue>
      <allowedValue label="Point: 1,234.5">
        <value>POINT</value>
      </allowedValue>
      <allowedValue label="Comma: 1.234,5">
        <value>COMMA</value>
      </allowedValue>
    </field>
    <field id="binaryFormat" label="Binary Format" type="string" displayType="list">
      <helpText>How RAW and BLOB values are spelled, both in documents and in results. Oracle's tools show them as hex.</helpText>
      <defaultValue>AUTO</defaultValue>
      <allowedValue label="Automatic: base64, or hex where nothing else fits">
        <value>AUTO</value>
      </allowedValue>
      <allowedValue label="Base64">
        <value>BASE64</value>
      </allowedValue>
      <allowedValue label="Hex digits">
        <value>HEX</value>
      </allowedValue>
    </field>
    <field id="nullValue" label="Null Marker" type="string">
      <helpText>A text that means NULL, or no children, such as #NULL. Boomi's maps leave out empty fields, and an absent field keeps the stored value or takes the default.</helpText>
    </field>
    <field id="beforeStatement" label="Before Statement" type="string" displayType="textarea">
      <helpText>A statement or block, which may take PROPERTY(name), run once before the records, in their transaction. A Flow Control step before this one runs it for each chunk.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>TRANSACTION</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="afterStatement" label="After Statement" type="string" displayType="textarea">
      <helpText>A statement or block, which may take PROPERTY(name), run once after the records, in their transaction. A Flow Control step before this one runs it for each chunk.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>TRANSACTION</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="minimumRecords" label="Minimum Records" type="string">
      <helpText>With a before or after statement, nothing is stored if fewer records come. Give a number, or a share such as 80% of the rows that Before Statement changed.</helpText>
      <defaultValue>1</defaultValue>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>TRANSACTION</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="receiptTable" label="Receipt Table" type="string">
      <helpText>A table in which each record's key is stored with its rows, so that a record sent again is left alone. It also remembers the deletes of a feed with Version Column and Delete When, unless it is NONE.</helpText>
    </field>
    <field id="receiptKey" label="Receipt Key" type="string" scope="both">
      <helpText>What identifies a record: JSON paths, comma-separated, which need not be columns. PROPERTY(name) identifies a whole document by a dynamic document property.</helpText>
    </field>
    <field id="receiptScope" label="Receipt Scope" type="string">
      <helpText>A name that keeps this step's receipts apart from those of other steps, such as web-orders. Blank means the operation and the object type.</helpText>
    </field>
    <field id="resultFields" label="Result Fields" type="string" scope="both">
      <helpText>Fields of a record to repeat under _input beside its keys, outputs or error, such as SOURCE_ID, header/batch. They need not be columns or arguments.</helpText>
    </field>
    <field id="includeInput" label="Include Input in Errors" type="boolean">
      <helpText>Error results carry the records that are not stored, as input, ready to resend.</helpText>
      <defaultValue>false</defaultValue>
    </field>
    <field id="dryRun" label="Dry Run" type="boolean">
      <helpText>Does all the work and then rolls it back. Each document gets the result of a real run, with VALID in place of COMMITTED.</helpText>
      <defaultValue>false</defaultValue>
    </field>
  </operation>
  <operation types="EXECUTE" customTypeId="DELETE" customTypeLabel="Delete" trackedDocument="user">
    <field id="schemaFilter" label="Schema Filter" type="string" scope="browseOnly">
      <helpText>The schema whose tables, views, synonyms or procedures are listed. Blank means the connection's.</helpText>
    </field>
    <field id="nameFilter" label="Name Filter" type="string" scope="browseOnly">
      <helpText>Lists only names that contain this text, or that match it where it holds * or %, such as PO_*. Separate several with commas.</helpText>
    </field>
    <field id="profileShape" label="Profile Shape" type="string" displayType="list" scope="browseOnly">
      <helpText>Whether the imported profile describes one record or an array of them. At run time both are accepted.</helpText>
      <defaultValue>RECORD</defaultValue>
      <allowedValue label="One record in each document">
        <value>RECORD</value>
      </allowedValue>
      <allowedValue label="An array of records, as Group and Batch give">
        <value>ARRAY</value>
      </allowedValue>
    </field>
    <field id="commitOption" label="Commit Option" type="string" displayType="list">
      <helpText>What is stored together, and so what a bad document does to the others.</helpText>
      <defaultValue>PROFILE</defaultValue>
      <allowedValue label="Commit By Profile: each document whole or not at all">
        <value>PROFILE</value>
      </allowedValue>
      <allowedValue label="Commit By Record: each record whole or not at all">
        <value>RECORD</value>
      </allowedValue>
      <allowedValue label="Commit By Number of Rows: a bad record skips the rest of its batch">
        <value>ROWS</value>
      </allowedValue>
      <allowedValue label="Whole Transaction: all documents reaching this step">
        <value>TRANSACTION</value>
      </allowedValue>
    </field>
    <field id="batchCount" label="Batch Count" type="integer">
      <helpText>Under Commit By Number of Rows, the rows for each commit. Otherwise the rows sent together, which never changes the outcome.</helpText>
      <defaultValue>1000</defaultValue>
    </field>
    <field id="keyColumns" label="Key Columns" type="string" scope="both">
      <helpText>The columns that identify a row, comma-separated; TABLE.COLUMN for a child table. Blank means the primary key.</helpText>
    </field>
    <field id="childTables" label="Child Tables" type="string" scope="both">
      <helpText>Child tables, comma-separated, to nest in the imported profile, and to clear where a row is deleted or its children are replaced.</helpText>
    </field>
    <field id="relations" label="Relations" type="string" displayType="textarea" scope="both">
      <helpText>For tables with no foreign key between them, or several. One a line, such as: lines = PO_LINES(PO_ID) -&gt; PO_HEADERS(ID). The optional name is the JSON field. A constant, such as 'PO', may stand in place of a parent's column.</helpText>
    </field>
    <field id="columnValues" label="Column Values" type="string" displayType="textarea" scope="both">
      <helpText>Values for columns that a record leaves out or empty. One a line, such as: PO_HEADERS.ID = PO_SEQ.NEXTVAL, or *.CREATED_BY = 42 ON INSERT. Allowed: a number, a quoted text, NULL, SYSDATE, SYSTIMESTAMP, USER, PARENT.COLUMN, ROW_NUMBER, PROPERTY(name), SQL(expression), or a sequence, which may be PER DOCUMENT or PER CALL. ALWAYS overrides the record's value.</helpText>
    </field>
    <field id="query" label="Standard Statement" type="string" displayType="textarea" scope="both">
      <helpText>A statement or PL/SQL block to run once a record in place of generated SQL, with :FIELD and PROPERTY(name) parameters. It must not commit.</helpText>
    </field>
    <field id="unknownFields" label="Unknown Fields" type="string" displayType="list">
      <helpText>What to do with a field that names no column, child table or argument.</helpText>
      <defaultValue>REJECT</defaultValue>
      <allowedValue label="Reject the document">
        <value>REJECT</value>
      </allowedValue>
      <allowedValue label="Ignore the field">
        <value>IGNORE</value>
      </allowedValue>
    </field>
    <field id="dateFormat" label="Date Format" type="string">
      <helpText>A java.time pattern such as dd/MM/yyyy, or EPOCH_DAYS, EPOCH_SECONDS, EPOCH_MILLIS or EPOCH_MICROS. Only dates that could mean two things need it, such as 03/04/2026.</helpText>
    </field>
    <field id="decimalMark" label="Decimal Mark" type="string" displayType="list">
      <helpText>What stands before the decimals of a number sent as text. It settles whether 1,250 is 1250 or 1.25. JSON numbers always have a point.</helpText>
      <defaultValue>AUTO</defaultValue>
      <allowedValue label="Automatic: reject a number that could mean two things">
        <value>AUTO</value>
      </allowedValue>
      <allowedValue label="Point: 1,234.5">
        <value>POINT</value>
      </allowedValue>
      <allowedValue label="Comma: 1.234,5">
        <value>COMMA</value>
      </allowedValue>
    </field>
    <field id="binaryFormat" label="Binary Format" type="string" displayType="list">
      <helpText>How RAW and BLOB values are spelled, both in documents and in results. Oracle's tools show them as hex.</helpText>
      <defaultValue>AUTO</defaultValue>
      <allowedValue label="Automatic: base64, or hex where nothing else fits">
        <value>AUTO</value>
      </allowedValue>
      <allowedValue label="Base64">
        <value>BASE64</value>
      </allowedValue>
      <allowedValue label="Hex digits">
        <value>HEX</value>
      </allowedValue>
    </field>
    <field id="nullValue" label="Null Marker" type="string">
      <helpText>A text that means NULL, or no children, such as #NULL. Boomi's maps leave out empty fields, and an absent field keeps the stored value or takes the default.</helpText>
    </field>
    <field id="beforeStatement" label="Before Statement" type="string" displayType="textarea">
      <helpText>A statement or block, which may take PROPERTY(name), run once before the records, in their transaction. A Flow Control step before this one runs it for each chunk.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>TRANSACTION</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="afterStatement" label="After Statement" type="string" displayType="textarea">
      <helpText>A statement or block, which may take PROPERTY(name), run once after the records, in their transaction. A Flow Control step before this one runs it for each chunk.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>TRANSACTION</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="minimumRecords" label="Minimum Records" type="string">
      <helpText>With a before or after statement, nothing is stored if fewer records come. Give a number, or a share such as 80% of the rows that Before Statement changed.</helpText>
      <defaultValue>1</defaultValue>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>TRANSACTION</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="receiptTable" label="Receipt Table" type="string">
      <helpText>A table in which each record's key is stored with its rows, so that a record sent again is left alone. It also remembers the deletes of a feed with Version Column and Delete When, unless it is NONE.</helpText>
    </field>
    <field id="receiptKey" label="Receipt Key" type="string" scope="both">
      <helpText>What identifies a record: JSON paths, comma-separated, which need not be columns. PROPERTY(name) identifies a whole document by a dynamic document property.</helpText>
    </field>
    <field id="receiptScope" label="Receipt Scope" type="string">
      <helpText>A name that keeps this step's receipts apart from those of other steps, such as web-orders. Blank means the operation and the object type.</helpText>
    </field>
    <field id="resultFields" label="Result Fields" type="string" scope="both">
      <helpText>Fields of a record to repeat under _input beside its keys, outputs or error, such as SOURCE_ID, header/batch. They need not be columns or arguments.</helpText>
    </field>
    <field id="includeInput" label="Include Input in Errors" type="boolean">
      <helpText>Error results carry the records that are not stored, as input, ready to resend.</helpText>
      <defaultValue>false</defaultValue>
    </field>
    <field id="dryRun" label="Dry Run" type="boolean">
      <helpText>Does all the work and then rolls it back. Each document gets the result of a real run, with VALID in place of COMMITTED.</helpText>
      <defaultValue>false</defaultValue>
    </field>
  </operation>
  <operation types="EXECUTE" customTypeId="GROUP" customTypeLabel="Group" trackedDocument="user" supportsBrowse="false">
    <field id="inputFormat" label="Input Format" type="string" displayType="list">
      <helpText>What the documents hold. One document may hold records of many keys.</helpText>
      <defaultValue>JSON</defaultValue>
      <allowedValue label="JSON: an object, an array or JSON Lines">
        <value>JSON</value>
      </allowedValue>
      <allowedValue label="Flat file: CSV or any delimited text">
        <value>CSV</value>
      </allowedValue>
      <allowedValue label="XML">
        <value>XML</value>
      </allowedValue>
      <allowedValue label="Raw: each document is one record, left unread">
        <value>RAW</value>
      </allowedValue>
    </field>
    <field id="keySource" label="Key Source" type="string" displayType="list">
      <helpText>Whether the key stands in each record, or in properties of its document.</helpText>
      <defaultValue>CONTENT</defaultValue>
      <allowedValue label="Content: fields or columns of each record">
        <value>CONTENT</value>
      </allowedValue>
      <allowedValue label="Dynamic document properties">
        <value>PROPERTY</value>
      </allowedValue>
    </field>
    <field id="key" label="Key" type="string">
      <helpText>What records are grouped by, comma-separated: JSON paths (order/id), XML paths (Head/No, @id, Party[Role='AG']/Id), column names or numbers from 1, or property names. ../ reads from around the record. Blank in Batch makes each record its own group.</helpText>
    </field>
    <field id="recordPath" label="Record Path" type="string">
      <helpText>The path to the records: a JSON array (data/items) or an XML element (Orders/Order). Blank means the document itself.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>XML</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="envelope" label="Envelope" type="string" displayType="list">
      <helpText>What becomes of all that lies around the records at Record Path. With KEEP, a request of 13,000 claims becomes smaller requests that each have its header.</helpText>
      <defaultValue>DROP</defaultValue>
      <allowedValue label="Drop: outputs hold only the records">
        <value>DROP</value>
      </allowedValue>
      <allowedValue label="Keep: only records with equal envelopes share an output">
        <value>KEEP</value>
      </allowedValue>
      <allowedValue label="First: an output takes its first record's envelope">
        <value>FIRST</value>
      </allowedValue>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>XML</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="outputFormat" label="Output Format" type="string" displayType="list">
      <helpText>What the outputs hold. As JSON, a flat file's rows become objects of strings, named by the header.</helpText>
      <defaultValue>SAME</defaultValue>
      <allowedValue label="Same as the input">
        <value>SAME</value>
      </allowedValue>
      <allowedValue label="JSON array; flat file rows become objects">
        <value>JSON</value>
      </allowedValue>
      <allowedValue label="JSON Lines: one object a line">
        <value>JSON_LINES</value>
      </allowedValue>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="childField" label="Child Field" type="string">
      <helpText>Makes each group one JSON object, with its records in an array of this name, such as PO_LINES. The key's fields move up into that object.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="parentFields" label="Parent Fields" type="string">
      <helpText>With Child Field: further fields or columns that move up, comma-separated. A group's records must agree on them. ../NAME brings one in from around the records.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="sortBy" label="Sort By" type="string">
      <helpText>Paths or columns that order the records inside each group, comma-separated. Each may add its kind (TEXT, NUMBER or DATE) and DESC: version NUMBER DESC. Blank keeps input order.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>CSV</value>
          <value>XML</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="keep" label="Keep" type="string" displayType="list">
      <helpText>Which records of each group come out. With Sort By on a time or a version, LAST keeps the latest and drops the others.</helpText>
      <defaultValue>ALL</defaultValue>
      <allowedValue label="All records">
        <value>ALL</value>
      </allowedValue>
      <allowedValue label="The first record of each group, after sorting">
        <value>FIRST</value>
      </allowedValue>
      <allowedValue label="The last record of each group, after sorting">
        <value>LAST</value>
      </allowedValue>
    </field>
    <field id="keyMatch" label="Key Match" type="string" displayType="list">
      <helpText>Whether keys that systems spell differently, such as 0042 and 42, or ACME and Acme, are one key.</helpText>
      <defaultValue>EXACT</defaultValue>
      <allowedValue label="Exact text">
        <value>EXACT</value>
      </allowedValue>
      <allowedValue label="Loose: ignoring case, surrounding spaces and leading zeros">
        <value>LOOSE</value>
      </allowedValue>
    </field>
    <field id="onMissingKey" label="On Missing Key" type="string" displayType="list">
      <helpText>What to do with a record in which a part of the key is absent, null or empty.</helpText>
      <defaultValue>REJECT</defaultValue>
      <allowedValue label="Reject the document">
        <value>REJECT</value>
      </allowedValue>
      <allowedValue label="Collect such records in one group of their own">
        <value>COLLECT</value>
      </allowedValue>
    </field>
    <field id="wrapper" label="Wrapper" type="string">
      <helpText>The path of JSON fields or XML elements that holds the records in each output, such as data/items. Blank means the path that Record Path came through; else a bare JSON array, or the XML element records.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>CSV</value>
          <value>XML</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="hasHeader" label="Has Header" type="boolean">
      <helpText>Whether each flat file has a row of column names. Each output then gets one.</helpText>
      <defaultValue>true</defaultValue>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="delimiter" label="Delimiter" type="string">
      <helpText>What stands between columns: one or more characters, tab, space, or a code such as U+001F. With auto it is each file's own, of comma, semicolon, tab, bar, star and backtick. With none, rows have fixed widths, and Key takes positions such as 5-14.</helpText>
      <defaultValue>auto</defaultValue>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="charset" label="Character Set" type="string">
      <helpText>The flat files' encoding, such as UTF-8, windows-1252 or UTF-16.</helpText>
      <defaultValue>UTF-8</defaultValue>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="textQualifier" label="Text Qualifier" type="string" displayType="list">
      <helpText>The quote around a field that holds the delimiter or a line end. Inside a field it is doubled.</helpText>
      <defaultValue>AUTO</defaultValue>
      <allowedValue label="Double quote; reject a file whose quoting is in doubt">
        <value>AUTO</value>
      </allowedValue>
      <allowedValue label="Double quote">
        <value>DOUBLE</value>
      </allowedValue>
      <allowedValue label="Single quote">
        <value>SINGLE</value>
      </allowedValue>
      <allowedValue label="None: quotes are text">
        <value>NONE</value>
      </allowedValue>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="columnNames" label="Column Names" type="string">
      <helpText>Names separated by commas. Without a header, they name all columns in order. With one, the header is the first row that has them, and whatever stands above it is left out. An entry may rename its column, as in Inv # -&gt; INVOICE_NUM.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="shortRows" label="Short Rows" type="string" displayType="list">
      <helpText>What happens to a row with fewer cells than the header, such as 7,Bolt under No,Item,Note.</helpText>
      <defaultValue>REJECT</defaultValue>
      <allowedValue label="Reject the file">
        <value>REJECT</value>
      </allowedValue>
      <allowedValue label="Read the missing last cells as empty">
        <value>FILL</value>
      </allowedValue>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="trailerRows" label="Trailer Rows" type="integer">
      <helpText>How many closing rows of each file, such as a total, are left out. Blank rows do not count.</helpText>
      <defaultValue>0</defaultValue>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="trailerStart" label="Trailer Start" type="string">
      <helpText>The text with which the first of the Trailer Rows begins, such as Total; a file without it is rejected as cut short. With none, a last row named Total is data.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="escapeCharacter" label="Escape Character" type="string">
      <helpText>The character, often a backslash, that makes text of a delimiter, a qualifier or itself after it. Blank for none.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="recordStart" label="Record Start" type="string">
      <helpText>For files of header and detail rows: the text in the first column of a row that starts a record, such as H. The rows up to the next start stay with it, and the key is read from it.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="dateFormat" label="Date Format" type="string">
      <helpText>Used only by Sort By. A java.time pattern such as dd/MM/yyyy, or EPOCH_DAYS, EPOCH_SECONDS, EPOCH_MILLIS or EPOCH_MICROS. Only dates that could mean two things need it, such as 03/04/2026.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>CSV</value>
          <value>XML</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="decimalMark" label="Decimal Mark" type="string" displayType="list">
      <helpText>Used only by Sort By. What stands before the decimals of a number sent as text. It settles whether 1,250 is 1250 or 1.25. JSON numbers always have a point.</helpText>
      <defaultValue>AUTO</defaultValue>
      <allowedValue label="Automatic: reject a number that could mean two things">
        <value>AUTO</value>
      </allowedValue>
      <allowedValue label="Point: 1,234.5">
        <value>POINT</value>
      </allowedValue>
      <allowedValue label="Comma: 1.234,5">
        <value>COMMA</value>
      </allowedValue>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>CSV</value>
          <value>XML</value>
        </valueCondition>
      </visibilityCondition>
    </field>
  </operation>
  <operation types="EXECUTE" customTypeId="BATCH" customTypeLabel="Batch" trackedDocument="user" supportsBrowse="false">
    <field id="inputFormat" label="Input Format" type="string" displayType="list">
      <helpText>What the documents hold. One document may hold records of many keys.</helpText>
      <defaultValue>JSON</defaultValue>
      <allowedValue label="JSON: an object, an array or JSON Lines">
        <value>JSON</value>
      </allowedValue>
      <allowedValue label="Flat file: CSV or any delimited text">
        <value>CSV</value>
      </allowedValue>
      <allowedValue label="XML">
        <value>XML</value>
      </allowedValue>
      <allowedValue label="Raw: each document is one record, left unread">
        <value>RAW</value>
      </allowedValue>
    </field>
    <field id="keySource" label="Key Source" type="string" displayType="list">
      <helpText>Whether the key stands in each record, or in properties of its document.</helpText>
      <defaultValue>CONTENT</defaultValue>
      <allowedValue label="Content: fields or columns of each record">
        <value>CONTENT</value>
      </allowedValue>
      <allowedValue label="Dynamic document properties">
        <value>PROPERTY</value>
      </allowedValue>
    </field>
    <field id="key" label="Key" type="string">
      <helpText>What records are grouped by, comma-separated: JSON paths (order/id), XML paths (Head/No, @id, Party[Role='AG']/Id), column names or numbers from 1, or property names. ../ reads from around the record. Blank in Batch makes each record its own group.</helpText>
    </field>
    <field id="recordPath" label="Record Path" type="string">
      <helpText>The path to the records: a JSON array (data/items) or an XML element (Orders/Order). Blank means the document itself.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>XML</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="envelope" label="Envelope" type="string" displayType="list">
      <helpText>What becomes of all that lies around the records at Record Path. With KEEP, a request of 13,000 claims becomes smaller requests that each have its header.</helpText>
      <defaultValue>DROP</defaultValue>
      <allowedValue label="Drop: outputs hold only the records">
        <value>DROP</value>
      </allowedValue>
      <allowedValue label="Keep: only records with equal envelopes share an output">
        <value>KEEP</value>
      </allowedValue>
      <allowedValue label="First: an output takes its first record's envelope">
        <value>FIRST</value>
      </allowedValue>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>XML</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="maxRecords" label="Maximum Records" type="integer">
      <helpText>The most records in a batch; 0 for no limit. A group is never split.</helpText>
      <defaultValue>10000</defaultValue>
    </field>
    <field id="maxBytes" label="Maximum Bytes" type="integer">
      <helpText>The most bytes in a batch, counting the whole output document; 0 for no limit. A group is never split.</helpText>
      <defaultValue>0</defaultValue>
    </field>
    <field id="packing" label="Packing" type="string" displayType="list">
      <helpText>How whole groups are shared out among batches.</helpText>
      <defaultValue>IN_ORDER</defaultValue>
      <allowedValue label="In order: fill a batch, then start the next">
        <value>IN_ORDER</value>
      </allowedValue>
      <allowedValue label="Fewest: pack tightly, largest groups first">
        <value>FEWEST</value>
      </allowedValue>
      <allowedValue label="Balanced: batches of even size, for Flow Control">
        <value>BALANCED</value>
      </allowedValue>
    </field>
    <field id="batches" label="Number of Batches" type="integer">
      <helpText>The number of Flow Control units. If so many batches would pass Maximum Records or Maximum Bytes, a multiple of it is made.</helpText>
      <defaultValue>4</defaultValue>
      <visibilityCondition>
        <valueCondition fieldId="packing">
          <value>BALANCED</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="oversizeGroup" label="Oversize Group" type="string" displayType="list">
      <helpText>What to do with a group that passes Maximum Records or Maximum Bytes by itself.</helpText>
      <defaultValue>ALONE</defaultValue>
      <allowedValue label="Alone: a batch of its own, marked oversize">
        <value>ALONE</value>
      </allowedValue>
      <allowedValue label="Fail the step before any output">
        <value>FAIL</value>
      </allowedValue>
    </field>
    <field id="outputFormat" label="Output Format" type="string" displayType="list">
      <helpText>What the outputs hold. As JSON, a flat file's rows become objects of strings, named by the header.</helpText>
      <defaultValue>SAME</defaultValue>
      <allowedValue label="Same as the input">
        <value>SAME</value>
      </allowedValue>
      <allowedValue label="JSON array; flat file rows become objects">
        <value>JSON</value>
      </allowedValue>
      <allowedValue label="JSON Lines: one object a line">
        <value>JSON_LINES</value>
      </allowedValue>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="childField" label="Child Field" type="string">
      <helpText>Makes each group one JSON object, with its records in an array of this name, such as PO_LINES. The key's fields move up into that object.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="parentFields" label="Parent Fields" type="string">
      <helpText>With Child Field: further fields or columns that move up, comma-separated. A group's records must agree on them. ../NAME brings one in from around the records.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="sortBy" label="Sort By" type="string">
      <helpText>Paths or columns that order the records inside each group, comma-separated. Each may add its kind (TEXT, NUMBER or DATE) and DESC: version NUMBER DESC. Blank keeps input order.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>CSV</value>
          <value>XML</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="keep" label="Keep" type="string" displayType="list">
      <helpText>Which records of each group come out. With Sort By on a time or a version, LAST keeps the latest and drops the others.</helpText>
      <defaultValue>ALL</defaultValue>
      <allowedValue label="All records">
        <value>ALL</value>
      </allowedValue>
      <allowedValue label="The first record of each group, after sorting">
        <value>FIRST</value>
      </allowedValue>
      <allowedValue label="The last record of each group, after sorting">
        <value>LAST</value>
      </allowedValue>
    </field>
    <field id="keyMatch" label="Key Match" type="string" displayType="list">
      <helpText>Whether keys that systems spell differently, such as 0042 and 42, or ACME and Acme, are one key.</helpText>
      <defaultValue>EXACT</defaultValue>
      <allowedValue label="Exact text">
        <value>EXACT</value>
      </allowedValue>
      <allowedValue label="Loose: ignoring case, surrounding spaces and leading zeros">
        <value>LOOSE</value>
      </allowedValue>
    </field>
    <field id="onMissingKey" label="On Missing Key" type="string" displayType="list">
      <helpText>What to do with a record in which a part of the key is absent, null or empty.</helpText>
      <defaultValue>REJECT</defaultValue>
      <allowedValue label="Reject the document">
        <value>REJECT</value>
      </allowedValue>
      <allowedValue label="Collect such records in one group of their own">
        <value>COLLECT</value>
      </allowedValue>
    </field>
    <field id="wrapper" label="Wrapper" type="string">
      <helpText>The path of JSON fields or XML elements that holds the records in each output, such as data/items. Blank means the path that Record Path came through; else a bare JSON array, or the XML element records.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>CSV</value>
          <value>XML</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="hasHeader" label="Has Header" type="boolean">
      <helpText>Whether each flat file has a row of column names. Each output then gets one.</helpText>
      <defaultValue>true</defaultValue>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="delimiter" label="Delimiter" type="string">
      <helpText>What stands between columns: one or more characters, tab, space, or a code such as U+001F. With auto it is each file's own, of comma, semicolon, tab, bar, star and backtick. With none, rows have fixed widths, and Key takes positions such as 5-14.</helpText>
      <defaultValue>auto</defaultValue>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="charset" label="Character Set" type="string">
      <helpText>The flat files' encoding, such as UTF-8, windows-1252 or UTF-16.</helpText>
      <defaultValue>UTF-8</defaultValue>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="textQualifier" label="Text Qualifier" type="string" displayType="list">
      <helpText>The quote around a field that holds the delimiter or a line end. Inside a field it is doubled.</helpText>
      <defaultValue>AUTO</defaultValue>
      <allowedValue label="Double quote; reject a file whose quoting is in doubt">
        <value>AUTO</value>
      </allowedValue>
      <allowedValue label="Double quote">
        <value>DOUBLE</value>
      </allowedValue>
      <allowedValue label="Single quote">
        <value>SINGLE</value>
      </allowedValue>
      <allowedValue label="None: quotes are text">
        <value>NONE</value>
      </allowedValue>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="columnNames" label="Column Names" type="string">
      <helpText>Names separated by commas. Without a header, they name all columns in order. With one, the header is the first row that has them, and whatever stands above it is left out. An entry may rename its column, as in Inv # -&gt; INVOICE_NUM.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="shortRows" label="Short Rows" type="string" displayType="list">
      <helpText>What happens to a row with fewer cells than the header, such as 7,Bolt under No,Item,Note.</helpText>
      <defaultValue>REJECT</defaultValue>
      <allowedValue label="Reject the file">
        <value>REJECT</value>
      </allowedValue>
      <allowedValue label="Read the missing last cells as empty">
        <value>FILL</value>
      </allowedValue>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="trailerRows" label="Trailer Rows" type="integer">
      <helpText>How many closing rows of each file, such as a total, are left out. Blank rows do not count.</helpText>
      <defaultValue>0</defaultValue>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="trailerStart" label="Trailer Start" type="string">
      <helpText>The text with which the first of the Trailer Rows begins, such as Total; a file without it is rejected as cut short. With none, a last row named Total is data.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="escapeCharacter" label="Escape Character" type="string">
      <helpText>The character, often a backslash, that makes text of a delimiter, a qualifier or itself after it. Blank for none.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="recordStart" label="Record Start" type="string">
      <helpText>For files of header and detail rows: the text in the first column of a row that starts a record, such as H. The rows up to the next start stay with it, and the key is read from it.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="dateFormat" label="Date Format" type="string">
      <helpText>Used only by Sort By. A java.time pattern such as dd/MM/yyyy, or EPOCH_DAYS, EPOCH_SECONDS, EPOCH_MILLIS or EPOCH_MICROS. Only dates that could mean two things need it, such as 03/04/2026.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>CSV</value>
          <value>XML</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="decimalMark" label="Decimal Mark" type="string" displayType="list">
      <helpText>Used only by Sort By. What stands before the decimals of a number sent as text. It settles whether 1,250 is 1250 or 1.25. JSON numbers always have a point.</helpText>
      <defaultValue>AUTO</defaultValue>
      <allowedValue label="Automatic: reject a number that could mean two things">
        <value>AUTO</value>
      </allowedValue>
      <allowedValue label="Point: 1,234.5">
        <value>POINT</value>
      </allowedValue>
      <allowedValue label="Comma: 1.234,5">
        <value>COMMA</value>
      </allowedValue>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>CSV</value>
          <value>XML</value>
        </valueCondition>
      </visibilityCondition>
    </field>
  </operation>
  <operation types="EXECUTE" customTypeId="LOOKUP" customTypeLabel="Look Up" trackedDocument="user">
    <field id="schemaFilter" label="Schema Filter" type="string" scope="browseOnly">
      <helpText>The schema whose tables, views, synonyms or procedures are listed. Blank means the connection's.</helpText>
    </field>
    <field id="nameFilter" label="Name Filter" type="string" scope="browseOnly">
      <helpText>Lists only names that contain this text, or that match it where it holds * or %, such as PO_*. Separate several with commas.</helpText>
    </field>
    <field id="profileShape" label="Profile Shape" type="string" displayType="list" scope="browseOnly">
      <helpText>Whether the imported profile describes one record or an array of them. At run time both are accepted.</helpText>
      <defaultValue>RECORD</defaultValue>
      <allowedValue label="One record in each document">
        <value>RECORD</value>
      </allowedValue>
      <allowedValue label="An array of records, as Group and Batch give">
        <value>ARRAY</value>
      </allowedValue>
    </field>
    <field id="sampleRecord" label="Sample Record" type="string" displayType="textarea" scope="browseOnly">
      <helpText>A JSON document like those that reach the step. Its fields make the request profile, and join the match in the response profile.</helpText>
    </field>
    <field id="key" label="Key" type="string" scope="both">
      <helpText>The fields of a record that hold its key, as comma-separated JSON paths, such as ACCOUNT_NUM, customer/id or ../ORG_ID. Required.</helpText>
    </field>
    <field id="keyColumns" label="Key Columns" type="string" scope="both">
      <helpText>The columns that the key's fields match, comma-separated and in the same order. Blank means the columns named like those fields.</helpText>
    </field>
    <field id="columns" label="Columns" type="string" scope="both">
      <helpText>The columns to fetch, comma-separated; TABLE.COLUMN for a child table. A table with none listed gives all.</helpText>
    </field>
    <field id="target" label="Target Field" type="string" scope="both">
      <helpText>The new field that receives the match. A single dot adds the columns, except the key's, to the record itself.</helpText>
      <defaultValue>match</defaultValue>
    </field>
    <field id="matches" label="Matches" type="string" displayType="list" scope="both">
      <helpText>Whether a key has one row at most, or any number.</helpText>
      <defaultValue>ONE</defaultValue>
      <allowedValue label="One row, as an object; several reject the document">
        <value>ONE</value>
      </allowedValue>
      <allowedValue label="All rows, as an array">
        <value>ALL</value>
      </allowedValue>
    </field>
    <field id="onNoMatch" label="On No Match" type="string" displayType="list">
      <helpText>What to do with a record whose key has no row, or is absent, null or empty.</helpText>
      <defaultValue>KEEP</defaultValue>
      <allowedValue label="Keep the record, with an empty match">
        <value>KEEP</value>
      </allowedValue>
      <allowedValue label="Drop the record: a match is mandatory">
        <value>DROP</value>
      </allowedValue>
      <allowedValue label="Reject the document">
        <value>REJECT</value>
      </allowedValue>
    </field>
    <field id="recordPath" label="Record Path" type="string" scope="both">
      <helpText>The path to the records, such as data/items. All around them is kept. Blank means the document itself.</helpText>
    </field>
    <field id="ignoreCase" label="Ignore Case" type="boolean">
      <helpText>Text keys match in any letter case. A large table then needs an index on UPPER(column).</helpText>
      <defaultValue>false</defaultValue>
    </field>
    <field id="validity" label="Validity" type="string">
      <helpText>Only rows whose period holds a date of the record match, such as: invoiceDate BETWEEN START_DATE AND END_DATE. A NULL end is open.</helpText>
    </field>
    <field id="query" label="Query" type="string" displayType="textarea" scope="both">
      <helpText>A SELECT to use in place of the table, with {_keyList} where the keys go: SELECT ... WHERE ACCOUNT_NUM IN ({_keyList}). Its result must hold the key columns.</helpText>
    </field>
    <field id="childTables" label="Child Tables" type="string" scope="both">
      <helpText>The tables whose rows to nest in their parents, comma-separated, to any depth. Blank means those in Relations.</helpText>
    </field>
    <field id="relations" label="Relations" type="string" displayType="textarea" scope="both">
      <helpText>For tables with no foreign key between them, or several. One a line, such as: lines = PO_LINES(PO_ID) -&gt; PO_HEADERS(ID). The optional name is the JSON field. A constant, such as 'PO', may stand in place of a parent's column.</helpText>
    </field>
    <field id="dateFormat" label="Date Format" type="string">
      <helpText>A java.time pattern such as dd/MM/yyyy, or EPOCH_DAYS, EPOCH_SECONDS, EPOCH_MILLIS or EPOCH_MICROS. Only dates that could mean two things need it, such as 03/04/2026.</helpText>
    </field>
    <field id="decimalMark" label="Decimal Mark" type="string" displayType="list">
      <helpText>What stands before the decimals of a number sent as text. It settles whether 1,250 is 1250 or 1.25. JSON numbers always have a point.</helpText>
      <defaultValue>AUTO</defaultValue>
      <allowedValue label="Automatic: reject a number that could mean two things">
        <value>AUTO</value>
      </allowedValue>
      <allowedValue label="Point: 1,234.5">
        <value>POINT</value>
      </allowedValue>
      <allowedValue label="Comma: 1.234,5">
        <value>COMMA</value>
      </allowedValue>
    </field>
    <field id="binaryFormat" label="Binary Format" type="string" displayType="list">
      <helpText>How RAW and BLOB values are spelled, both in documents and in results. Oracle's tools show them as hex.</helpText>
      <defaultValue>AUTO</defaultValue>
      <allowedValue label="Automatic: base64, or hex where nothing else fits">
        <value>AUTO</value>
      </allowedValue>
      <allowedValue label="Base64">
        <value>BASE64</value>
      </allowedValue>
      <allowedValue label="Hex digits">
        <value>HEX</value>
      </allowedValue>
    </field>
    <field id="fetchedDates" label="Fetched Dates" type="string" displayType="list" scope="both">
      <helpText>For maps, every date is like 2026-03-04T05:06:07.123+0100 and the profile types it as a date, so a map needs no function. Import again after changing this.</helpText>
      <defaultValue>EXACT</defaultValue>
      <allowedValue label="Exact: ISO 8601 text with every digit">
        <value>EXACT</value>
      </allowedValue>
      <allowedValue label="For maps: dates with milliseconds and an offset">
        <value>BOOMI</value>
      </allowedValue>
    </field>
    <field id="workerSize" label="Worker Size" type="integer">
      <helpText>The most keys in one query's IN list, from 1 to 1000.</helpText>
      <defaultValue>1000</defaultValue>
    </field>
    <field id="maxWorkers" label="Max Workers" type="integer">
      <helpText>The most queries that run at once, each on a connection of its own, from 1 to 32.</helpText>
      <defaultValue>4</defaultValue>
    </field>
  </operation>
  <operation types="EXECUTE" customTypeId="GET" customTypeLabel="Get" trackedDocument="user">
    <field id="schemaFilter" label="Schema Filter" type="string" scope="browseOnly">
      <helpText>The schema whose tables, views, synonyms or procedures are listed. Blank means the connection's.</helpText>
    </field>
    <field id="nameFilter" label="Name Filter" type="string" scope="browseOnly">
      <helpText>Lists only names that contain this text, or that match it where it holds * or %, such as PO_*. Separate several with commas.</helpText>
    </field>
    <field id="keyColumns" label="Key Columns" type="string" scope="both">
      <helpText>The columns that must equal the request's fields of the same names, or one of an array's values. Comma-separated; blank means none.</helpText>
    </field>
    <field id="where" label="Where" type="string" displayType="textarea" scope="both">
      <helpText>A SQL condition, whose :NAME parameters the request's fields fill, such as: UPDATED &gt; :SINCE AND STATUS IN (:STATUSES).</helpText>
    </field>
    <field id="childTables" label="Child Tables" type="string" scope="both">
      <helpText>The tables whose rows to nest in their parents, comma-separated, to any depth. Blank means those in Relations.</helpText>
    </field>
    <field id="columns" label="Columns" type="string" scope="both">
      <helpText>The columns to fetch, comma-separated; TABLE.COLUMN for a child table. A table with none listed gives all.</helpText>
    </field>
    <field id="orderBy" label="Order By" type="string">
      <helpText>The columns that order the rows, comma-separated, each with an optional DESC. Blank means the primary key.</helpText>
    </field>
    <field id="maxRows" label="Max Rows" type="integer">
      <helpText>The most rows for one request, not counting their children. 0 means all.</helpText>
      <defaultValue>0</defaultValue>
    </field>
    <field id="recordsPerDocument" label="Records Per Document" type="integer" scope="both">
      <helpText>How many rows an output holds. With 1 each row is an object of its own, with more they come as arrays, and with 0 as one array of all.</helpText>
      <defaultValue>1</defaultValue>
    </field>
    <field id="query" label="Query" type="string" displayType="textarea" scope="both">
      <helpText>A SELECT to use in place of the table, with :NAME and PROPERTY(name) parameters. Its columns make the imported profile.</helpText>
    </field>
    <field id="relations" label="Relations" type="string" displayType="textarea" scope="both">
      <helpText>For tables with no foreign key between them, or several. One a line, such as: lines = PO_LINES(PO_ID) -&gt; PO_HEADERS(ID). The optional name is the JSON field. A constant, such as 'PO', may stand in place of a parent's column.</helpText>
    </field>
    <field id="dateFormat" label="Date Format" type="string">
      <helpText>A java.time pattern such as dd/MM/yyyy, or EPOCH_DAYS, EPOCH_SECONDS, EPOCH_MILLIS or EPOCH_MICROS. Only dates that could mean two things need it, such as 03/04/2026.</helpText>
    </field>
    <field id="decimalMark" label="Decimal Mark" type="string" displayType="list">
      <helpText>What stands before the decimals of a number sent as text. It settles whether 1,250 is 1250 or 1.25. JSON numbers always have a point.</helpText>
      <defaultValue>AUTO</defaultValue>
      <allowedValue label="Automatic: reject a number that could mean two things">
        <value>AUTO</value>
      </allowedValue>
      <allowedValue label="Point: 1,234.5">
        <value>POINT</value>
      </allowedValue>
      <allowedValue label="Comma: 1.234,5">
        <value>COMMA</value>
      </allowedValue>
    </field>
    <field id="binaryFormat" label="Binary Format" type="string" displayType="list">
      <helpText>How RAW and BLOB values are spelled, both in documents and in results. Oracle's tools show them as hex.</helpText>
      <defaultValue>AUTO</defaultValue>
      <allowedValue label="Automatic: base64, or hex where nothing else fits">
        <value>AUTO</value>
      </allowedValue>
      <allowedValue label="Base64">
        <value>BASE64</value>
      </allowedValue>
      <allowedValue label="Hex digits">
        <value>HEX</value>
      </allowedValue>
    </field>
    <field id="fetchedDates" label="Fetched Dates" type="string" displayType="list" scope="both">
      <helpText>For maps, every date is like 2026-03-04T05:06:07.123+0100 and the profile types it as a date, so a map needs no function. Import again after changing this.</helpText>
      <defaultValue>EXACT</defaultValue>
      <allowedValue label="Exact: ISO 8601 text with every digit">
        <value>EXACT</value>
      </allowedValue>
      <allowedValue label="For maps: dates with milliseconds and an offset">
        <value>BOOMI</value>
      </allowedValue>
    </field>
  </operation>
  <operation types="EXECUTE" customTypeId="PROCEDURE" customTypeLabel="Call Procedure" trackedDocument="user">
    <field id="schemaFilter" label="Schema Filter" type="string" scope="browseOnly">
      <helpText>The schema whose tables, views, synonyms or procedures are listed. Blank means the connection's.</helpText>
    </field>
    <field id="nameFilter" label="Name Filter" type="string" scope="browseOnly">
      <helpText>Lists only names that contain this text, or that match it where it holds * or %, such as PO_*. Separate several with commas.</helpText>
    </field>
    <field id="profileShape" label="Profile Shape" type="string" displayType="list" scope="browseOnly">
      <helpText>Whether the imported profile describes one record or an array of them. At run time both are accepted.</helpText>
      <defaultValue>RECORD</defaultValue>
      <allowedValue label="One record in each document">
        <value>RECORD</value>
      </allowedValue>
      <allowedValue label="An array of records, as Group and Batch give">
        <value>ARRAY</value>
      </allowedValue>
    </field>
    <field id="successWhen" label="Success When" type="string">
      <helpText>An output compared with a constant, such as X_RETURN_STATUS = 'S' or RETURN &lt;&gt; 0. A call that fails this test is undone and rejected. If blank, only an error fails a call.</helpText>
    </field>
    <field id="messageFrom" label="Message From" type="string">
      <helpText>The output, such as X_MSG_DATA, or the PL/SQL expression that explains a call that fails Success When.</helpText>
    </field>
    <field id="argumentValues" label="Argument Values" type="string" displayType="textarea" scope="both">
      <helpText>Values for arguments that a record leaves out or empty. One a line, such as: P_API_VERSION = 1.0, or P_HEADER.ORG_ID = PROPERTY(org) ALWAYS, which overrides the record's value.</helpText>
    </field>
    <field id="outputs" label="Outputs" type="string" scope="both">
      <helpText>The outputs that results hold, comma-separated, such as X_INVOICE_ID, X_RETURN_STATUS. Blank means all.</helpText>
    </field>
    <field id="commitOption" label="Commit Option" type="string" displayType="list">
      <helpText>What is stored together, and so what a bad document does to the others.</helpText>
      <defaultValue>PROFILE</defaultValue>
      <allowedValue label="Commit By Profile: each document whole or not at all">
        <value>PROFILE</value>
      </allowedValue>
      <allowedValue label="Commit By Record: each record whole or not at all">
        <value>RECORD</value>
      </allowedValue>
      <allowedValue label="Whole Transaction: all documents reaching this step">
        <value>TRANSACTION</value>
      </allowedValue>
    </field>
    <field id="batchCount" label="Batch Count" type="integer">
      <helpText>The most calls that share a commit, unless they are one document's or under Whole Transaction.</helpText>
      <defaultValue>1000</defaultValue>
    </field>
    <field id="procedureCommits" label="Procedure Commits" type="boolean">
      <helpText>Tick it if the procedure commits or rolls back by itself. A call that fails then cannot be undone, and its document is UNKNOWN.</helpText>
      <defaultValue>false</defaultValue>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>RECORD</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="unknownFields" label="Unknown Fields" type="string" displayType="list">
      <helpText>What to do with a field that names no column, child table or argument.</helpText>
      <defaultValue>REJECT</defaultValue>
      <allowedValue label="Reject the document">
        <value>REJECT</value>
      </allowedValue>
      <allowedValue label="Ignore the field">
        <value>IGNORE</value>
      </allowedValue>
    </field>
    <field id="nullValue" label="Null Marker" type="string">
      <helpText>A text that means NULL, or no children, such as #NULL. Boomi's maps leave out empty fields, and an absent field keeps the stored value or takes the default.</helpText>
    </field>
    <field id="dateFormat" label="Date Format" type="string">
      <helpText>A java.time pattern such as dd/MM/yyyy, or EPOCH_DAYS, EPOCH_SECONDS, EPOCH_MILLIS or EPOCH_MICROS. Only dates that could mean two things need it, such as 03/04/2026.</helpText>
    </field>
    <field id="decimalMark" label="Decimal Mark" type="string" displayType="list">
      <helpText>What stands before the decimals of a number sent as text. It settles whether 1,250 is 1250 or 1.25. JSON numbers always have a point.</helpText>
      <defaultValue>AUTO</defaultValue>
      <allowedValue label="Automatic: reject a number that could mean two things">
        <value>AUTO</value>
      </allowedValue>
      <allowedValue label="Point: 1,234.5">
        <value>POINT</value>
      </allowedValue>
      <allowedValue label="Comma: 1.234,5">
        <value>COMMA</value>
      </allowedValue>
    </field>
    <field id="binaryFormat" label="Binary Format" type="string" displayType="list">
      <helpText>How RAW and BLOB values are spelled, both in documents and in results. Oracle's tools show them as hex.</helpText>
      <defaultValue>AUTO</defaultValue>
      <allowedValue label="Automatic: base64, or hex where nothing else fits">
        <value>AUTO</value>
      </allowedValue>
      <allowedValue label="Base64">
        <value>BASE64</value>
      </allowedValue>
      <allowedValue label="Hex digits">
        <value>HEX</value>
      </allowedValue>
    </field>
    <field id="fetchedDates" label="Fetched Dates" type="string" displayType="list" scope="both">
      <helpText>For maps, every date is like 2026-03-04T05:06:07.123+0100 and the profile types it as a date, so a map needs no function. Import again after changing this.</helpText>
      <defaultValue>EXACT</defaultValue>
      <allowedValue label="Exact: ISO 8601 text with every digit">
        <value>EXACT</value>
      </allowedValue>
      <allowedValue label="For maps: dates with milliseconds and an offset">
        <value>BOOMI</value>
      </allowedValue>
    </field>
    <field id="receiptTable" label="Receipt Table" type="string">
      <helpText>A table in which each record's key is stored with its rows, so that a record sent again is left alone. It also remembers the deletes of a feed with Version Column and Delete When, unless it is NONE.</helpText>
    </field>
    <field id="receiptKey" label="Receipt Key" type="string" scope="both">
      <helpText>What identifies a record: JSON paths, comma-separated, which need not be columns. PROPERTY(name) identifies a whole document by a dynamic document property.</helpText>
    </field>
    <field id="receiptScope" label="Receipt Scope" type="string">
      <helpText>A name that keeps this step's receipts apart from those of other steps, such as web-orders. Blank means the operation and the object type.</helpText>
    </field>
    <field id="resultFields" label="Result Fields" type="string" scope="both">
      <helpText>Fields of a record to repeat under _input beside its keys, outputs or error, such as SOURCE_ID, header/batch. They need not be columns or arguments.</helpText>
    </field>
    <field id="includeInput" label="Include Input in Errors" type="boolean">
      <helpText>Error results carry the records that are not stored, as input, ready to resend.</helpText>
      <defaultValue>false</defaultValue>
    </field>
    <field id="dryRun" label="Dry Run" type="boolean">
      <helpText>Does all the work and then rolls it back. Each document gets the result of a real run, with VALID in place of COMMITTED.</helpText>
      <defaultValue>false</defaultValue>
    </field>
  </operation>
  <operation types="LISTEN">
    <field id="schemaFilter" label="Schema Filter" type="string" scope="browseOnly">
      <helpText>The schema whose tables, views, synonyms or procedures are listed. Blank means the connection's.</helpText>
    </field>
    <field id="nameFilter" label="Name Filter" type="string" scope="browseOnly">
      <helpText>Lists only names that contain this text, or that match it where it holds * or %, such as PO_*. Separate several with commas.</helpText>
    </field>
    <field id="where" label="Where" type="string" displayType="textarea">
      <helpText>Required: a SQL condition for the rows that are due, such as: STATUS = 'NEW'.</helpText>
    </field>
    <field id="onSuccess" label="On Success" type="string" displayType="textarea">
      <helpText>Required: what to set once the process has succeeded, such as: STATUS = 'SENT', SENT_AT = SYSDATE. DELETE deletes the row.</helpText>
    </field>
    <field id="onFailure" label="On Failure" type="string" displayType="textarea">
      <helpText>What to set in a row that failed alone, such as: STATUS = 'FAILED'. Blank tries the row again, after growing pauses.</helpText>
    </field>
    <field id="onClaim" label="On Claim" type="string" displayType="textarea">
      <helpText>What to commit before a process that is long or writes its own rows, such as: STATUS = 'BUSY', CLAIMED_AT = SYSTIMESTAMP. Blank keeps the rows locked while it runs.</helpText>
    </field>
    <field id="maxRows" label="Max Rows" type="integer">
      <helpText>The most rows in one execution, not counting their children.</helpText>
      <defaultValue>100</defaultValue>
    </field>
    <field id="pollInterval" label="Poll Interval (ms)" type="integer">
      <helpText>The pause after a poll that found nothing. 60000 is one minute.</helpText>
      <defaultValue>5000</defaultValue>
    </field>
    <field id="keyColumns" label="Key Columns" type="string">
      <helpText>The columns that identify a row, comma-separated. Blank means the primary key.</helpText>
    </field>
    <field id="childTables" label="Child Tables" type="string" scope="both">
      <helpText>The tables whose rows to nest in their parents, comma-separated, to any depth. Blank means those in Relations.</helpText>
    </field>
    <field id="columns" label="Columns" type="string" scope="both">
      <helpText>The columns to fetch, comma-separated; TABLE.COLUMN for a child table. A table with none listed gives all.</helpText>
    </field>
    <field id="orderBy" label="Order By" type="string">
      <helpText>The columns that order the rows, comma-separated, each with an optional DESC. Blank means the primary key.</helpText>
    </field>
    <field id="recordsPerDocument" label="Records Per Document" type="integer" scope="both">
      <helpText>How many rows an output holds. With 1 each row is an object of its own, with more they come as arrays, and with 0 as one array of all.</helpText>
      <defaultValue>1</defaultValue>
    </field>
    <field id="relations" label="Relations" type="string" displayType="textarea" scope="both">
      <helpText>For tables with no foreign key between them, or several. One a line, such as: lines = PO_LINES(PO_ID) -&gt; PO_HEADERS(ID). The optional name is the JSON field. A constant, such as 'PO', may stand in place of a parent's column.</helpText>
    </field>
    <field id="binaryFormat" label="Binary Format" type="string" displayType="list">
      <helpText>How RAW and BLOB values are spelled, both in documents and in results. Oracle's tools show them as hex.</helpText>
      <defaultValue>AUTO</defaultValue>
      <allowedValue label="Automatic: base64, or hex where nothing else fits">
        <value>AUTO</value>
      </allowedValue>
      <allowedValue label="Base64">
        <value>BASE64</value>
      </allowedValue>
      <allowedValue label="Hex digits">
        <value>HEX</value>
      </allowedValue>
    </field>
    <field id="fetchedDates" label="Fetched Dates" type="string" displayType="list" scope="both">
      <helpText>For maps, every date is like 2026-03-04T05:06:07.123+0100 and the profile types it as a date, so a map needs no function. Import again after changing this.</helpText>
      <defaultValue>EXACT</defaultValue>
      <allowedValue label="Exact: ISO 8601 text with every digit">
        <value>EXACT</value>
      </allowedValue>
      <allowedValue label="For maps: dates with milliseconds and an offset">
        <value>BOOMI</value>
      </allowedValue>
    </field>
  </operation>
  <trackedProperty id="groupKey" label="Group Key"/>
  <trackedProperty id="groupCount" label="Group Count"/>
  <trackedProperty id="recordCount" label="Record Count"/>
  <trackedProperty id="batchNumber" label="Batch Number"/>
  <trackedProperty id="batchTotal" label="Batch Total"/>
  <trackedProperty id="oversize" label="Oversize"/>
</GenericConnectorDescriptor>
