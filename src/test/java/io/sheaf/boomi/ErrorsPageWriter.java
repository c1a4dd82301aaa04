package io.sheaf.boomi;

import io.sheaf.operation.ErrorCode;
import java.util.Comparator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the manual's page of errors from the declarations of the codes. */
final class ErrorsPageWriter {
  private static final String PAGE =
      """
      # Errors

      <!-- Generated from ErrorCode by: %s -->

      A document that does not succeed has an error code, in its message and in `errorCode`. An error of
      the database keeps the database's code, such as `ORA-12899`. The codes below are Sheaf's own. The
      message says which of a code's causes applies, and where. [Results](results.md) says what each
      status means for your data, and [Fields](fields.md) explains the settings.

      | Code | Cause | Remedy |
      |---|---|---|
      %s\
      """;

  private ErrorsPageWriter() {}

  static String text() {
    return PAGE.formatted(
        GeneratedFilesTest.COMMAND,
        Stream.of(ErrorCode.values())
            .sorted(Comparator.comparing(ErrorCode::name))
            .map(code -> "| `%s` | %s | %s |\n".formatted(code, code.cause(), code.remedy()))
            .collect(Collectors.joining()));
  }
}
