package io.sheaf.format;

import io.sheaf.operation.Field;

/** The fields that the formats name in their messages. Each operation adds its own help. */
public final class FormatFields {
  public static final Field<InputFormat> INPUT_FORMAT =
      Field.choice("inputFormat", "Input Format", InputFormat.class);
  public static final Field<OutputFormat> OUTPUT_FORMAT =
      Field.choice("outputFormat", "Output Format", OutputFormat.class);
  public static final Field<String> RECORD_PATH = Field.text("recordPath", "Record Path");
  public static final Field<Envelope> ENVELOPE =
      Field.choice("envelope", "Envelope", Envelope.class);

  private FormatFields() {}
}
