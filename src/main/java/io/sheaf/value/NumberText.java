package io.sheaf.value;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A number as people write it, such as {@code (1.234,50)}, taken apart. */
public final class NumberText {
  private static final int GROUP = 3;
  private static final int LONGEST_EXPONENT = 9;

  /** Of currency signs, these alone stand for a part of the unit. */
  private static final String CENTS = "¢￠₥";

  /** From this exponent on, spreadsheets show a long number by its first few digits. */
  private static final int LEAST_CUT_EXPONENT = 11;

  final String written;

  /** POINT or COMMA if only that decimal mark explains the text; null if either does. */
  final @Nullable DecimalMark mark;

  /** Whether it is like {@code 1,250}, whose one mark may as well split thousands. */
  final boolean hasTwoReadings;

  private final String plain;

  private NumberText(
      String written, String plain, @Nullable DecimalMark mark, boolean hasTwoReadings) {
    this.written = written;
    this.plain = plain;
    this.mark = mark;
    this.hasTwoReadings = hasTwoReadings;
  }

  /** Null if the text, which has no spaces around it, is no number under either decimal mark. */
  static @Nullable NumberText scan(String written) {
    String text = withoutCurrency(FullWidth.narrow(written));
    if (text.isEmpty()) {
      return null;
    }
    int last = text.length() - 1;
    char front = text.charAt(0);
    char back = text.charAt(last);
    if (front == '(' && back == ')') {
      return unsigned(written, "-", text.substring(1, last));
    }
    if (isSign(front)) {
      return unsigned(written, front == '+' ? "" : "-", text.substring(1));
    }
    return isSign(back)
        ? unsigned(written, back == '+' ? "" : "-", text.substring(0, last))
        : unsigned(written, "", text);
  }

  /** Whether the number is written with a decimal comma, or with points between its thousands. */
  public static boolean needsComma(String text) {
    NumberText number = scan(text);
    return number != null && number.mark == DecimalMark.COMMA;
  }

  /** Whether the text of this value is like 4.00638E+12, whose last digits are lost. */
  public static boolean isCut(String text, BigDecimal value) {
    if (value.scale() >= 0) {
      return false;
    }
    NumberText number = requireNonNull(scan(text));
    String exponent = number.plain.replaceFirst(".*[eE]", "");
    return Integer.parseInt(exponent) >= LEAST_CUT_EXPONENT;
  }

  /** The value, with the text's own {@link #mark} taken as the decimal one. */
  BigDecimal value() {
    return new BigDecimal(plain);
  }

  /** The other value of a text that {@link #hasTwoReadings}. */
  BigDecimal valueAsThousands() {
    return value().movePointRight(GROUP);
  }

  /** Without one currency sign that stands before the first digit or after the last. */
  private static String withoutCurrency(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if ((c == '$' || c > '~')
          && Character.getType(c) == Character.CURRENCY_SYMBOL
          && CENTS.indexOf(c) < 0) {
        String before = text.substring(0, i);
        String after = text.substring(i + 1);
        return isOutsideDigits(before) || isOutsideDigits(after)
            ? Spaces.strip(before + after)
            : text;
      }
    }
    return text;
  }

  private static boolean isOutsideDigits(String part) {
    return part.chars()
        .allMatch(c -> isSign((char) c) || Spaces.isSpace((char) c) || c == '(' || c == ')');
  }

  private static @Nullable NumberText unsigned(String written, String sign, String spaced) {
    String text = Spaces.strip(spaced);
    int exponent = Math.max(text.indexOf('e'), text.indexOf('E'));
    int end = exponent < 0 ? text.length() : exponent;
    int lastMark = Math.max(text.lastIndexOf('.', end), text.lastIndexOf(',', end));
    // A mark that comes twice splits thousands.
    boolean hasDecimals = lastMark >= 0 && text.indexOf(text.charAt(lastMark)) == lastMark;
    int wholeEnd = hasDecimals ? lastMark : end;

    int decimals = hasDecimals ? end - wholeEnd - 1 : 0;
    int leading = digitsFrom(text, 0, wholeEnd);
    boolean grouped = leading < wholeEnd;
    if (leading + decimals == 0
        || !isExponentOrEnd(text, end)
        || digitsFrom(text, end - decimals, end) < decimals
        || (grouped && !isInGroups(text, leading, wholeEnd))) {
      return null;
    }
    StringBuilder plain = new StringBuilder(sign).append(text, 0, leading);
    for (int splitter = leading; splitter < wholeEnd; splitter += GROUP + 1) {
      plain.append(text, splitter + 1, splitter + 1 + GROUP);
    }
    return new NumberText(
        written,
        plain.append('.').append(text, end - decimals, text.length()).toString(),
        markOf(grouped ? text.charAt(leading) : ' ', decimals > 0 ? text.charAt(lastMark) : ' '),
        text.length() == leading + 1 + GROUP && decimals == GROUP && canLeadGroups(text, leading));
  }

  private static boolean isExponentOrEnd(String text, int letter) {
    if (letter == text.length()) {
      return true;
    }
    int start = letter + 1;
    int first = text.startsWith("-", start) || text.startsWith("+", start) ? start + 1 : start;
    int digits = text.length() - first;
    return digits > 0
        && digits <= LONGEST_EXPONENT
        && digitsFrom(text, first, text.length()) == digits;
  }

  private static @Nullable DecimalMark markOf(char beforeGroups, char beforeDecimals) {
    if (beforeGroups == '.' || beforeDecimals == ',') {
      return DecimalMark.COMMA;
    }
    return beforeGroups == ',' || beforeDecimals == '.' ? DecimalMark.POINT : null;
  }

  /** Whether groups of three follow the leading digits, each after the same kind of mark. */
  private static boolean isInGroups(String text, int leading, int end) {
    char kind = splitter(text.charAt(leading));
    for (int i = leading; i < end; i += GROUP + 1) {
      if (splitter(text.charAt(i)) != kind || digitsFrom(text, i + 1, end) != GROUP) {
        return false;
      }
    }
    return kind != 0 && canLeadGroups(text, leading);
  }

  /** Whether the text's first digits can be the thousands of a larger number. */
  private static boolean canLeadGroups(String text, int digits) {
    return digits > 0 && digits <= GROUP && (digits > 1 || text.charAt(0) != '0');
  }

  /** One character for each kind of mark between groups; 0 for any other character. */
  private static char splitter(char c) {
    if (c == '.' || c == ',') {
      return c;
    }
    if (c == '\'' || c == '’' || c == 'ʼ') {
      return '\'';
    }
    return Character.isSpaceChar(c) ? ' ' : 0;
  }

  private static boolean isSign(char c) {
    return c == '+' || c == '-' || c == '−';
  }

  private static int digitsFrom(String text, int start, int end) {
    int i = start;
    while (i < end && Character.isDigit(text.charAt(i))) {
      i++;
    }
    return i - start;
  }
}
