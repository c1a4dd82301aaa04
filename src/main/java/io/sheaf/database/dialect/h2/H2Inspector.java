package io.sheaf.database.dialect.h2;

import io.sheaf.database.catalog.Dictionary;
import io.sheaf.database.catalog.Inspector;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Privilege;
import io.sheaf.database.catalog.Privilege.Use;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;

/** Judges by preparing, in which H2 resolves every name. Only tables have rights. */
final class H2Inspector extends Inspector {
  /** A user who is no administrator sees only themselves and their own roles. */
  private static final String GRANTED =
      "SELECT 1 FROM INFORMATION_SCHEMA.USERS WHERE IS_ADMIN"
          + " UNION ALL SELECT 1 FROM INFORMATION_SCHEMA.SCHEMATA"
          + " WHERE SCHEMA_NAME = ?1 AND SCHEMA_OWNER = CURRENT_USER"
          + " UNION ALL SELECT 1 FROM INFORMATION_SCHEMA.TABLE_PRIVILEGES"
          + " WHERE TABLE_SCHEMA = ?1 AND TABLE_NAME = ?2 AND PRIVILEGE_TYPE = ?3"
          + " AND (GRANTEE IN (CURRENT_USER, 'PUBLIC')"
          + " OR GRANTEE IN (SELECT ROLE_NAME FROM INFORMATION_SCHEMA.ROLES))";

  H2Inspector(Dictionary dictionary) {
    super(dictionary);
  }

  @Override
  public String characterSet() {
    return "Unicode";
  }

  @Override
  public Verdict judge(Candidate statement) throws SQLException {
    dictionary.connection().prepareStatement(statement.sql()).close();
    return Verdict.ACCEPTED;
  }

  @Override
  public List<Privilege> privileges(Use use, ObjectName object, String user) throws SQLException {
    if (use == Use.NEXT_VALUE || use == Use.EXECUTE) {
      return Collections.emptyList();
    }
    String action = use == Use.LOCK_ROWS ? "SELECT" : use.name();
    boolean held = !dictionary.texts(GRANTED, object.schema(), object.name(), action).isEmpty();
    return Collections.singletonList(new Privilege(action, object.sql(), held));
  }
}
