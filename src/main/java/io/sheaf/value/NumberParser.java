package io.sheaf.value;

import static io.sheaf.value.ValueMessages.invalid;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import java.math.BigDecimal;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads the numbers of one call, and remembers whether any of them showed a decimal comma. */
public final class NumberParser {
  /** Parsing a number takes time with the square of its length. */
  private static final int LONGEST_NUMBER = 1000;

  private static final int MOST_LONG_DIGITS = 18;

  /** How UTF-8 begins a full-width digit, point or comma. */
  private static final byte FULL_WIDTH_LEAD = (byte) 0xEF;

  private static final byte FULL_WIDTH_NEXT = (byte) 0xBC;

  private static final String SET_THE_MARK = " Set Decimal Mark (decimalMark) to POINT or COMMA.";

  /** Null for the numbers of settings, which have a point whatever the documents have. */
  private final @Nullable DecimalMark mark;

  private @Nullable String firstWithComma;
  private @Nullable AssumedPoint assumed;
  private @Nullable AssumedPoint firstPlaced;

  public NumberParser(@Nullable DecimalMark mark) {
    this.mark = mark;
  }

  /** A scalar that is not empty, and has no spaces around it. */
  public BigDecimal parse(JsonToken token, String text) throws Rejection {
    BigDecimal plain = token.isNumeric() || mark != DecimalMark.COMMA ? plain(text) : null;
    if (plain != null && (token.isNumeric() || !pointMaySplitThousands(text, plain))) {
      return plain;
    }
    if (text.length() > LONGEST_NUMBER) {
      throw invalid(
          text, "is longer than the " + LONGEST_NUMBER + " characters that a number may have.");
    }
    try {
      BigDecimal number = token.isNumeric() ? new BigDecimal(text) : spelled(text);
      return number.signum() == 0 ? BigDecimal.ZERO : number;
    } catch (NumberFormatException e) {
      throw notANumber(text);
    }
  }

  /** Refuses the number just read if it is 1.25 by assumption, where only 1250 would fit. */
  public void checkWhole(BigDecimal number, String text) throws Rejection {
    if (assumed != null && number.stripTrailingZeros().scale() > 0) {
      throw invalid(
          text,
          bothReadings(requireNonNull(NumberText.scan(text)))
              + ", and only whole numbers fit here."
              + SET_THE_MARK);
    }
  }

  /** As {@link #parse}, but null for a text that is no number in digits. */
  public @Nullable BigDecimal parseIfNumber(String text) throws Rejection {
    boolean isNumber =
        plain(text) != null || (text.length() <= LONGEST_NUMBER && NumberText.scan(text) != null);
    return isNumber ? parse(JsonToken.VALUE_STRING, text) : null;
  }

  /** Notes a decimal comma in a text that is not being read. */
  public void survey(String text) {
    if (watchesForComma() && !text.isEmpty() && text.length() <= LONGEST_NUMBER) {
      NumberText number = NumberText.scan(text);
      if (number != null && number.mark == DecimalMark.COMMA && !number.hasTwoReadings) {
        firstWithComma = text;
      }
    }
  }

  /** False if {@link #survey} would find nothing new in any string of this JSON. */
  public boolean needsSurvey(byte[] json, int offset, int length) {
    if (!watchesForComma()) {
      return false;
    }
    int end = offset + length;
    for (int i = offset; i < end - 1; i++) {
      byte next = json[i + 1];
      if ((json[i] == ',' && (isDigit(next) || next < 0))
          || (json[i] == '.' && i + 4 < end && (json[i + 4] == '.' || json[i + 4] == ','))
          || (json[i] == '\\' && next == 'u')
          || (json[i] == FULL_WIDTH_LEAD && next == FULL_WIDTH_NEXT)) {
        return true;
      }
    }
    return false;
  }

  public void beginDocument() {
    assumed = null;
    firstPlaced = null;
  }

  /**
   * Whether the number just read needs {@link #placeGuess}, for a caller to whom a place is costly.
   */
  public boolean hasGuess() {
    return assumed != null;
  }

