package io.sheaf.database.dialect.oracle.dictionary;

import io.sheaf.database.type.CharacterSet;
import io.sheaf.operation.CallException;
import java.lang.reflect.Method;

/**
 * Asks the driver's conversion tables what a character set holds. Java's own differ from Oracle's,
 * and lack many. The class is named in text, so that any ojdbc jar serves.
 */
final class OracleCharacterSets {
  private OracleCharacterSets() {}

  static CharacterSet of(int id, String name) {
    if (name.equals("AL32UTF8") || name.equals("UTF8")) {
      return CharacterSet.UNICODE;
    }
    try {
      Class<?> type = Class.forName("oracle.sql.CharacterSet");
      Object set = type.getMethod("make", int.class).invoke(null, id);
      Method encode = type.getMethod("convertWithReplacement", String.class);
      Method decode = type.getMethod("toStringWithReplacement", byte[].class, int.class, int.class);
      return new CharacterSet(name, text -> survives(text, set, encode, decode));
    } catch (ReflectiveOperationException e) {
      throw new CallException(
          "The Oracle driver cannot convert to the database's character set "
              + name
              + ". Use the archive's own ojdbc and orai18n jars.",
          e);
    }
  }

  /**
   * Encodes and decodes again, since a lost character may become a similar letter, not a fixed
   * mark.
   */
  private static boolean survives(String text, Object set, Method encode, Method decode) {
    try {
      byte[] bytes = (byte[]) encode.invoke(set, text);
      return text.equals(decode.invoke(set, bytes, 0, bytes.length));
    } catch (ReflectiveOperationException e) {
      return false;
    }
  }
}
