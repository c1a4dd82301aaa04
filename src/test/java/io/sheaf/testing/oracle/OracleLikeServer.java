package io.sheaf.testing.oracle;

import io.sheaf.database.catalog.ObjectName;
import io.sheaf.testing.ConnectionSource;
import java.sql.Connection;
import java.sql.SQLException;

/** What the connections to one Oracle-like database share: its dictionary and its habits. */
public final class OracleLikeServer {
  /** How a driver treats a batch whose generated keys are wanted. */
  public enum BatchKeys {
    /** Drivers 19 and 23. */
    RETURNED,
    /** Driver 21.1. */
    REFUSED,
    /** Drivers from 21.3, once the rows are in. */
    NULL_POINTER,
    /** Only the last row's. */
    TOO_FEW
  }

  private final DictionaryViews dictionary;
  private final Wire wire = new Wire();
  private volatile BatchKeys batchKeys = BatchKeys.RETURNED;
  private volatile boolean oldCounts;
  private volatile boolean latin1;
  private volatile boolean mutatingTables;

  /** The source gives plain connections to the H2 database behind this one. */
  public OracleLikeServer(ConnectionSource h2) {
    dictionary = new DictionaryViews(h2);
  }

  public Connection connect(ConnectionSource login) throws SQLException {
    try {
      return OracleLikeConnection.wrap(this, login.connect());
    } catch (SQLException e) {
      throw OraErrors.from(e, "");
    }
  }

  public Wire wire() {
    return wire;
  }

  /** Takes note of DDL that a test runs in a schema, and gives its form for H2. */
  public String define(String ddl, String schema) {
    dictionary.markStale();
    return dictionary.indirections().define(ddl, schema);
  }

  /** Lets time pass since the last DDL. */
  public void age() throws SQLException {
    dictionary.age();
  }

  /**
   * Statements that name the synonym see only rows that meet the condition. In it, {@code
   * CLIENT_IDENTIFIER} is what the session gave to {@code DBMS_SESSION.SET_IDENTIFIER}.
   */
  public void addPolicy(String schema, String synonym, String condition) {
    dictionary
        .indirections()
        .addPolicy(
            new ObjectName(schema, synonym),
            condition.replace("CLIENT_IDENTIFIER", "@CLIENT_IDENTIFIER"));
  }

  /**
   * The user reaches other schemas by privileges such as INSERT ANY TABLE, and sees no triggers
   * there.
   */
  public void revokeObjectGrants() {
    dictionary.revokeObjectGrants();
  }

  /** The dictionary lacks this grant on another schema's table, and parsing misses it. */
  public void revoke(String privilege, String table) {
    dictionary.revoke(privilege, table);
  }

  /** Gives the user a synonym over a database link, which only the dictionary knows. */
  public void addRemoteSynonym(String name) {
    dictionary.addRemoteSynonym(name);
  }

  /** The character set is WE8ISO8859P1, which silently replaces what it cannot hold. */
  public void useLatin1() {
    latin1 = true;
  }

  /** A row trigger that reads its own table raises ORA-04091, except under a single INSERT. */
  public void raiseMutatingTables() {
    mutatingTables = true;
  }

  boolean isLatin1() {
    return latin1;
  }

  boolean raisesMutatingTables() {
    return mutatingTables;
  }

  public void useBatchKeys(BatchKeys habit) {
    batchKeys = habit;
  }

  /** Batches report -2 for every row if they succeed and -3 if they fail, as before 12.1. */
  public void useOldCounts() {
    oldCounts = true;
  }

  BatchKeys batchKeys() {
    return batchKeys;
  }

  boolean hasOldCounts() {
    return oldCounts;
  }

  DictionaryViews dictionary() {
    return dictionary;
  }
}
