package io.sheaf.boomi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.boomi.connector.api.ConnectorException;
import com.boomi.connector.api.ContentType;
import com.boomi.connector.api.ObjectDefinition;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BrowserTest extends ShopTest {
  @Test
  void writesOfferTheTablesAndAnyTable() {
    assertThat(account.operation("UPSERT", null).objectTypes())
        .containsExactlyInAnyOrder("*", "ACCOUNTS", "LINES", "ORDERS");
    assertThat(account.operation("LOOKUP", null).objectTypes())
        .containsExactlyInAnyOrder("ACCOUNTS", "LINES", "ORDERS");
  }

  @Test
  void moreTablesThanTheRuntimeTakesMustBeFiltered() throws SQLException {
    for (int i = 0; i < BoomiStep.MAX_OBJECT_TYPES; i++) {
      shop.execute("CREATE TABLE T" + i + " (A NUMBER)");
    }

    assertThatThrownBy(account.operation("LOOKUP", null)::objectTypes)
        .isInstanceOf(ConnectorException.class)
        .hasMessageContaining("Filter");
    assertThat(account.operation("LOOKUP", null, "nameFilter", "ORD%").objectTypes())
        .containsExactly("ORDERS");
  }

  @Test
  void aWriteImportsAJsonProfileForEachRole() {
    List<ObjectDefinition> profiles =
        account.operation("INSERT", "ORDERS", "childTables", "LINES").profiles();

    assertThat(profiles).map(ObjectDefinition::getElementName).containsExactly("", "");
    assertThat(profiles.get(0).getInputType()).isEqualTo(ContentType.JSON);
    assertThat(profiles.get(0).getJsonSchema()).containsSubsequence("NOTE", "LINES", "QTY");
    assertThat(profiles.get(1).getOutputType()).isEqualTo(ContentType.JSON);
    assertThat(profiles.get(1).getJsonSchema()).contains("rowsAffected");
  }

  @ParameterizedTest
  @CsvSource({"INSERT, ORDERS, ORDERS", "GET, PUBLIC.ORDERS, PUBLIC_ORDERS", "UPSERT, *, UPSERT"})
  void aProfilesRootHasAName(String action, String objectType, String name) {
    List<ObjectDefinition> profiles =
        account.operation(action, objectType, "childTables", "LINES").profiles();

    assertThat(profiles.get(0).getJsonSchema()).contains("\"title\" : \"" + name + "_request\"");
    assertThat(profiles.get(1).getJsonSchema()).contains("\"title\" : \"" + name + "_response\"");
  }

  @Test
  void aProfileThatBoomiWouldCutIsRefusedWithWhatToLeaveOut() throws SQLException {
    String columns =
        IntStream.range(0, 899).mapToObj(i -> ", C" + i + " NUMBER").collect(Collectors.joining());
    for (int i = 1; i <= 6; i++) {
      shop.execute("CREATE TABLE W" + i + " (ORDER_ID INT REFERENCES ORDERS" + columns + ")");
    }

    assertThat(account.operation("GET", "ORDERS", "childTables", "W1,W2,W3,W4,W5").profiles())
        .hasSize(2);
    assertThatThrownBy(
            account.operation("GET", "ORDERS", "childTables", "LINES,W1,W2,W3,W4,W5,W6")::profiles)
        .isInstanceOf(ConnectorException.class)
        .hasMessageContainingAll(
            "response profile would have 5,4", "5,000", "parts are W1 (90", "Child Tables")
        .hasMessageNotContaining("LINES");
  }

  @ParameterizedTest
  @ValueSource(strings = {"GROUP", "BATCH"})
  void groupingImportsWithoutADatabase(String action) {
    account.connection().clear();
    BoomiStep step = account.operation(action, "documents");

    assertThat(step.objectTypes()).containsExactly("documents");
    assertThat(step.profiles().get(0).getInputType()).isEqualTo(ContentType.BINARY);
    assertThat(step.profiles().get(1).getOutputType()).isEqualTo(ContentType.BINARY);
  }

  @Test
  void anUnknownTableIsNamed() {
    assertThatThrownBy(account.operation("INSERT", "ODRERS")::profiles)
        .isInstanceOf(ConnectorException.class)
        .hasMessageContaining("ODRERS");
  }

  @Test
  void testConnectionNeedsNoOperationAndLeavesNoSession() throws SQLException {
    account.testConnection();

    assertThat(shop.otherSessions()).isZero();
  }

  @Test
  void aBadLoginIsReportedWithoutThePassword() {
    account.connection().put("password", "wr0ng-Pw");

    assertThatThrownBy(account::testConnection)
        .isInstanceOf(ConnectorException.class)
        .hasMessageContaining("User Name")
        .hasMessageNotContaining("wr0ng-Pw")
        .hasNoCause();
  }
}
