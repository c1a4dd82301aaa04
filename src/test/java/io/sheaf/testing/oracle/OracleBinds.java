package io.sheaf.testing.oracle;

import io.sheaf.testing.Invocation;
import io.sheaf.testing.oracle.DictionaryViews.Described;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.sql.ParameterMetaData;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.util.BitSet;
import java.util.Map;
import org.apache.commons.io.IOUtils;

/** Hands one row's parameters to H2, under Oracle's rules for binds. */
final class OracleBinds {
  private static final int LONGEST_PLAIN_BIND = 4000;

  /** From here a text might pass the longest plain bind, at four bytes a character. */
  private static final int LARGE_TEXT = 1000;

  private final OracleSql sql;
  private final PreparedStatement h2;
  private final int count;
  private final BitSet lobs = new BitSet();

  OracleBinds(OracleSql sql, PreparedStatement h2) throws SQLException {
    this.sql = sql;
    this.h2 = h2;
    ParameterMetaData parameters = h2.getParameterMetaData();
    count = parameters.getParameterCount();
    for (int i = 1; i <= count; i++) {
      lobs.set(
          i,
          parameters.getParameterTypeName(i).endsWith("LARGE OBJECT")
              && !sql.isFunctionArgument(i));
    }
  }

  /** What the driver refuses without asking the server. */
  static void check(Invocation bind) throws SQLException {
    ObjectValues.checkNull(bind);
    if (bind.name().equals("setNull") && bind.arguments()[1].equals(Types.OTHER)) {
      throw OraErrors.of(17004, "Invalid column type: 1111");
    }
  }

  void apply(Map<Integer, Invocation> row) throws SQLException {
    boolean afterLob = false;
    for (int i = 1; i <= count; i++) {
      Invocation bind = row.get(i);
      if (bind == null) {
        throw OraErrors.of(17041, "Missing IN or OUT parameter at index: " + i);
      }
      checkNationalNull(i, bind);
      Object value = valueOf(bind);
      if ((sql.begins("MERGE") || sql.isFunctionArgument(i)) && bytes(value) > LONGEST_PLAIN_BIND) {
        throw OraErrors.of(1461, "can bind a LONG value only for insert into a LONG column");
      }
      if (afterLob && !lobs.get(i) && value instanceof String text && text.length() > LARGE_TEXT) {
        throw OraErrors.of(
            24816, "Expanded non LONG bind data supplied after actual LONG or LOB column");
      }
      afterLob |= lobs.get(i) && value != null;
      if (value instanceof String given) {
        bindText(i, bind, given);
      } else if (value instanceof byte[] bytes) {
        h2.setBytes(i, bytes);
      } else if (ObjectValues.isOne(value)) {
        h2.setObject(i, value, Types.JAVA_OBJECT);
      } else {
        bind.on(h2);
      }
    }
  }

  /** The driver sends such a null in the database's character set. */
  private void checkNationalNull(int parameter, Invocation bind) throws SQLException {
    if (bind.name().equals("setNull")
        && bind.arguments()[1].equals(Types.NVARCHAR)
        && sql.isBranch(parameter)) {
      throw OraErrors.of(12704, "character set mismatch");
    }
  }

  private static Object valueOf(Invocation bind) {
    Object given = bind.arguments()[1];
    try {
      return switch (bind.name()) {
        case "setNull" -> null;
        case "setCharacterStream" -> IOUtils.toString((Reader) given);
        case "setBinaryStream" -> ((InputStream) given).readAllBytes();
        default -> given;
      };
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void bindText(int parameter, Invocation bind, String given) throws SQLException {
    String text = bind.name().equals("setNString") ? given : sql.inCharacterSet(given);
    h2.setString(parameter, missesPadding(parameter, bind, text) ? text + "\0" : text);
  }

  /** H2 ignores padding, so such a text gets an ending that no stored value has. */
  private boolean missesPadding(int parameter, Invocation bind, String text) {
    Described column = sql.paddedColumnComparedWith(parameter);
    boolean fixed = bind.arguments().length > 2 && bind.arguments()[2].equals(Wire.FIXED_CHAR);
    return column != null && !fixed && text.length() != column.length();
  }

  private static int bytes(Object value) {
    if (value instanceof String text) {
      return text.getBytes(StandardCharsets.UTF_8).length;
    }
    return value instanceof byte[] bytes ? bytes.length : 0;
  }
}
