package io.sheaf.commit.receipt;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UnsupportedEncodingException;
import java.math.BigDecimal;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * How keys and content are spelled in a receipt table. This is version 1 of a stored form: any
 * change here makes users' receipts miss or conflict.
 */
public final class ReceiptForm {
  public static final int LONGEST_SCOPE = 200;
  public static final int LONGEST_KEY = 400;

  /** Bounds the zeros that a number such as 1e999999 would be written with. */
  private static final int LARGEST_SCALE = 200;

  private ReceiptForm() {}

  /** Plain ASCII, which no character set or collation of a database can change. */
  public static String name(List<String> parts, int longest) {
    StringJoiner joined = new StringJoiner("/");
    try {
      for (String part : parts) {
        joined.add(URLEncoder.encode(part, "UTF-8"));
      }
    } catch (UnsupportedEncodingException e) {
      throw new IllegalStateException(e);
    }
    String name = joined.toString();
    return name.length() <= longest ? name : "#" + DigestUtils.sha256Hex(name);
  }

  /** One spelling for 1.5, 1.50 and 15e-1. */
  static String number(String typed) {
    try {
      BigDecimal value = new BigDecimal(typed).stripTrailingZeros();
      return Math.abs((long) value.scale()) > LARGEST_SCALE ? typed : value.toPlainString();
    } catch (NumberFormatException | ArithmeticException beyondRange) {
      return typed;
    }
  }

  /** The value on which the parser stands, without white space and with its fields sorted. */
  static String content(JsonParser json) throws IOException {
    switch (json.currentToken()) {
      case START_OBJECT:
        List<String> fields = new ArrayList<>();
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
          json.nextToken();
          fields.add(quoted(name) + ":" + content(json));
        }
        Collections.sort(fields);
        return "{" + String.join(",", fields) + "}";
      case START_ARRAY:
        StringJoiner elements = new StringJoiner(",", "[", "]");
        while (json.nextToken() != JsonToken.END_ARRAY) {
          elements.add(content(json));
        }
        return elements.toString();
      case VALUE_STRING:
        return quoted(json.getText());
      case VALUE_NUMBER_FLOAT:
        return number(json.getText());
      default:
        return json.getText();
    }
  }

  static String quoted(String text) {
    boolean plain = text.indexOf('"') < 0 && text.indexOf('\\') < 0;
    return '"' + (plain ? text : text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
  }
}
