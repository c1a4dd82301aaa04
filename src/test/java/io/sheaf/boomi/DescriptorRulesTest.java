package io.sheaf.boomi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.transform.dom.DOMSource;
import javax.xml.validation.SchemaFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** Boomi refuses a descriptor without naming its fault, or takes one that then misbehaves. */
class DescriptorRulesTest {
  @Test
  void theDescriptorKeepsEveryRule() throws Exception {
    check(Descriptor.committed());
  }

  @Test
  void theIconIsWhatBoomiAccepts() throws IOException {
    String icon = Files.readString(Path.of("packaging/sheaf.svg"));

    assertThat(icon).startsWith("<svg ").hasSizeLessThan(100_000);
    assertThat(Descriptor.parse(new InputSource(new StringReader(icon))).value("/*/@viewBox"))
        .isEqualTo("0 0 64 64");
  }

  @Test
  void groupAndBatchAloneNeedNoImport() {
    assertThat(Descriptor.committed().values("//operation[@supportsBrowse='false']/@customTypeId"))
        .containsExactly("GROUP", "BATCH");
    assertThat(Descriptor.committed().all("//operation[@supportsBrowse='false']/field[@scope]"))
        .as("fields of a wizard that never opens")
        .isEmpty();
  }

  @Test
  void importGetsTheFieldsThatShapeAProfile() {
    assertThat(
            Descriptor.committed()
                .all(
                    "//field[@id='query' or @id='columnValues' or @id='childTables' or"
                        + " @id='childMode']"))
        .isNotEmpty()
        .allMatch(field -> field.value("@scope").equals("both"));
  }

  @Test
  void theWizardHasOnlySheafsOwnFilter() {
    assertThat(Descriptor.committed().value("/*/@disableDefaultObjectTypeFilter"))
        .isEqualTo("true");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          id="url"                     | id="url" required="true"              | required
          id="url"                     | id="url" sectionId="none"             | sectionOfField
          id="username"                | id="url"                              | connectionFieldId
          id="dateFormat"              | id="url"                              | shared with the connection
          id="batchTotal"              | id="oversize"                         | propertyId
          <testConnection              | <description/><testConnection         | description
          </operation>                 | <browseConfiguration/></operation>    | browseConfiguration
          trackedDocument="user"       | trackedDocument="request"             | trackedDocument
          types="LISTEN"               | types="EXECUTE"                       | without a custom type
          types="LISTEN"               | types="POLL"                          | POLL
          <defaultValue>PROFILE        | <defaultValue>ROWS                    | first value of commitOption
          fieldId="enablePooling"      | fieldId="url"                         | values that show maximumConnections
          fieldId="enablePooling"      | fieldId="maximumConnections"          | unconditional controller
          <value>true                  | <value>yes                            | values that show maximumConnections
          """)
  void aBrokenRuleIsFound(String good, String bad, String message) throws IOException {
    String broken = Files.readString(Descriptor.FILE).replace(good, bad);

    assertThatThrownBy(() -> check(Descriptor.parse(new InputSource(new StringReader(broken)))))
        .hasMessageContaining(message);
  }

  private static void check(Descriptor descriptor) throws IOException, SAXException {
    SchemaFactory.newDefaultInstance()
        .newSchema(DescriptorRulesTest.class.getResource("descriptor-rules.xsd"))
        .newValidator()
        .validate(new DOMSource(descriptor.node()));

    assertThat(
            descriptor.values(
                "//operation[not(@customTypeId and @customTypeLabel and @trackedDocument)]/@types"))
        .as("operations without a custom type")
        .containsExactly("LISTEN");
    assertThat(descriptor.values("//operation/field/@id"))
        .as("ids shared with the connection")
        .doesNotContainAnyElementsOf(descriptor.values("/*/field/@id"));
    for (Descriptor field : descriptor.all("//field[allowedValue]")) {
      assertThat(field.value("allowedValue/value"))
          .as("first value of " + field.value("@id"))
          .isEqualTo(field.value("defaultValue"));
    }
    descriptor.all("//field[visibilityCondition]").forEach(DescriptorRulesTest::checkCondition);
  }

  private static void checkCondition(Descriptor field) {
    String id = field.value("@id");
    List<Descriptor> controllers =
        field.all("../field[@id='" + field.value(".//@fieldId") + "'][not(visibilityCondition)]");
    assertThat(controllers).as("unconditional controller of " + id).hasSize(1);
    Descriptor controller = controllers.get(0);
    assertThat(
            controller.value("@type").equals("boolean")
                ? List.of("true", "false")
                : controller.values("allowedValue/value"))
        .as("values that show " + id)
        .containsAll(field.values(".//valueCondition/value"));
    assertThat(controller.value("@scope"))
        .as("scope of the controller of " + id)
        .isIn("both", field.value("@scope"));
  }
}
