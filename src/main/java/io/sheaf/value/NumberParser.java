package io.sheaf.value;

import static io.sheaf.value.ValueMessages.invalid;

import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbers by Decimal Mark, one document after another.
 *
 * <p>Under AUTO, only the rest of its document can tell what {@code 1.250} means. Until the
 * document ends, its mark is guessed to be a decimal one. A reader that rejects whole documents
 * calls {@link #placeGuess} after each number, and then {@link #endDocument}. One that rejects
 * single records asks {@link #takeGuess} after each, and reads those again after {@link #settle}.
 */
public final class NumberParser {
  /** Parsing a number takes time with the square of its length. */
  private static final int LONGEST_NUMBER = 1000;

  private static final int MOST_LONG_DIGITS = 18;

  private final DecimalMark mark;

  /** For each decimal mark, the document's first number that only it explains. */
  private final Map<DecimalMark, NumberText> shown = new EnumMap<>(DecimalMark.class);

  /** The first guess for each mark, with what adds its place to a problem. */
  private final Map<DecimalMark, Guess> placed = new LinkedHashMap<>();

  private @Nullable NumberText latestGuess;
  private boolean settled;

  private static final class Guess {
    final NumberText number;
    final UnaryOperator<Problem> place;

    Guess(NumberText number, UnaryOperator<Problem> place) {
      this.number = number;
      this.place = place;
    }
  }

  public NumberParser(DecimalMark mark) {
    this.mark = mark;
  }

  /** A scalar that is not empty, and has no spaces around it. */
  public BigDecimal parse(JsonToken token, String text) throws Rejection {
    BigDecimal plain = plain(text);
    if (plain != null && (token.isNumeric() || needsNoMark(text, plain))) {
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

  /** As {@link #parse}, but null for a text that is no number in digits. */
  public @Nullable BigDecimal parseIfNumber(String text) throws Rejection {
    boolean isNumber =
        plain(text) != null || (text.length() <= LONGEST_NUMBER && NumberText.scan(text) != null);
    return isNumber ? parse(JsonToken.VALUE_STRING, text) : null;
  }

  /** Forgets all about earlier documents. */
  public void beginDocument() {
    shown.clear();
    placed.clear();
    latestGuess = null;
    settled = false;
  }

  /**
   * Whether the number just read needs {@link #placeGuess}, for a caller to whom a place is costly.
   */
  public boolean hasGuess() {
    return latestGuess != null;
  }

  /** Says where the number just read stands, in case it was a guess. */
  public void placeGuess(UnaryOperator<Problem> place) {
    if (latestGuess != null) {
      placed.putIfAbsent(latestGuess.mark, new Guess(latestGuess, place));
      latestGuess = null;
    }
  }

  /** Rejects the first placed guess that the document does not bear out. */
  public void endDocument() throws Rejection {
    for (Guess guess : placed.values()) {
      if (!isBorneOut(guess.number.mark)) {
        throw new Rejection(guess.place.apply(inDoubt(guess.number).problem()));
      }
    }
  }

  /** Whether any number was a guess since this was last asked. */
  public boolean takeGuess() {
    boolean guessed = latestGuess != null;
    latestGuess = null;
    return guessed;
  }

  /** The whole document has been read. From now on a number in doubt is rejected at once. */
  public void settle() {
    latestGuess = null;
    settled = true;
  }

  /** Whether a plain number is the same to any reading, and tells nothing new of its document. */
  private boolean needsNoMark(String text, BigDecimal plain) {
    return mark == DecimalMark.POINT
        || text.indexOf('.') < 0
        || (shown.containsKey(DecimalMark.POINT)
            && (plain.scale() != 3 || text.length() > "-123.456".length()));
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
    if (number.mark == null || number.mark == mark) {
      return number.value();
    }
    if (mark == DecimalMark.AUTO) {
      weigh(number, number.mark);
      return number.value();
    }
    if (number.hasTwoReadings) {
      return number.valueAsThousands();
    }
    throw invalid(
        text,
        "is not a number while "
            + ValueFields.DECIMAL_MARK
            + " is "
            + mark
            + ". Write it like "
            + example()
            + ", or set that field to "
            + number.mark
            + ".");
  }

  private void weigh(NumberText number, DecimalMark itsMark) throws Rejection {
    if (settled) {
      if (number.hasTwoReadings && !isBorneOut(itsMark)) {
        throw inDoubt(number);
      }
    } else if (number.hasTwoReadings) {
      latestGuess = number;
    } else {
      shown.putIfAbsent(itsMark, number);
    }
  }

  private boolean isBorneOut(@Nullable DecimalMark guessed) {
    return shown.size() == 1 && shown.containsKey(guessed);
  }

  private Rejection inDoubt(NumberText number) {
    NumberText against =
        shown.get(number.mark == DecimalMark.POINT ? DecimalMark.COMMA : DecimalMark.POINT);
    return invalid(
        number.written,
        "could mean "
            + number.valueAsThousands().toPlainString()
            + " or "
            + number.value().stripTrailingZeros().toPlainString()
            + (against == null
                ? ""
                : ", and its document also has " + ValueMessages.quoted(against.written))
            + ". Set "
            + ValueFields.DECIMAL_MARK
            + " to POINT or COMMA.");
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
      if (TextCursor.isDigit(c)) {
        digits = digits * 10 + (c - '0');
      } else if (c == '.' && scale == 0 && i < length - 1) {
        scale = length - 1 - i;
      } else {
        return null;
      }
    }
    return digits == 0 ? BigDecimal.ZERO : BigDecimal.valueOf(start == 0 ? digits : -digits, scale);
  }

  private String example() {
    return mark == DecimalMark.COMMA ? "-1234,5" : "-1234.5";
  }

  private Rejection notANumber(String text) {
    return invalid(text, "is not a number. Write it like " + example() + ", with no unit.");
  }
}
