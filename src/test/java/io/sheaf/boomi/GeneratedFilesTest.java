package io.sheaf.boomi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.stream.XMLStreamException;
import org.junit.jupiter.api.Test;

/** Holds the descriptor and the reference pages to the declarations in the code. */
class GeneratedFilesTest {
  static final String COMMAND = "mvn test -Dtest=GeneratedFilesTest -Dsheaf.regenerate";
  static final String NOTICE = "Generated from the Field declarations by: " + COMMAND;

  @Test
  void theDescriptorFollowsTheDeclarations() throws IOException, XMLStreamException {
    assertCommitted(Descriptor.FILE, DescriptorWriter.text());
  }

  @Test
  void theFieldReferenceFollowsTheDeclarations() throws IOException {
    assertCommitted(Path.of("docs/fields.md"), FieldsPageWriter.text());
  }

  @Test
  void thePageOfErrorsFollowsTheDeclarations() throws IOException {
    assertCommitted(Path.of("docs/errors.md"), ErrorsPageWriter.text());
  }

  private static void assertCommitted(Path file, String expected) throws IOException {
    if (System.getProperty("sheaf.regenerate") != null) {
      Files.writeString(file, expected);
    }
    assertThat(file)
        .as("out of date; run " + COMMAND)
        .usingCharset(StandardCharsets.UTF_8)
        .hasContent(expected);
  }
}
