package io.sheaf.boomi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Users' saved components hold these ids and values, and rely on these defaults. They must open in
 * every later release: add to the lists, and never change or remove a line.
 */
class ReleasedIdsTest {
  private static final Descriptor DESCRIPTOR = Descriptor.committed();

  @ParameterizedTest(name = "{1} of {0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          connection | url                  | string   |        |
          connection | username             | string   |        |
          connection | password             | password |        |
          connection | schemaName           | string   |        |
          connection | timeZone             | string   | UTC    |
          connection | connectTimeout       | integer  | 20000  |
          connection | readTimeout          | integer  | 600000 |
          connection | walletLocation       | string   |        |
          connection | walletPassword       | password |        |
          connection | connectionProperties | string   |        |
          connection | enablePooling        | boolean  | false  |
          connection | maximumConnections   | integer  | 10     |

          INSERT UPDATE UPSERT DELETE | commitOption  | string  | PROFILE | ROWS TRANSACTION
          INSERT UPDATE UPSERT DELETE | batchCount    | integer | 1000    |
          INSERT UPDATE UPSERT DELETE | childTables   | string  |         |
          INSERT UPDATE UPSERT DELETE | relations     | string  |         |
          INSERT UPDATE UPSERT DELETE | query         | string  |         |
          INSERT UPDATE UPSERT DELETE | unknownFields | string  | REJECT  | IGNORE
          INSERT UPDATE UPSERT DELETE | dateFormat    | string  |         |
          INSERT UPDATE UPSERT DELETE | nullValue     | string  |         |
          INSERT UPDATE UPSERT DELETE | includeInput  | boolean | false   |
          INSERT UPDATE UPSERT        | columnValues  | string  |         |
          UPDATE UPSERT DELETE        | keyColumns    | string  |         |
          UPDATE UPSERT               | childMode     | string  | MERGE   | REPLACE

          GROUP BATCH | inputFormat   | string  | JSON     | CSV XML RAW
          GROUP BATCH | keySource     | string  | CONTENT  | PROPERTY
          GROUP BATCH | key           | string  |          |
          GROUP BATCH | recordPath    | string  |          |
          GROUP BATCH | onMissingKey  | string  | REJECT   | COLLECT
          GROUP BATCH | outputFormat  | string  | SAME     | JSON JSON_LINES
          GROUP BATCH | wrapper       | string  |          |
          GROUP BATCH | hasHeader     | boolean | true     |
          GROUP BATCH | delimiter     | string  | auto     |
          GROUP BATCH | charset       | string  | UTF-8    |
          BATCH       | maxRecords    | integer | 10000    |
          BATCH       | maxBytes      | integer | 0        |
          BATCH       | packing       | string  | IN_ORDER | FEWEST BALANCED
          BATCH       | batches       | integer | 4        |
          BATCH       | oversizeGroup | string  | ALONE    | FAIL

          LOOKUP | key        | string  |       |
          LOOKUP | recordPath | string  |       |
          LOOKUP | keyColumns | string  |       |
          LOOKUP | columns    | string  |       |
          LOOKUP | query      | string  |       |
          LOOKUP | target     | string  | match |
          LOOKUP | matches    | string  | ONE   | ALL
          LOOKUP | onNoMatch  | string  | KEEP  | DROP REJECT
          LOOKUP | dateFormat | string  |       |
          LOOKUP | workerSize | integer | 1000  |
          LOOKUP | maxWorkers | integer | 4     |

          INSERT UPDATE UPSERT DELETE LOOKUP | schemaFilter | string |        |
          INSERT UPDATE UPSERT DELETE LOOKUP | nameFilter   | string |        |
          INSERT UPDATE UPSERT DELETE LOOKUP | profileShape | string | RECORD | ARRAY
          connection | sessionStatement | string |  |
          INSERT UPDATE UPSERT DELETE | commitOption    | string | PROFILE | RECORD
          INSERT UPDATE UPSERT DELETE | beforeStatement | string |         |
          INSERT UPDATE UPSERT DELETE | afterStatement  | string |         |
          INSERT                      | ifExists        | string | REJECT  | SKIP
          INSERT                      | keyColumns      | string |         |
          UPDATE                      | onNotFound      | string | REJECT  | IGNORE
          UPDATE UPSERT               | childMode       | string | MERGE   | SYNC
          UPDATE UPSERT               | versionColumn   | string |         |
          UPSERT                      | deleteWhen      | string |         |
          INSERT UPDATE UPSERT DELETE PROCEDURE | receiptTable | string |  |
          INSERT UPDATE UPSERT DELETE PROCEDURE | receiptKey   | string |  |
          INSERT UPDATE UPSERT DELETE PROCEDURE | receiptScope | string |  |
          INSERT UPDATE UPSERT DELETE      | decimalMark  | string | AUTO | POINT COMMA
          GROUP BATCH LOOKUP GET PROCEDURE | decimalMark  | string | AUTO | POINT COMMA
          INSERT UPDATE UPSERT DELETE      | binaryFormat | string | AUTO | BASE64 HEX
          LOOKUP GET PROCEDURE             | binaryFormat | string | AUTO | BASE64 HEX
          GROUP BATCH GET PROCEDURE        | dateFormat   | string |      |
          GROUP BATCH | childField      | string  |       |
          GROUP BATCH | parentFields    | string  |       |
          GROUP BATCH | sortBy          | string  |       |
          GROUP BATCH | keep            | string  | ALL   | FIRST LAST
          GROUP BATCH | keyMatch        | string  | EXACT | LOOSE
          GROUP BATCH | textQualifier   | string  | AUTO  | DOUBLE SINGLE NONE
          GROUP BATCH | columnNames     | string  |       |
          GROUP BATCH | trailerRows     | integer | 0     |
          GROUP BATCH | escapeCharacter | string  |       |
          GROUP BATCH | recordStart     | string  |       |
          GROUP BATCH | shortRows       | string  | REJECT | FILL
          GROUP BATCH | trailerStart    | string  |       |
          LOOKUP     | sampleRecord       | string  |       |
          LOOKUP     | ignoreCase         | boolean | false |
          LOOKUP     | validity           | string  |       |
          LOOKUP GET | childTables        | string  |       |
          LOOKUP GET | relations          | string  |       |
          GET        | keyColumns         | string  |       |
          GET        | where              | string  |       |
          GET        | query              | string  |       |
          GET        | columns            | string  |       |
          GET        | orderBy            | string  |       |
          GET        | maxRows            | integer | 0     |
          GET        | recordsPerDocument | integer | 1     |
          GET PROCEDURE | schemaFilter     | string  |         |
          GET PROCEDURE | nameFilter       | string  |         |
          PROCEDURE     | profileShape     | string  | RECORD  | ARRAY
          PROCEDURE     | commitOption     | string  | PROFILE | RECORD TRANSACTION
          PROCEDURE     | successWhen      | string  |         |
          PROCEDURE     | messageFrom      | string  |         |
          PROCEDURE     | procedureCommits | boolean | false   |
          PROCEDURE     | batchCount       | integer | 1000    |
          PROCEDURE     | unknownFields    | string  | REJECT  | IGNORE
          PROCEDURE     | nullValue        | string  |         |
          PROCEDURE     | includeInput     | boolean | false   |

          connection | secretProperties | password |  |
          INSERT UPDATE UPSERT DELETE PROCEDURE | dryRun         | boolean | false |
          INSERT UPDATE UPSERT DELETE PROCEDURE | resultFields   | string  |       |
          INSERT UPDATE UPSERT DELETE           | minimumRecords | string  | 1     |
          DELETE                      | columnValues   | string |       |
          PROCEDURE                   | argumentValues | string |       |
          PROCEDURE                   | outputs        | string |       |
          GROUP BATCH                 | envelope       | string | DROP  | KEEP FIRST
          LOOKUP GET LISTEN PROCEDURE | fetchedDates   | string | EXACT | BOOMI
          LISTEN | where              | string  |      |
          LISTEN | onSuccess          | string  |      |
          LISTEN | onFailure          | string  |      |
          LISTEN | onClaim            | string  |      |
          LISTEN | maxRows            | integer | 100  |
          LISTEN | pollInterval       | integer | 5000 |
          LISTEN | childTables        | string  |      |
          LISTEN | relations          | string  |      |
          LISTEN | columns            | string  |      |
          LISTEN | orderBy            | string  |      |
          LISTEN | keyColumns         | string  |      |
          LISTEN | recordsPerDocument | integer | 1    |
          LISTEN | binaryFormat       | string  | AUTO | BASE64 HEX
          """)
  void aReleasedFieldStays(
      String owners, String id, String type, String defaultValue, String otherValues) {
    for (String owner : owners.split(" ")) {
      String form =
          switch (owner) {
            case "connection" -> "/*";
            case "LISTEN" -> "//operation[@types='LISTEN']";
            default -> "//operation[@types='EXECUTE'][@customTypeId='" + owner + "']";
          };
      List<Descriptor> fields = DESCRIPTOR.all(form + "/field[@id='" + id + "']");

      assertThat(fields).as(owner).hasSize(1);
      assertThat(fields.get(0).value("@type")).isEqualTo(type);
      assertThat(fields.get(0).value("defaultValue")).isEqualTo(Objects.toString(defaultValue, ""));
      if (otherValues != null) {
        assertThat(fields.get(0).values("allowedValue/value")).contains(otherValues.split(" "));
      }
    }
  }

  @Test
  void theTrackedPropertiesStay() {
    assertThat(DESCRIPTOR.values("//trackedProperty/@id"))
        .contains("groupKey", "groupCount", "recordCount", "batchNumber", "batchTotal", "oversize");
  }

  /** They once had an import, which saved the object type {@code documents}. */
  @ParameterizedTest
  @CsvSource({"GROUP, documents", "GROUP,", "BATCH, documents", "BATCH,"})
  void groupAndBatchRunWithOrWithoutAnObjectTypeAndNeedNoConnection(
      String action, String objectType) {
    BoomiStep step =
        new BoomiStep(BoomiRuntime.ofThisBuild(), new SheafConnector(), Map.of())
            .operation(action, objectType, "key", "k");

    assertThat(step.run("{'k':1,'n':1}", "{'k':1,'n':2}").texts())
        .containsExactly("[{\"k\":1,\"n\":1},{\"k\":1,\"n\":2}]");
  }
}
