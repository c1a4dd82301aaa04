package io.sheaf.testing.oracle;

import io.sheaf.database.Dialects;
import io.sheaf.testing.Invocation;
import java.sql.CallableStatement;
import java.sql.Connection;

/** The block that asks DBMS_TRANSACTION for the open transaction's id, answered by H2's. */
final class TransactionIdCall {
  private TransactionIdCall() {}

  static boolean is(String sql) {
    return sql.equals("BEGIN ? := DBMS_TRANSACTION.LOCAL_TRANSACTION_ID(TRUE); END;");
  }

  static CallableStatement on(Connection h2) {
    String[] id = new String[1];
    return Invocation.proxy(
        CallableStatement.class,
        call ->
            switch (call.name()) {
              case "execute" -> {
                id[0] = Dialects.of("jdbc:h2:").transactionId(h2);
                yield false;
              }
              case "getString" -> id[0];
              case "registerOutParameter", "close" -> null;
              default -> throw new UnsupportedOperationException(call.name());
            });
  }
}
