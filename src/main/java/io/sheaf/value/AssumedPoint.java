package io.sheaf.value;

import io.sheaf.operation.Problem;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A text such as {@code 1.250} that was read as having a decimal point. That holds only if the rest
 * of its document shows no decimal comma, so whoever reads the document keeps this until its end.
 */
public final class AssumedPoint {
  private final NumberParser numbers;
  private final String text;
  private final UnaryOperator<Problem> place;

  public AssumedPoint(NumberParser numbers, String text, UnaryOperator<Problem> place) {
    this.numbers = numbers;
    this.text = text;
    this.place = place;
  }

  /**
   * The same, with a function that adds the field and the place to its problem, should it get one.
   */
  public AssumedPoint at(UnaryOperator<Problem> outer) {
    return new AssumedPoint(numbers, text, problem -> outer.apply(place.apply(problem)));
  }

  /** Why the number is in doubt; null if it is not. Ask at the end of its document. */
  public @Nullable Problem problem() {
    return numbers.hasSeenComma() ? place.apply(numbers.pointInDoubt(text).problem()) : null;
  }
}