  /** Says where the number just read stands, should its document not bear out its mark. */
  public void placeGuess(UnaryOperator<Problem> place) {
    AssumedPoint point = takeAssumedPoint();
    if (point != null && firstPlaced == null) {
      firstPlaced = point.at(place);
    }
  }

  /** Rejects the first placed number that the whole document leaves in doubt. */
  public void endDocument() throws Rejection {
    Problem doubt = firstPlaced == null ? null : firstPlaced.problem();
    if (doubt != null) {
      throw new Rejection(doubt);
    }
  }

  public @Nullable AssumedPoint takeAssumedPoint() {
    AssumedPoint taken = assumed;
    assumed = null;
    return taken;
  }

  public void setAssumedPoint(@Nullable AssumedPoint point) {
    assumed = point;
  }

  public boolean hasSeenComma() {
    return firstWithComma != null;
  }

  public Rejection pointInDoubt(String text) {
    return invalid(
        text,
        bothReadings(requireNonNull(NumberText.scan(text)))
            + ", since another number, in this document or an earlier one, is written like "
            + ValueMessages.quoted(requireNonNull(firstWithComma))
            + "."
            + SET_THE_MARK);
  }

  private boolean watchesForComma() {
    return mark == DecimalMark.AUTO && firstWithComma == null;
  }

  private boolean pointMaySplitThousands(String text, BigDecimal plain) {
    return mark == DecimalMark.AUTO && plain.scale() == 3 && text.length() <= "-123.456".length();
  }

  private BigDecimal spelled(String text) throws Rejection {
    NumberText number = NumberText.scan(text);
    if (number == null) {
      Boolean truth = TruthWords.word(text);
      if (truth == null) {
        throw notANumber(text);
      }
      return truth ? BigDecimal.ONE : BigDecimal.ZERO;
    }
    BigDecimal value = number.value();
    if (mark == DecimalMark.AUTO) {
      weigh(number, text);
    } else if (mark == null && number.mark == DecimalMark.COMMA) {
      throw invalid(text, "needs a decimal point here, and no thousands separator, like 1234.5.");
    } else if (mark != null && number.mark != DecimalMark.AUTO && number.mark != mark) {
      if (number.hasTwoReadings) {
        return number.valueAsThousands();
      }
      throw invalid(
          text,
          "is not a number while Decimal Mark (decimalMark) is "
              + mark
              + ". Write it like "
              + example()
              + ", or set that field to "
              + number.mark
              + ".");
    }
    return value;
  }

  private void weigh(NumberText number, String text) throws Rejection {
    if (!number.hasTwoReadings) {
      if (number.mark == DecimalMark.COMMA && firstWithComma == null) {
        firstWithComma = text;
      }
    } else if (number.mark == DecimalMark.COMMA) {
      throw invalid(text, bothReadings(number) + "." + SET_THE_MARK);
    } else if (hasSeenComma()) {
      throw pointInDoubt(text);
    } else {
      assumed = new AssumedPoint(this, text, UnaryOperator.identity());
    }
  }

  /** The usual number, of a few digits with perhaps a minus and a point; null for any other. */
  private static @Nullable BigDecimal plain(String text) {
    int length = text.length();
    int start = text.charAt(0) == '-' ? 1 : 0;
    if (length == start || length - start > MOST_LONG_DIGITS) {
      return null;
    }
    long digits = 0;
    int scale = 0;
    for (int i = start; i < length; i++) {
      char c = text.charAt(i);
      if (isDigit(c)) {
        digits = digits * 10 + (c - '0');
      } else if (c == '.' && scale == 0 && i < length - 1) {
        scale = length - 1 - i;
      } else {
        return null;
      }
    }
    return digits == 0 ? BigDecimal.ZERO : BigDecimal.valueOf(start == 0 ? digits : -digits, scale);
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  private static String bothReadings(NumberText number) {
    return "could mean "
        + number.valueAsThousands().toPlainString()
        + " or "
        + number.value().stripTrailingZeros().toPlainString();
  }

  private String example() {
    return mark == DecimalMark.COMMA ? "-1234,5" : "-1234.5";
  }

  private Rejection notANumber(String text) {
    return invalid(text, "is not a number. Write it like " + example() + ", with no unit.");
  }
}
