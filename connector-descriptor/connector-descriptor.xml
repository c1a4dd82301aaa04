<?xml version="1.0" encoding="UTF-8"?>
<!-- Generated from the Field declarations by: mvn test -Dtest=GeneratedFilesTest -Dsheaf.regenerate -->
<GenericConnectorDescriptor requireConnectionForBrowse="true" disableDefaultObjectTypeFilter="true">
  <description>Groups and batches documents by key. Writes and reads parent and child rows in Oracle Database, looks up rows by key lists, calls procedures and listens to tables, with one true result for each document.</description>
  <field id="url" label="Connection URL" type="string">
    <helpText>The database's JDBC address, such as jdbc:oracle:thin:@//host:1521/service, or jdbc:oracle:thin:@tcps://host:2484/service for TLS. Group and Batch do not use it.</helpText>
  </field>
  <field id="username" label="User Name" type="string">
    <helpText>The database user.</helpText>
  </field>
  <field id="password" label="Password" type="password">
    <helpText>The database user's password.</helpText>
  </field>
  <field id="schemaName" label="Schema Name" type="string">
    <helpText>The schema in which tables are looked for if they are named without one, such as APPS. Blank means the user's own.</helpText>
  </field>
  <field id="timeZone" label="Time Zone" type="string">
    <helpText>The zone of date columns that hold none, such as UTC or Europe/Berlin. Values with an offset are converted to it.</helpText>
    <defaultValue>UTC</defaultValue>
  </field>
  <field id="walletLocation" label="Wallet Location" type="string">
    <helpText>Only for a server that needs an Oracle wallet: the runtime's folder with the unzipped wallet, such as /opt/wallet. On a cloud, write data:;base64, and then ewallet.p12 in base64.</helpText>
  </field>
  <field id="walletPassword" label="Wallet Password" type="password">
    <helpText>The password of ewallet.p12. Blank for an auto-login wallet (cwallet.sso).</helpText>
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
  <field id="connectTimeout" label="Connection Timeout (ms)" type="integer">
    <helpText>How long to wait for a connection: 20000 is 20 seconds, and 0 waits without end.</helpText>
    <defaultValue>20000</defaultValue>
  </field>
  <field id="readTimeout" label="Read Timeout (ms)" type="integer">
    <helpText>How long to wait for an answer from the database, as when another session has locked a row: 600000 is ten minutes, and 0 waits without end.</helpText>
    <defaultValue>600000</defaultValue>
  </field>
  <field id="sessionStatement" label="Session Statement" type="string" displayType="textarea">
    <helpText>A statement or block that runs on each new connection, such as BEGIN fnd_global.apps_initialize(...); END; for E-Business Suite. If it fails, the execution stops.</helpText>
  </field>
  <field id="connectionProperties" label="Connection Properties" type="string" displayType="textarea">
    <helpText>More driver properties, which override Sheaf's own: one a line, such as oracle.net.encryption_client=REQUIRED. Passwords go into Secret Properties.</helpText>
  </field>
  <field id="secretProperties" label="Secret Properties" type="password">
    <helpText>Driver properties that must stay hidden, as a JSON object such as {"javax.net.ssl.keyStorePassword":"..."}.</helpText>
  </field>
  <testConnection method="CUSTOM"/>
  <operation types="EXECUTE" customTypeId="INSERT" customTypeLabel="Insert" trackedDocument="user">
    <field id="schemaFilter" label="Schema Filter" type="string" scope="browseOnly">
      <helpText>The schema whose tables, views, synonyms or procedures are listed, such as APPS. Blank means the connection's.</helpText>
    </field>
    <field id="nameFilter" label="Name Filter" type="string" scope="browseOnly">
      <helpText>Shortens the list to names that contain a text, such as INVOICE, or match a pattern with * or %, such as PO_*. Separate several with commas.</helpText>
    </field>
    <field id="profileShape" label="Profile Shape" type="string" displayType="list" scope="browseOnly">
      <helpText>Whether the imported profile describes one record or an array of them. At run time both are accepted.</helpText>
      <defaultValue>RECORD</defaultValue>
      <allowedValue label="One record in each document">
        <value>RECORD</value>
      </allowedValue>
      <allowedValue label="An array of records, as Batch gives">
        <value>ARRAY</value>
      </allowedValue>
    </field>
    <field id="keyColumns" label="Key Columns" type="string" scope="both">
      <helpText>The columns by which a stored row is found, comma-separated, such as PO_NUMBER; write a child's like PO_LINES.LINE_NO. Blank means the primary key.</helpText>
    </field>
    <field id="ifExists" label="If Exists" type="string" displayType="list">
      <helpText>What to do with a record whose row is stored already, as when a file is sent twice. Skip finds that row by Key Columns.</helpText>
      <defaultValue>REJECT</defaultValue>
      <allowedValue label="Reject the document, if a unique key refuses the row">
        <value>REJECT</value>
      </allowedValue>
      <allowedValue label="Skip the record, and leave the row and its children alone">
        <value>SKIP</value>
      </allowedValue>
    </field>
    <field id="childTables" label="Child Tables" type="string" scope="both">
      <helpText>The tables under the imported one, comma-separated, such as PO_LINES, PO_NOTES. Import nests them in the profile, and their rows are deleted with their parent.</helpText>
    </field>
    <field id="relations" label="Relations" type="string" displayType="textarea" scope="both">
      <helpText>How a child table links to its parent, needed only where they have no foreign key between them, or several. Write one a line, such as: lines = PO_LINES(PO_ID) -&gt; PO_HEADERS(ID).</helpText>
    </field>
    <field id="columnValues" label="Column Values" type="string" displayType="textarea" scope="both">
      <helpText>Values for columns that a record leaves out or empty, one a line, such as PO_HEADERS.ID = PO_SEQ.NEXTVAL or *.UPDATED = SYSDATE. End a line with ALWAYS to override the record's value, or with ON INSERT to fill only new rows.</helpText>
    </field>
    <field id="commitOption" label="Commit Option" type="string" displayType="list">
      <helpText>What is stored together, and so what a bad record takes with it. By default an order with a bad line is rejected whole, and the other documents are stored.</helpText>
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
    <field id="beforeStatement" label="Before Statement" type="string" displayType="textarea">
      <helpText>A statement or block that runs before the records and in their transaction, such as DELETE FROM PRICES. A Flow Control step before this one makes it run again for each chunk.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>TRANSACTION</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="afterStatement" label="After Statement" type="string" displayType="textarea">
      <helpText>A statement or block that runs after the records and in their transaction, such as BEGIN PRICING.PUBLISH(PROPERTY(batch)); END;. A Flow Control step before this one makes it run again for each chunk.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>TRANSACTION</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="minimumRecords" label="Minimum Records" type="string">
      <helpText>Only with a Before or After Statement: if fewer records come, nothing is stored. Give a number, or a share such as 80% of the rows that Before Statement changed.</helpText>
      <defaultValue>1</defaultValue>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>TRANSACTION</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="batchCount" label="Batch Count" type="integer">
      <helpText>How many rows of a table go to the database together, which affects only the speed. Under Commit By Number of Rows, it is also the number of rows in each commit, children included.</helpText>
      <defaultValue>1000</defaultValue>
    </field>
    <field id="dryRun" label="Dry Run" type="boolean">
      <helpText>Tick it to try a load: Sheaf does all the work and then rolls it back. Each document gets the result of a real run, with VALID in place of COMMITTED.</helpText>
      <defaultValue>false</defaultValue>
    </field>
    <field id="unknownFields" label="Unknown Fields" type="string" displayType="list">
      <helpText>What to do with a field that matches no column, child table or argument, such as a misspelt one.</helpText>
      <defaultValue>REJECT</defaultValue>
      <allowedValue label="Reject the document">
        <value>REJECT</value>
      </allowedValue>
      <allowedValue label="Ignore the field">
        <value>IGNORE</value>
      </allowedValue>
    </field>
    <field id="nullValue" label="Null Marker" type="string">
      <helpText>A text that stands for NULL, or for no children, such as #NULL. Use it to clear a value through a map, which leaves out empty fields.</helpText>
    </field>
    <field id="dateFormat" label="Date Format" type="string">
      <helpText>Needed only if the documents have dates that could mean two things, such as 03/04/2026, or that are counted from 1970. Give a java.time pattern such as dd/MM/yyyy, or EPOCH_DAYS, EPOCH_SECONDS, EPOCH_MILLIS or EPOCH_MICROS.</helpText>
    </field>
    <field id="decimalMark" label="Decimal Mark" type="string" displayType="list">
      <helpText>Only for numbers that come as text: what stands before their decimals. It settles whether 1,250 is 1250 or 1.25.</helpText>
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
      <helpText>Only for RAW and BLOB values: how documents and results spell them. Choose hex for values copied from Oracle's tools, such as 0A1B2C.</helpText>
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
    <field id="receiptTable" label="Receipt Table" type="string">
      <helpText>A table in which Sheaf notes each stored record, such as SHEAF_RECEIPTS, so that a record sent again is left alone. Some writes ask for it to remember deletes or to take turns; NONE does without.</helpText>
    </field>
    <field id="receiptKey" label="Receipt Key" type="string" scope="both">
      <helpText>Only with a Receipt Table: the fields that identify a record, comma-separated, such as messageId; they need not be columns. PROPERTY(fileName) identifies a whole document by that dynamic document property.</helpText>
    </field>
    <field id="receiptScope" label="Receipt Scope" type="string">
      <helpText>Only with a Receipt Table: a name that keeps this step's receipts apart from those of other steps, such as web-orders. Blank means the operation and the object type.</helpText>
    </field>
    <field id="resultFields" label="Result Fields" type="string" scope="both">
      <helpText>Fields of each record to repeat in its result, under _input, so that a later step knows which record is meant. Separate them with commas, as in SOURCE_ID, header/batch.</helpText>
    </field>
    <field id="includeInput" label="Include Input in Errors" type="boolean">
      <helpText>Puts the records that were not stored into the error's result, ready to resend. To receive that result as a document, also tick Return Application Error Responses.</helpText>
      <defaultValue>false</defaultValue>
    </field>
    <field id="query" label="Standard Statement" type="string" displayType="textarea" scope="both">
      <helpText>Your own statement or PL/SQL block, to run for each record in place of Sheaf's SQL, such as UPDATE STOCK SET QTY = QTY + :N WHERE ID = :ID. It must not commit.</helpText>
    </field>
  </operation>
  <operation types="EXECUTE" customTypeId="UPDATE" customTypeLabel="Update" trackedDocument="user">
    <field id="schemaFilter" label="Schema Filter" type="string" scope="browseOnly">
      <helpText>The schema whose tables, views, synonyms or procedures are listed, such as APPS. Blank means the connection's.</helpText>
    </field>
    <field id="nameFilter" label="Name Filter" type="string" scope="browseOnly">
      <helpText>Shortens the list to names that contain a text, such as INVOICE, or match a pattern with * or %, such as PO_*. Separate several with commas.</helpText>
    </field>
    <field id="profileShape" label="Profile Shape" type="string" displayType="list" scope="browseOnly">
      <helpText>Whether the imported profile describes one record or an array of them. At run time both are accepted.</helpText>
      <defaultValue>RECORD</defaultValue>
      <allowedValue label="One record in each document">
        <value>RECORD</value>
      </allowedValue>
      <allowedValue label="An array of records, as Batch gives">
        <value>ARRAY</value>
      </allowedValue>
    </field>
    <field id="keyColumns" label="Key Columns" type="string" scope="both">
      <helpText>The columns by which a stored row is found, comma-separated, such as PO_NUMBER; write a child's like PO_LINES.LINE_NO. Blank means the primary key.</helpText>
    </field>
    <field id="onNotFound" label="On Not Found" type="string" displayType="list">
      <helpText>What to do with a record for which there is no row to update.</helpText>
      <defaultValue>REJECT</defaultValue>
      <allowedValue label="Reject the document">
        <value>REJECT</value>
      </allowedValue>
      <allowedValue label="Ignore the record">
        <value>IGNORE</value>
      </allowedValue>
    </field>
    <field id="childTables" label="Child Tables" type="string" scope="both">
      <helpText>The tables under the imported one, comma-separated, such as PO_LINES, PO_NOTES. Import nests them in the profile, and their rows are deleted with their parent.</helpText>
    </field>
    <field id="childMode" label="Child Mode" type="string" displayType="list" scope="both">
      <helpText>For records with children: what happens to the children that are stored already, such as an order's lines. A child table that the record leaves out is not touched.</helpText>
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
      <helpText>How a child table links to its parent, needed only where they have no foreign key between them, or several. Write one a line, such as: lines = PO_LINES(PO_ID) -&gt; PO_HEADERS(ID).</helpText>
    </field>
    <field id="columnValues" label="Column Values" type="string" displayType="textarea" scope="both">
      <helpText>Values for columns that a record leaves out or empty, one a line, such as PO_HEADERS.ID = PO_SEQ.NEXTVAL or *.UPDATED = SYSDATE. End a line with ALWAYS to override the record's value, or with ON INSERT to fill only new rows.</helpText>
    </field>
    <field id="commitOption" label="Commit Option" type="string" displayType="list">
      <helpText>What is stored together, and so what a bad record takes with it. By default an order with a bad line is rejected whole, and the other documents are stored.</helpText>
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
    <field id="beforeStatement" label="Before Statement" type="string" displayType="textarea">
      <helpText>A statement or block that runs before the records and in their transaction, such as DELETE FROM PRICES. A Flow Control step before this one makes it run again for each chunk.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>TRANSACTION</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="afterStatement" label="After Statement" type="string" displayType="textarea">
      <helpText>A statement or block that runs after the records and in their transaction, such as BEGIN PRICING.PUBLISH(PROPERTY(batch)); END;. A Flow Control step before this one makes it run again for each chunk.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>TRANSACTION</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="minimumRecords" label="Minimum Records" type="string">
      <helpText>Only with a Before or After Statement: if fewer records come, nothing is stored. Give a number, or a share such as 80% of the rows that Before Statement changed.</helpText>
      <defaultValue>1</defaultValue>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>TRANSACTION</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="batchCount" label="Batch Count" type="integer">
      <helpText>How many rows of a table go to the database together, which affects only the speed. Under Commit By Number of Rows, it is also the number of rows in each commit, children included.</helpText>
      <defaultValue>1000</defaultValue>
    </field>
    <field id="dryRun" label="Dry Run" type="boolean">
      <helpText>Tick it to try a load: Sheaf does all the work and then rolls it back. Each document gets the result of a real run, with VALID in place of COMMITTED.</helpText>
      <defaultValue>false</defaultValue>
    </field>
    <field id="unknownFields" label="Unknown Fields" type="string" displayType="list">
      <helpText>What to do with a field that matches no column, child table or argument, such as a misspelt one.</helpText>
      <defaultValue>REJECT</defaultValue>
      <allowedValue label="Reject the document">
        <value>REJECT</value>
      </allowedValue>
      <allowedValue label="Ignore the field">
        <value>IGNORE</value>
      </allowedValue>
    </field>
    <field id="nullValue" label="Null Marker" type="string">
      <helpText>A text that stands for NULL, or for no children, such as #NULL. Use it to clear a value through a map, which leaves out empty fields.</helpText>
    </field>
    <field id="dateFormat" label="Date Format" type="string">
      <helpText>Needed only if the documents have dates that could mean two things, such as 03/04/2026, or that are counted from 1970. Give a java.time pattern such as dd/MM/yyyy, or EPOCH_DAYS, EPOCH_SECONDS, EPOCH_MILLIS or EPOCH_MICROS.</helpText>
    </field>
    <field id="decimalMark" label="Decimal Mark" type="string" displayType="list">
      <helpText>Only for numbers that come as text: what stands before their decimals. It settles whether 1,250 is 1250 or 1.25.</helpText>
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
      <helpText>Only for RAW and BLOB values: how documents and results spell them. Choose hex for values copied from Oracle's tools, such as 0A1B2C.</helpText>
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
    <field id="versionColumn" label="Version Column" type="string" scope="both">
      <helpText>A number or date column, such as LAST_UPDATE_DATE. A record is applied only if its value is newer than the stored one, so an old message cannot overwrite a newer one.</helpText>
    </field>
    <field id="receiptTable" label="Receipt Table" type="string">
      <helpText>A table in which Sheaf notes each stored record, such as SHEAF_RECEIPTS, so that a record sent again is left alone. Some writes ask for it to remember deletes or to take turns; NONE does without.</helpText>
    </field>
    <field id="receiptKey" label="Receipt Key" type="string" scope="both">
      <helpText>Only with a Receipt Table: the fields that identify a record, comma-separated, such as messageId; they need not be columns. PROPERTY(fileName) identifies a whole document by that dynamic document property.</helpText>
    </field>
    <field id="receiptScope" label="Receipt Scope" type="string">
      <helpText>Only with a Receipt Table: a name that keeps this step's receipts apart from those of other steps, such as web-orders. Blank means the operation and the object type.</helpText>
    </field>
    <field id="resultFields" label="Result Fields" type="string" scope="both">
      <helpText>Fields of each record to repeat in its result, under _input, so that a later step knows which record is meant. Separate them with commas, as in SOURCE_ID, header/batch.</helpText>
    </field>
    <field id="includeInput" label="Include Input in Errors" type="boolean">
      <helpText>Puts the records that were not stored into the error's result, ready to resend. To receive that result as a document, also tick Return Application Error Responses.</helpText>
      <defaultValue>false</defaultValue>
    </field>
    <field id="query" label="Standard Statement" type="string" displayType="textarea" scope="both">
      <helpText>Your own statement or PL/SQL block, to run for each record in place of Sheaf's SQL, such as UPDATE STOCK SET QTY = QTY + :N WHERE ID = :ID. It must not commit.</helpText>
    </field>
  </operation>
  <operation types="EXECUTE" customTypeId="UPSERT" customTypeLabel="Upsert" trackedDocument="user">
    <field id="schemaFilter" label="Schema Filter" type="string" scope="browseOnly">
      <helpText>The schema whose tables, views, synonyms or procedures are listed, such as APPS. Blank means the connection's.</helpText>
    </field>
    <field id="nameFilter" label="Name Filter" type="string" scope="browseOnly">
      <helpText>Shortens the list to names that contain a text, such as INVOICE, or match a pattern with * or %, such as PO_*. Separate several with commas.</helpText>
    </field>
    <field id="profileShape" label="Profile Shape" type="string" displayType="list" scope="browseOnly">
      <helpText>Whether the imported profile describes one record or an array of them. At run time both are accepted.</helpText>
      <defaultValue>RECORD</defaultValue>
      <allowedValue label="One record in each document">
        <value>RECORD</value>
      </allowedValue>
      <allowedValue label="An array of records, as Batch gives">
        <value>ARRAY</value>
      </allowedValue>
    </field>
    <field id="keyColumns" label="Key Columns" type="string" scope="both">
      <helpText>The columns by which a stored row is found, comma-separated, such as PO_NUMBER; write a child's like PO_LINES.LINE_NO. Blank means the primary key.</helpText>
    </field>
    <field id="childTables" label="Child Tables" type="string" scope="both">
      <helpText>The tables under the imported one, comma-separated, such as PO_LINES, PO_NOTES. Import nests them in the profile, and their rows are deleted with their parent.</helpText>
    </field>
    <field id="childMode" label="Child Mode" type="string" displayType="list" scope="both">
      <helpText>For records with children: what happens to the children that are stored already, such as an order's lines. A child table that the record leaves out is not touched.</helpText>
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
      <helpText>How a child table links to its parent, needed only where they have no foreign key between them, or several. Write one a line, such as: lines = PO_LINES(PO_ID) -&gt; PO_HEADERS(ID).</helpText>
    </field>
    <field id="columnValues" label="Column Values" type="string" displayType="textarea" scope="both">
      <helpText>Values for columns that a record leaves out or empty, one a line, such as PO_HEADERS.ID = PO_SEQ.NEXTVAL or *.UPDATED = SYSDATE. End a line with ALWAYS to override the record's value, or with ON INSERT to fill only new rows.</helpText>
    </field>
    <field id="commitOption" label="Commit Option" type="string" displayType="list">
      <helpText>What is stored together, and so what a bad record takes with it. By default an order with a bad line is rejected whole, and the other documents are stored.</helpText>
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
    <field id="beforeStatement" label="Before Statement" type="string" displayType="textarea">
      <helpText>A statement or block that runs before the records and in their transaction, such as DELETE FROM PRICES. A Flow Control step before this one makes it run again for each chunk.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>TRANSACTION</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="afterStatement" label="After Statement" type="string" displayType="textarea">
      <helpText>A statement or block that runs after the records and in their transaction, such as BEGIN PRICING.PUBLISH(PROPERTY(batch)); END;. A Flow Control step before this one makes it run again for each chunk.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>TRANSACTION</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="minimumRecords" label="Minimum Records" type="string">
      <helpText>Only with a Before or After Statement: if fewer records come, nothing is stored. Give a number, or a share such as 80% of the rows that Before Statement changed.</helpText>
      <defaultValue>1</defaultValue>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>TRANSACTION</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="batchCount" label="Batch Count" type="integer">
      <helpText>How many rows of a table go to the database together, which affects only the speed. Under Commit By Number of Rows, it is also the number of rows in each commit, children included.</helpText>
      <defaultValue>1000</defaultValue>
    </field>
    <field id="dryRun" label="Dry Run" type="boolean">
      <helpText>Tick it to try a load: Sheaf does all the work and then rolls it back. Each document gets the result of a real run, with VALID in place of COMMITTED.</helpText>
      <defaultValue>false</defaultValue>
    </field>
    <field id="unknownFields" label="Unknown Fields" type="string" displayType="list">
      <helpText>What to do with a field that matches no column, child table or argument, such as a misspelt one.</helpText>
      <defaultValue>REJECT</defaultValue>
      <allowedValue label="Reject the document">
        <value>REJECT</value>
      </allowedValue>
      <allowedValue label="Ignore the field">
        <value>IGNORE</value>
      </allowedValue>
    </field>
    <field id="nullValue" label="Null Marker" type="string">
      <helpText>A text that stands for NULL, or for no children, such as #NULL. Use it to clear a value through a map, which leaves out empty fields.</helpText>
    </field>
    <field id="dateFormat" label="Date Format" type="string">
      <helpText>Needed only if the documents have dates that could mean two things, such as 03/04/2026, or that are counted from 1970. Give a java.time pattern such as dd/MM/yyyy, or EPOCH_DAYS, EPOCH_SECONDS, EPOCH_MILLIS or EPOCH_MICROS.</helpText>
    </field>
    <field id="decimalMark" label="Decimal Mark" type="string" displayType="list">
      <helpText>Only for numbers that come as text: what stands before their decimals. It settles whether 1,250 is 1250 or 1.25.</helpText>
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
      <helpText>Only for RAW and BLOB values: how documents and results spell them. Choose hex for values copied from Oracle's tools, such as 0A1B2C.</helpText>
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
    <field id="versionColumn" label="Version Column" type="string" scope="both">
      <helpText>A number or date column, such as LAST_UPDATE_DATE. A record is applied only if its value is newer than the stored one, so an old message cannot overwrite a newer one.</helpText>
    </field>
    <field id="deleteWhen" label="Delete When" type="string" scope="both">
      <helpText>For a feed of changes: the condition that marks a record as a delete. Write a field and its values, as in OPERATION = D, DELETE, or write DELETED_AT IS NOT NULL.</helpText>
    </field>
    <field id="receiptTable" label="Receipt Table" type="string">
      <helpText>A table in which Sheaf notes each stored record, such as SHEAF_RECEIPTS, so that a record sent again is left alone. Some writes ask for it to remember deletes or to take turns; NONE does without.</helpText>
    </field>
    <field id="receiptKey" label="Receipt Key" type="string" scope="both">
      <helpText>Only with a Receipt Table: the fields that identify a record, comma-separated, such as messageId; they need not be columns. PROPERTY(fileName) identifies a whole document by that dynamic document property.</helpText>
    </field>
    <field id="receiptScope" label="Receipt Scope" type="string">
      <helpText>Only with a Receipt Table: a name that keeps this step's receipts apart from those of other steps, such as web-orders. Blank means the operation and the object type.</helpText>
    </field>
    <field id="resultFields" label="Result Fields" type="string" scope="both">
      <helpText>Fields of each record to repeat in its result, under _input, so that a later step knows which record is meant. Separate them with commas, as in SOURCE_ID, header/batch.</helpText>
    </field>
    <field id="includeInput" label="Include Input in Errors" type="boolean">
      <helpText>Puts the records that were not stored into the error's result, ready to resend. To receive that result as a document, also tick Return Application Error Responses.</helpText>
      <defaultValue>false</defaultValue>
    </field>
    <field id="query" label="Standard Statement" type="string" displayType="textarea" scope="both">
      <helpText>Your own statement or PL/SQL block, to run for each record in place of Sheaf's SQL, such as UPDATE STOCK SET QTY = QTY + :N WHERE ID = :ID. It must not commit.</helpText>
    </field>
  </operation>
  <operation types="EXECUTE" customTypeId="DELETE" customTypeLabel="Delete" trackedDocument="user">
    <field id="schemaFilter" label="Schema Filter" type="string" scope="browseOnly">
      <helpText>The schema whose tables, views, synonyms or procedures are listed, such as APPS. Blank means the connection's.</helpText>
    </field>
    <field id="nameFilter" label="Name Filter" type="string" scope="browseOnly">
      <helpText>Shortens the list to names that contain a text, such as INVOICE, or match a pattern with * or %, such as PO_*. Separate several with commas.</helpText>
    </field>
    <field id="profileShape" label="Profile Shape" type="string" displayType="list" scope="browseOnly">
      <helpText>Whether the imported profile describes one record or an array of them. At run time both are accepted.</helpText>
      <defaultValue>RECORD</defaultValue>
      <allowedValue label="One record in each document">
        <value>RECORD</value>
      </allowedValue>
      <allowedValue label="An array of records, as Batch gives">
        <value>ARRAY</value>
      </allowedValue>
    </field>
    <field id="keyColumns" label="Key Columns" type="string" scope="both">
      <helpText>The columns by which a stored row is found, comma-separated, such as PO_NUMBER; write a child's like PO_LINES.LINE_NO. Blank means the primary key.</helpText>
    </field>
    <field id="childTables" label="Child Tables" type="string" scope="both">
      <helpText>The tables under the imported one, comma-separated, such as PO_LINES, PO_NOTES. Import nests them in the profile, and their rows are deleted with their parent.</helpText>
    </field>
    <field id="relations" label="Relations" type="string" displayType="textarea" scope="both">
      <helpText>How a child table links to its parent, needed only where they have no foreign key between them, or several. Write one a line, such as: lines = PO_LINES(PO_ID) -&gt; PO_HEADERS(ID).</helpText>
    </field>
    <field id="columnValues" label="Column Values" type="string" displayType="textarea" scope="both">
      <helpText>Values for columns that a record leaves out or empty, one a line, such as PO_HEADERS.ID = PO_SEQ.NEXTVAL or *.UPDATED = SYSDATE. End a line with ALWAYS to override the record's value, or with ON INSERT to fill only new rows.</helpText>
    </field>
    <field id="commitOption" label="Commit Option" type="string" displayType="list">
      <helpText>What is stored together, and so what a bad record takes with it. By default an order with a bad line is rejected whole, and the other documents are stored.</helpText>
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
    <field id="beforeStatement" label="Before Statement" type="string" displayType="textarea">
      <helpText>A statement or block that runs before the records and in their transaction, such as DELETE FROM PRICES. A Flow Control step before this one makes it run again for each chunk.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>TRANSACTION</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="afterStatement" label="After Statement" type="string" displayType="textarea">
      <helpText>A statement or block that runs after the records and in their transaction, such as BEGIN PRICING.PUBLISH(PROPERTY(batch)); END;. A Flow Control step before this one makes it run again for each chunk.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>TRANSACTION</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="minimumRecords" label="Minimum Records" type="string">
      <helpText>Only with a Before or After Statement: if fewer records come, nothing is stored. Give a number, or a share such as 80% of the rows that Before Statement changed.</helpText>
      <defaultValue>1</defaultValue>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>TRANSACTION</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="batchCount" label="Batch Count" type="integer">
      <helpText>How many rows of a table go to the database together, which affects only the speed. Under Commit By Number of Rows, it is also the number of rows in each commit, children included.</helpText>
      <defaultValue>1000</defaultValue>
    </field>
    <field id="dryRun" label="Dry Run" type="boolean">
      <helpText>Tick it to try a load: Sheaf does all the work and then rolls it back. Each document gets the result of a real run, with VALID in place of COMMITTED.</helpText>
      <defaultValue>false</defaultValue>
    </field>
    <field id="unknownFields" label="Unknown Fields" type="string" displayType="list">
      <helpText>What to do with a field that matches no column, child table or argument, such as a misspelt one.</helpText>
      <defaultValue>REJECT</defaultValue>
      <allowedValue label="Reject the document">
        <value>REJECT</value>
      </allowedValue>
      <allowedValue label="Ignore the field">
        <value>IGNORE</value>
      </allowedValue>
    </field>
    <field id="nullValue" label="Null Marker" type="string">
      <helpText>A text that stands for NULL, or for no children, such as #NULL. Use it to clear a value through a map, which leaves out empty fields.</helpText>
    </field>
    <field id="dateFormat" label="Date Format" type="string">
      <helpText>Needed only if the documents have dates that could mean two things, such as 03/04/2026, or that are counted from 1970. Give a java.time pattern such as dd/MM/yyyy, or EPOCH_DAYS, EPOCH_SECONDS, EPOCH_MILLIS or EPOCH_MICROS.</helpText>
    </field>
    <field id="decimalMark" label="Decimal Mark" type="string" displayType="list">
      <helpText>Only for numbers that come as text: what stands before their decimals. It settles whether 1,250 is 1250 or 1.25.</helpText>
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
      <helpText>Only for RAW and BLOB values: how documents and results spell them. Choose hex for values copied from Oracle's tools, such as 0A1B2C.</helpText>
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
    <field id="receiptTable" label="Receipt Table" type="string">
      <helpText>A table in which Sheaf notes each stored record, such as SHEAF_RECEIPTS, so that a record sent again is left alone. Some writes ask for it to remember deletes or to take turns; NONE does without.</helpText>
    </field>
    <field id="receiptKey" label="Receipt Key" type="string" scope="both">
      <helpText>Only with a Receipt Table: the fields that identify a record, comma-separated, such as messageId; they need not be columns. PROPERTY(fileName) identifies a whole document by that dynamic document property.</helpText>
    </field>
    <field id="receiptScope" label="Receipt Scope" type="string">
      <helpText>Only with a Receipt Table: a name that keeps this step's receipts apart from those of other steps, such as web-orders. Blank means the operation and the object type.</helpText>
    </field>
    <field id="resultFields" label="Result Fields" type="string" scope="both">
      <helpText>Fields of each record to repeat in its result, under _input, so that a later step knows which record is meant. Separate them with commas, as in SOURCE_ID, header/batch.</helpText>
    </field>
    <field id="includeInput" label="Include Input in Errors" type="boolean">
      <helpText>Puts the records that were not stored into the error's result, ready to resend. To receive that result as a document, also tick Return Application Error Responses.</helpText>
      <defaultValue>false</defaultValue>
    </field>
    <field id="query" label="Standard Statement" type="string" displayType="textarea" scope="both">
      <helpText>Your own statement or PL/SQL block, to run for each record in place of Sheaf's SQL, such as UPDATE STOCK SET QTY = QTY + :N WHERE ID = :ID. It must not commit.</helpText>
    </field>
  </operation>
  <operation types="EXECUTE" customTypeId="GROUP" customTypeLabel="Group" trackedDocument="user" supportsBrowse="false">
    <field id="inputFormat" label="Input Format" type="string" displayType="list">
      <helpText>What the documents hold. Each object, row or element is a record, and one document may have records of many keys.</helpText>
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
    <field id="recordPath" label="Record Path" type="string">
      <helpText>Where the records are in each document: a JSON array such as data/items, or an XML element such as Orders/Order. Blank means the top of the document.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>XML</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="key" label="Key" type="string">
      <helpText>The fields or columns to group by, comma-separated, such as Order No, or order/id for a nested field. In Batch, blank makes each record a group of its own.</helpText>
    </field>
    <field id="keySource" label="Key Source" type="string" displayType="list">
      <helpText>Whether Key names fields of each record, or dynamic document properties such as fileName. Raw documents need properties.</helpText>
      <defaultValue>CONTENT</defaultValue>
      <allowedValue label="Content: fields or columns of each record">
        <value>CONTENT</value>
      </allowedValue>
      <allowedValue label="Dynamic document properties">
        <value>PROPERTY</value>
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
    <field id="outputFormat" label="Output Format" type="string" displayType="list">
      <helpText>What the outputs hold. Choose JSON to send a flat file on to Insert: each row becomes an object, with the header's names.</helpText>
      <defaultValue>SAME</defaultValue>
      <allowedValue label="Same as the input">
        <value>SAME</value>
      </allowedValue>
      <allowedValue label="JSON: a flat file's rows become objects">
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
      <helpText>Makes each group one JSON object, with its key at the top and its records in an array of this name, such as PO_LINES. For a flat file, also set Output Format to JSON.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="parentFields" label="Parent Fields" type="string">
      <helpText>Only with Child Field: the fields or columns that go to the top with the key, such as Vendor, Order Date. The records of a group must agree on them.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="envelope" label="Envelope" type="string" displayType="list">
      <helpText>Only with a Record Path: what becomes of all that lies around the records, such as a request's header. Keep copies it into each output.</helpText>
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
    <field id="wrapper" label="Wrapper" type="string">
      <helpText>The JSON fields or XML elements to put around the records of each output, such as data/items. Blank means those of Record Path, if there is one.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>CSV</value>
          <value>XML</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="sortBy" label="Sort By" type="string">
      <helpText>The fields or columns that order the records in each group, comma-separated; blank keeps the input's order. Each may add TEXT, NUMBER or DATE, and then DESC, as in version NUMBER DESC.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>CSV</value>
          <value>XML</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="keep" label="Keep" type="string" displayType="list">
      <helpText>Which records of each group come out. To keep only the latest, sort by a time or a version, and choose the last.</helpText>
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
    <field id="dateFormat" label="Date Format" type="string">
      <helpText>Only for Sort By, where a date could mean two things, as 03/04/2026 does. Give a java.time pattern such as dd/MM/yyyy.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>CSV</value>
          <value>XML</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="decimalMark" label="Decimal Mark" type="string" displayType="list">
      <helpText>Only for Sort By: what stands before the decimals of a number that comes as text. It settles whether 1,250 is 1250 or 1.25.</helpText>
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
    <field id="hasHeader" label="Has Header" type="boolean">
      <helpText>Whether each file has a row of column names. Without one, give Column Names, or name columns by their numbers from 1.</helpText>
      <defaultValue>true</defaultValue>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="columnNames" label="Column Names" type="string">
      <helpText>For a file without a header, the names of all its columns, such as No, Item, Qty. In a file with one, a few names help to find it under a title, and Inv # -&gt; INVOICE_NUM renames a column.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="delimiter" label="Delimiter" type="string">
      <helpText>What stands between columns: auto finds it in each file, or give one or more characters, tab, space, or a code such as U+001F. Write none for fixed widths, where Key takes positions such as 5-14.</helpText>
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
      <helpText>The quote around a value that holds the delimiter or a line end, as in "Smith, J".</helpText>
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
    <field id="escapeCharacter" label="Escape Character" type="string">
      <helpText>Only for files that mark a delimiter or a quote as text with a character before it, such as the backslash in Smith\, J.</helpText>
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
      <helpText>How many rows to leave out at the end of each file, such as 1 for a total. Blank rows do not count.</helpText>
      <defaultValue>0</defaultValue>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="trailerStart" label="Trailer Start" type="string">
      <helpText>The text with which the first of the Trailer Rows begins, such as Total, so that a file that was cut short is rejected. Write none if a last row named Total is data.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="recordStart" label="Record Start" type="string">
      <helpText>Only for files of header and detail rows: the first column's text in a row that starts a record, such as H. That row has the key, and the rows under it stay with it.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
  </operation>
  <operation types="EXECUTE" customTypeId="BATCH" customTypeLabel="Batch" trackedDocument="user" supportsBrowse="false">
    <field id="inputFormat" label="Input Format" type="string" displayType="list">
      <helpText>What the documents hold. Each object, row or element is a record, and one document may have records of many keys.</helpText>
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
    <field id="recordPath" label="Record Path" type="string">
      <helpText>Where the records are in each document: a JSON array such as data/items, or an XML element such as Orders/Order. Blank means the top of the document.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>XML</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="key" label="Key" type="string">
      <helpText>The fields or columns to group by, comma-separated, such as Order No, or order/id for a nested field. In Batch, blank makes each record a group of its own.</helpText>
    </field>
    <field id="keySource" label="Key Source" type="string" displayType="list">
      <helpText>Whether Key names fields of each record, or dynamic document properties such as fileName. Raw documents need properties.</helpText>
      <defaultValue>CONTENT</defaultValue>
      <allowedValue label="Content: fields or columns of each record">
        <value>CONTENT</value>
      </allowedValue>
      <allowedValue label="Dynamic document properties">
        <value>PROPERTY</value>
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
    <field id="maxRecords" label="Maximum Records" type="integer">
      <helpText>The most records in a batch, or 0 for no limit. A group is never split, so a batch may have fewer.</helpText>
      <defaultValue>10000</defaultValue>
    </field>
    <field id="maxBytes" label="Maximum Bytes" type="integer">
      <helpText>The largest size of a batch's whole document, such as 5000000 for 5 MB, or 0 for no limit. A group is never split.</helpText>
      <defaultValue>0</defaultValue>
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
    <field id="packing" label="Packing" type="string" displayType="list">
      <helpText>How the groups are shared out among batches. Choose Balanced where a Flow Control step sends the batches in parallel.</helpText>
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
      <helpText>How many batches to make, such as the number of units in Flow Control. If they would pass Maximum Records or Maximum Bytes, a multiple of this number is made.</helpText>
      <defaultValue>4</defaultValue>
      <visibilityCondition>
        <valueCondition fieldId="packing">
          <value>BALANCED</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="outputFormat" label="Output Format" type="string" displayType="list">
      <helpText>What the outputs hold. Choose JSON to send a flat file on to Insert: each row becomes an object, with the header's names.</helpText>
      <defaultValue>SAME</defaultValue>
      <allowedValue label="Same as the input">
        <value>SAME</value>
      </allowedValue>
      <allowedValue label="JSON: a flat file's rows become objects">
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
      <helpText>Makes each group one JSON object, with its key at the top and its records in an array of this name, such as PO_LINES. For a flat file, also set Output Format to JSON.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="parentFields" label="Parent Fields" type="string">
      <helpText>Only with Child Field: the fields or columns that go to the top with the key, such as Vendor, Order Date. The records of a group must agree on them.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="envelope" label="Envelope" type="string" displayType="list">
      <helpText>Only with a Record Path: what becomes of all that lies around the records, such as a request's header. Keep copies it into each output.</helpText>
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
    <field id="wrapper" label="Wrapper" type="string">
      <helpText>The JSON fields or XML elements to put around the records of each output, such as data/items. Blank means those of Record Path, if there is one.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>CSV</value>
          <value>XML</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="sortBy" label="Sort By" type="string">
      <helpText>The fields or columns that order the records in each group, comma-separated; blank keeps the input's order. Each may add TEXT, NUMBER or DATE, and then DESC, as in version NUMBER DESC.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>CSV</value>
          <value>XML</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="keep" label="Keep" type="string" displayType="list">
      <helpText>Which records of each group come out. To keep only the latest, sort by a time or a version, and choose the last.</helpText>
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
    <field id="dateFormat" label="Date Format" type="string">
      <helpText>Only for Sort By, where a date could mean two things, as 03/04/2026 does. Give a java.time pattern such as dd/MM/yyyy.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>JSON</value>
          <value>CSV</value>
          <value>XML</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="decimalMark" label="Decimal Mark" type="string" displayType="list">
      <helpText>Only for Sort By: what stands before the decimals of a number that comes as text. It settles whether 1,250 is 1250 or 1.25.</helpText>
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
    <field id="hasHeader" label="Has Header" type="boolean">
      <helpText>Whether each file has a row of column names. Without one, give Column Names, or name columns by their numbers from 1.</helpText>
      <defaultValue>true</defaultValue>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="columnNames" label="Column Names" type="string">
      <helpText>For a file without a header, the names of all its columns, such as No, Item, Qty. In a file with one, a few names help to find it under a title, and Inv # -&gt; INVOICE_NUM renames a column.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="delimiter" label="Delimiter" type="string">
      <helpText>What stands between columns: auto finds it in each file, or give one or more characters, tab, space, or a code such as U+001F. Write none for fixed widths, where Key takes positions such as 5-14.</helpText>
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
      <helpText>The quote around a value that holds the delimiter or a line end, as in "Smith, J".</helpText>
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
    <field id="escapeCharacter" label="Escape Character" type="string">
      <helpText>Only for files that mark a delimiter or a quote as text with a character before it, such as the backslash in Smith\, J.</helpText>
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
      <helpText>How many rows to leave out at the end of each file, such as 1 for a total. Blank rows do not count.</helpText>
      <defaultValue>0</defaultValue>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="trailerStart" label="Trailer Start" type="string">
      <helpText>The text with which the first of the Trailer Rows begins, such as Total, so that a file that was cut short is rejected. Write none if a last row named Total is data.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="recordStart" label="Record Start" type="string">
      <helpText>Only for files of header and detail rows: the first column's text in a row that starts a record, such as H. That row has the key, and the rows under it stay with it.</helpText>
      <visibilityCondition>
        <valueCondition fieldId="inputFormat">
          <value>CSV</value>
        </valueCondition>
      </visibilityCondition>
    </field>
  </operation>
  <operation types="EXECUTE" customTypeId="LOOKUP" customTypeLabel="Look Up" trackedDocument="user">
    <field id="schemaFilter" label="Schema Filter" type="string" scope="browseOnly">
      <helpText>The schema whose tables, views, synonyms or procedures are listed, such as APPS. Blank means the connection's.</helpText>
    </field>
    <field id="nameFilter" label="Name Filter" type="string" scope="browseOnly">
      <helpText>Shortens the list to names that contain a text, such as INVOICE, or match a pattern with * or %, such as PO_*. Separate several with commas.</helpText>
    </field>
    <field id="profileShape" label="Profile Shape" type="string" displayType="list" scope="browseOnly">
      <helpText>Whether the imported profile describes one record or an array of them. At run time both are accepted.</helpText>
      <defaultValue>RECORD</defaultValue>
      <allowedValue label="One record in each document">
        <value>RECORD</value>
      </allowedValue>
      <allowedValue label="An array of records, as Batch gives">
        <value>ARRAY</value>
      </allowedValue>
    </field>
    <field id="sampleRecord" label="Sample Record" type="string" displayType="textarea" scope="browseOnly">
      <helpText>Paste a JSON document like those that will reach the step, such as {"ACCOUNT_NUM": 455}. Import puts its fields into both profiles.</helpText>
    </field>
    <field id="key" label="Key" type="string" scope="both">
      <helpText>Required: the fields of each record to look for, comma-separated, such as ACCOUNT_NUM, or customer/id for a nested field.</helpText>
    </field>
    <field id="keyColumns" label="Key Columns" type="string" scope="both">
      <helpText>The table's columns in which to look for Key, in the same order, such as CUSTOMER_ID. Blank means the columns named like the fields of Key.</helpText>
    </field>
    <field id="recordPath" label="Record Path" type="string" scope="both">
      <helpText>Where the records are in each document, such as data/items; all around them is kept. Blank means the top of the document.</helpText>
    </field>
    <field id="columns" label="Columns" type="string" scope="both">
      <helpText>The columns to fetch, such as PO_NUMBER, VENDOR, or PO_LINES.QTY for a child table. A table with none listed gives all its columns.</helpText>
    </field>
    <field id="target" label="Target Field" type="string" scope="both">
      <helpText>The field that is added to each record to hold the row found, such as account. A single dot adds the row's columns, except the key's, to the record itself.</helpText>
      <defaultValue>match</defaultValue>
    </field>
    <field id="matches" label="Matches" type="string" displayType="list" scope="both">
      <helpText>Whether a key has one row at most, such as a customer, or any number, such as its addresses.</helpText>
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
    <field id="ignoreCase" label="Ignore Case" type="boolean">
      <helpText>Text keys match in any letter case. A large table then needs an index on UPPER(column).</helpText>
      <defaultValue>false</defaultValue>
    </field>
    <field id="validity" label="Validity" type="string">
      <helpText>Only for tables whose rows hold for a period: a date of the record and the two columns, as in invoiceDate BETWEEN START_DATE AND END_DATE. A NULL end is open.</helpText>
    </field>
    <field id="childTables" label="Child Tables" type="string" scope="both">
      <helpText>The tables whose rows to nest in their parents, comma-separated and to any depth, such as PO_LINES, PO_NOTES. Blank means those in Relations, if any.</helpText>
    </field>
    <field id="relations" label="Relations" type="string" displayType="textarea" scope="both">
      <helpText>How a child table links to its parent, needed only where they have no foreign key between them, or several. Write one a line, such as: lines = PO_LINES(PO_ID) -&gt; PO_HEADERS(ID).</helpText>
    </field>
    <field id="query" label="Query" type="string" displayType="textarea" scope="both">
      <helpText>Your own SELECT in place of the table, with {_keyList} where the keys go, as in SELECT * FROM ACCOUNTS WHERE ACCOUNT_NUM IN ({_keyList}). It must select the key columns.</helpText>
    </field>
    <field id="fetchedDates" label="Fetched Dates" type="string" displayType="list" scope="both">
      <helpText>How dates are written in outputs. Choose For maps if a map reads them, and import again: each is then like 2026-03-04T05:06:07.123+0100, and a date in the profile.</helpText>
      <defaultValue>EXACT</defaultValue>
      <allowedValue label="Exact: ISO 8601 text with every digit">
        <value>EXACT</value>
      </allowedValue>
      <allowedValue label="For maps: dates with milliseconds and an offset">
        <value>BOOMI</value>
      </allowedValue>
    </field>
    <field id="dateFormat" label="Date Format" type="string">
      <helpText>Needed only if the documents have dates that could mean two things, such as 03/04/2026, or that are counted from 1970. Give a java.time pattern such as dd/MM/yyyy, or EPOCH_DAYS, EPOCH_SECONDS, EPOCH_MILLIS or EPOCH_MICROS.</helpText>
    </field>
    <field id="decimalMark" label="Decimal Mark" type="string" displayType="list">
      <helpText>Only for numbers that come as text: what stands before their decimals. It settles whether 1,250 is 1250 or 1.25.</helpText>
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
      <helpText>Only for RAW and BLOB values: how documents and results spell them. Choose hex for values copied from Oracle's tools, such as 0A1B2C.</helpText>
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
    <field id="workerSize" label="Worker Size" type="integer">
      <helpText>How many keys one query asks for, from 1 to 1000. It affects only the speed.</helpText>
      <defaultValue>1000</defaultValue>
    </field>
    <field id="maxWorkers" label="Max Workers" type="integer">
      <helpText>The most queries that run at once, each on a connection of its own, from 1 to 32.</helpText>
      <defaultValue>4</defaultValue>
    </field>
  </operation>
  <operation types="EXECUTE" customTypeId="GET" customTypeLabel="Get" trackedDocument="user">
    <field id="schemaFilter" label="Schema Filter" type="string" scope="browseOnly">
      <helpText>The schema whose tables, views, synonyms or procedures are listed, such as APPS. Blank means the connection's.</helpText>
    </field>
    <field id="nameFilter" label="Name Filter" type="string" scope="browseOnly">
      <helpText>Shortens the list to names that contain a text, such as INVOICE, or match a pattern with * or %, such as PO_*. Separate several with commas.</helpText>
    </field>
    <field id="keyColumns" label="Key Columns" type="string" scope="both">
      <helpText>To fetch by key: the columns whose values each request gives, comma-separated. With ID here, a request is {"ID": 7} or {"ID": [7, 8]}.</helpText>
    </field>
    <field id="where" label="Where" type="string" displayType="textarea" scope="both">
      <helpText>A SQL condition, in which each :NAME takes a field of the request, such as UPDATED &gt; :SINCE AND STATUS IN (:STATUSES). With this and Key Columns blank, Get reads all rows.</helpText>
    </field>
    <field id="columns" label="Columns" type="string" scope="both">
      <helpText>The columns to fetch, such as PO_NUMBER, VENDOR, or PO_LINES.QTY for a child table. A table with none listed gives all its columns.</helpText>
    </field>
    <field id="childTables" label="Child Tables" type="string" scope="both">
      <helpText>The tables whose rows to nest in their parents, comma-separated and to any depth, such as PO_LINES, PO_NOTES. Blank means those in Relations, if any.</helpText>
    </field>
    <field id="relations" label="Relations" type="string" displayType="textarea" scope="both">
      <helpText>How a child table links to its parent, needed only where they have no foreign key between them, or several. Write one a line, such as: lines = PO_LINES(PO_ID) -&gt; PO_HEADERS(ID).</helpText>
    </field>
    <field id="orderBy" label="Order By" type="string">
      <helpText>The columns that order the rows, such as UPDATED DESC, ID. Blank means the primary key.</helpText>
    </field>
    <field id="maxRows" label="Max Rows" type="integer">
      <helpText>The most rows for one request, not counting their children. 0 means all.</helpText>
      <defaultValue>0</defaultValue>
    </field>
    <field id="recordsPerDocument" label="Records Per Document" type="integer" scope="both">
      <helpText>How many rows each output holds: 1 gives each row as an object, 500 gives arrays of up to 500, and 0 gives one array of all.</helpText>
      <defaultValue>1</defaultValue>
    </field>
    <field id="query" label="Query" type="string" displayType="textarea" scope="both">
      <helpText>Your own SELECT in place of the table, such as SELECT VENDOR, SUM(TOTAL) AS TOTAL FROM ORDERS WHERE YEAR = :YEAR GROUP BY VENDOR. Its columns make the imported profile.</helpText>
    </field>
    <field id="fetchedDates" label="Fetched Dates" type="string" displayType="list" scope="both">
      <helpText>How dates are written in outputs. Choose For maps if a map reads them, and import again: each is then like 2026-03-04T05:06:07.123+0100, and a date in the profile.</helpText>
      <defaultValue>EXACT</defaultValue>
      <allowedValue label="Exact: ISO 8601 text with every digit">
        <value>EXACT</value>
      </allowedValue>
      <allowedValue label="For maps: dates with milliseconds and an offset">
        <value>BOOMI</value>
      </allowedValue>
    </field>
    <field id="dateFormat" label="Date Format" type="string">
      <helpText>Needed only if the documents have dates that could mean two things, such as 03/04/2026, or that are counted from 1970. Give a java.time pattern such as dd/MM/yyyy, or EPOCH_DAYS, EPOCH_SECONDS, EPOCH_MILLIS or EPOCH_MICROS.</helpText>
    </field>
    <field id="decimalMark" label="Decimal Mark" type="string" displayType="list">
      <helpText>Only for numbers that come as text: what stands before their decimals. It settles whether 1,250 is 1250 or 1.25.</helpText>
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
      <helpText>Only for RAW and BLOB values: how documents and results spell them. Choose hex for values copied from Oracle's tools, such as 0A1B2C.</helpText>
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
  </operation>
  <operation types="EXECUTE" customTypeId="PROCEDURE" customTypeLabel="Call Procedure" trackedDocument="user">
    <field id="schemaFilter" label="Schema Filter" type="string" scope="browseOnly">
      <helpText>The schema whose tables, views, synonyms or procedures are listed, such as APPS. Blank means the connection's.</helpText>
    </field>
    <field id="nameFilter" label="Name Filter" type="string" scope="browseOnly">
      <helpText>Shortens the list to names that contain a text, such as INVOICE, or match a pattern with * or %, such as PO_*. Separate several with commas.</helpText>
    </field>
    <field id="profileShape" label="Profile Shape" type="string" displayType="list" scope="browseOnly">
      <helpText>Whether the imported profile describes one record or an array of them. At run time both are accepted.</helpText>
      <defaultValue>RECORD</defaultValue>
      <allowedValue label="One record in each document">
        <value>RECORD</value>
      </allowedValue>
      <allowedValue label="An array of records, as Batch gives">
        <value>ARRAY</value>
      </allowedValue>
    </field>
    <field id="successWhen" label="Success When" type="string">
      <helpText>For a procedure that reports failure in an output: the test for success, such as X_RETURN_STATUS = 'S' or RETURN &lt;&gt; 0. A call that fails the test, or raises an error, is undone and rejected.</helpText>
    </field>
    <field id="messageFrom" label="Message From" type="string">
      <helpText>Only with Success When: the output or PL/SQL expression that says why a call failed, such as X_MSG_DATA.</helpText>
    </field>
    <field id="argumentValues" label="Argument Values" type="string" displayType="textarea" scope="both">
      <helpText>Values for arguments that a record leaves out or empty, one a line, such as P_API_VERSION = 1.0 or P_HEADER.ORG_ID = PROPERTY(org). End a line with ALWAYS to override the record's value.</helpText>
    </field>
    <field id="outputs" label="Outputs" type="string" scope="both">
      <helpText>The outputs that results hold, comma-separated, such as X_INVOICE_ID, X_RETURN_STATUS. Blank means all.</helpText>
    </field>
    <field id="commitOption" label="Commit Option" type="string" displayType="list">
      <helpText>What is stored together, and so what a bad record takes with it. By default an order with a bad line is rejected whole, and the other documents are stored.</helpText>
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
    <field id="procedureCommits" label="Procedure Commits" type="boolean">
      <helpText>Tick it if the procedure commits or rolls back by itself. A call that fails then cannot be undone, and its document is UNKNOWN.</helpText>
      <defaultValue>false</defaultValue>
      <visibilityCondition>
        <valueCondition fieldId="commitOption">
          <value>RECORD</value>
        </valueCondition>
      </visibilityCondition>
    </field>
    <field id="batchCount" label="Batch Count" type="integer">
      <helpText>The most calls that share a commit. The calls of a document under Commit By Profile, or of a Whole Transaction, share one however many they are.</helpText>
      <defaultValue>1000</defaultValue>
    </field>
    <field id="dryRun" label="Dry Run" type="boolean">
      <helpText>Tick it to try a load: Sheaf does all the work and then rolls it back. Each document gets the result of a real run, with VALID in place of COMMITTED.</helpText>
      <defaultValue>false</defaultValue>
    </field>
    <field id="unknownFields" label="Unknown Fields" type="string" displayType="list">
      <helpText>What to do with a field that matches no column, child table or argument, such as a misspelt one.</helpText>
      <defaultValue>REJECT</defaultValue>
      <allowedValue label="Reject the document">
        <value>REJECT</value>
      </allowedValue>
      <allowedValue label="Ignore the field">
        <value>IGNORE</value>
      </allowedValue>
    </field>
    <field id="nullValue" label="Null Marker" type="string">
      <helpText>A text that stands for NULL, or for no children, such as #NULL. Use it to clear a value through a map, which leaves out empty fields.</helpText>
    </field>
    <field id="fetchedDates" label="Fetched Dates" type="string" displayType="list" scope="both">
      <helpText>How dates are written in outputs. Choose For maps if a map reads them, and import again: each is then like 2026-03-04T05:06:07.123+0100, and a date in the profile.</helpText>
      <defaultValue>EXACT</defaultValue>
      <allowedValue label="Exact: ISO 8601 text with every digit">
        <value>EXACT</value>
      </allowedValue>
      <allowedValue label="For maps: dates with milliseconds and an offset">
        <value>BOOMI</value>
      </allowedValue>
    </field>
    <field id="dateFormat" label="Date Format" type="string">
      <helpText>Needed only if the documents have dates that could mean two things, such as 03/04/2026, or that are counted from 1970. Give a java.time pattern such as dd/MM/yyyy, or EPOCH_DAYS, EPOCH_SECONDS, EPOCH_MILLIS or EPOCH_MICROS.</helpText>
    </field>
    <field id="decimalMark" label="Decimal Mark" type="string" displayType="list">
      <helpText>Only for numbers that come as text: what stands before their decimals. It settles whether 1,250 is 1250 or 1.25.</helpText>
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
      <helpText>Only for RAW and BLOB values: how documents and results spell them. Choose hex for values copied from Oracle's tools, such as 0A1B2C.</helpText>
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
    <field id="receiptTable" label="Receipt Table" type="string">
      <helpText>A table in which Sheaf notes each stored record, such as SHEAF_RECEIPTS, so that a record sent again is left alone. Some writes ask for it to remember deletes or to take turns; NONE does without.</helpText>
    </field>
    <field id="receiptKey" label="Receipt Key" type="string" scope="both">
      <helpText>Only with a Receipt Table: the fields that identify a record, comma-separated, such as messageId; they need not be columns. PROPERTY(fileName) identifies a whole document by that dynamic document property.</helpText>
    </field>
    <field id="receiptScope" label="Receipt Scope" type="string">
      <helpText>Only with a Receipt Table: a name that keeps this step's receipts apart from those of other steps, such as web-orders. Blank means the operation and the object type.</helpText>
    </field>
    <field id="resultFields" label="Result Fields" type="string" scope="both">
      <helpText>Fields of each record to repeat in its result, under _input, so that a later step knows which record is meant. Separate them with commas, as in SOURCE_ID, header/batch.</helpText>
    </field>
    <field id="includeInput" label="Include Input in Errors" type="boolean">
      <helpText>Puts the records that were not stored into the error's result, ready to resend. To receive that result as a document, also tick Return Application Error Responses.</helpText>
      <defaultValue>false</defaultValue>
    </field>
  </operation>
  <operation types="LISTEN">
    <field id="schemaFilter" label="Schema Filter" type="string" scope="browseOnly">
      <helpText>The schema whose tables, views, synonyms or procedures are listed, such as APPS. Blank means the connection's.</helpText>
    </field>
    <field id="nameFilter" label="Name Filter" type="string" scope="browseOnly">
      <helpText>Shortens the list to names that contain a text, such as INVOICE, or match a pattern with * or %, such as PO_*. Separate several with commas.</helpText>
    </field>
    <field id="where" label="Where" type="string" displayType="textarea">
      <helpText>Required: a SQL condition for the rows that are to be sent, such as STATUS = 'NEW'.</helpText>
    </field>
    <field id="onSuccess" label="On Success" type="string" displayType="textarea">
      <helpText>Required: what to set in a row once the process has succeeded, such as STATUS = 'SENT', SENT_AT = SYSDATE. Write DELETE to delete the row.</helpText>
    </field>
    <field id="onFailure" label="On Failure" type="string" displayType="textarea">
      <helpText>What to set in a row for which the process fails, such as STATUS = 'FAILED'. If blank, the row is tried again after growing pauses.</helpText>
    </field>
    <field id="onClaim" label="On Claim" type="string" displayType="textarea">
      <helpText>Only for a process that runs long or writes these rows itself: what to set and commit before it starts, such as STATUS = 'BUSY', CLAIMED_AT = SYSTIMESTAMP. If blank, the rows stay locked while it runs.</helpText>
    </field>
    <field id="pollInterval" label="Poll Interval (ms)" type="integer">
      <helpText>The pause after a poll that found nothing. 60000 is one minute.</helpText>
      <defaultValue>5000</defaultValue>
    </field>
    <field id="maxRows" label="Max Rows" type="integer">
      <helpText>The most rows in one execution, not counting their children.</helpText>
      <defaultValue>100</defaultValue>
    </field>
    <field id="orderBy" label="Order By" type="string">
      <helpText>The columns that order the rows, such as UPDATED DESC, ID. Blank means the primary key.</helpText>
    </field>
    <field id="keyColumns" label="Key Columns" type="string">
      <helpText>The columns that identify a row, comma-separated, such as INVOICE_NO. Blank means the primary key.</helpText>
    </field>
    <field id="columns" label="Columns" type="string" scope="both">
      <helpText>The columns to fetch, such as PO_NUMBER, VENDOR, or PO_LINES.QTY for a child table. A table with none listed gives all its columns.</helpText>
    </field>
    <field id="childTables" label="Child Tables" type="string" scope="both">
      <helpText>The tables whose rows to nest in their parents, comma-separated and to any depth, such as PO_LINES, PO_NOTES. Blank means those in Relations, if any.</helpText>
    </field>
    <field id="relations" label="Relations" type="string" displayType="textarea" scope="both">
      <helpText>How a child table links to its parent, needed only where they have no foreign key between them, or several. Write one a line, such as: lines = PO_LINES(PO_ID) -&gt; PO_HEADERS(ID).</helpText>
    </field>
    <field id="recordsPerDocument" label="Records Per Document" type="integer" scope="both">
      <helpText>How many rows each output holds: 1 gives each row as an object, 500 gives arrays of up to 500, and 0 gives one array of all.</helpText>
      <defaultValue>1</defaultValue>
    </field>
    <field id="fetchedDates" label="Fetched Dates" type="string" displayType="list" scope="both">
      <helpText>How dates are written in outputs. Choose For maps if a map reads them, and import again: each is then like 2026-03-04T05:06:07.123+0100, and a date in the profile.</helpText>
      <defaultValue>EXACT</defaultValue>
      <allowedValue label="Exact: ISO 8601 text with every digit">
        <value>EXACT</value>
      </allowedValue>
      <allowedValue label="For maps: dates with milliseconds and an offset">
        <value>BOOMI</value>
      </allowedValue>
    </field>
    <field id="binaryFormat" label="Binary Format" type="string" displayType="list">
      <helpText>Only for RAW and BLOB values: how documents and results spell them. Choose hex for values copied from Oracle's tools, such as 0A1B2C.</helpText>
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
  </operation>
  <trackedProperty id="groupKey" label="Group Key"/>
  <trackedProperty id="groupCount" label="Group Count"/>
  <trackedProperty id="recordCount" label="Record Count"/>
  <trackedProperty id="batchNumber" label="Batch Number"/>
  <trackedProperty id="batchTotal" label="Batch Total"/>
  <trackedProperty id="oversize" label="Oversize"/>
</GenericConnectorDescriptor>
