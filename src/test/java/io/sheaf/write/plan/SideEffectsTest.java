package io.sheaf.write.plan;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.database.Dialects;
import io.sheaf.database.catalog.Constraints;
import io.sheaf.database.catalog.ForeignKey;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.catalog.Trigger;
import io.sheaf.write.mapping.TableRules;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.mapping.TriggerEffects;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Which commands must keep their order, for tables that are described here without a database. */
class SideEffectsTest {

  private static final String READS_A_TABLE = "BEGIN SELECT MAX(V) INTO :NEW.V FROM T; END;";

  private final List<List<String>> unique = new ArrayList<>(List.of(List.of("ID")));
  private final List<ForeignKey> foreignKeys = new ArrayList<>();
  private final List<ForeignKey> referrers = new ArrayList<>();
  private final List<String> triggers = new ArrayList<>();

  /** A command on a table of ID, V and W, which takes the constraints added since the last. */
  private SideEffects of(Command.Kind kind, String name, String... given) throws SQLException {
    Table table = FieldSetsTest.table(name);
    Constraints constraints =
        new Constraints(
            table,
            List.of("ID"),
            List.copyOf(unique),
            List.copyOf(foreignKeys),
            triggers.stream().map(body -> new Trigger("T", "S", "", body)).toList(),
            false);
    TargetTable target =
        new TargetTable(
            table,
            new TableRules(
                constraints,
                List.copyOf(referrers),
                TriggerEffects.of(constraints.triggers(), null)),
            null,
            constraints.primaryKey(),
            List.of(),
            null);
    foreignKeys.clear();
    referrers.clear();
    triggers.clear();

    Command command = new Command(kind, target);
    return SideEffects.of(
        command,
        target,
        FieldSetsTest.of(target, String.join(" ", given).split(" / ")),
        Dialects.of("jdbc:oracle:"),
        false);
  }

  private static ForeignKey key(String child, String parent, boolean cascades) {
    return new ForeignKey(
        new ObjectName("S", child),
        List.of("V"),
        new ObjectName("S", parent),
        List.of("ID"),
        cascades ? Set.of(ForeignKey.Trait.CASCADES) : Set.of());
  }

  @Test
  void plainRowsMayOvertakeEachOther() throws SQLException {
    assertThat(
            of(Command.Kind.MERGE, "T", "ID", "V")
                .conflictsWith(of(Command.Kind.MERGE, "T", "ID", "W")))
        .isFalse();
  }

  @Test
  void aReferenceKeepsItsPlaceAmongTheChangesToItsTable() throws SQLException {
    foreignKeys.add(key("C", "P", false));
    SideEffects refers = of(Command.Kind.UPDATE, "C", "ID", "V");
    foreignKeys.add(key("C", "P", false));
    SideEffects leavesTheReference = of(Command.Kind.UPDATE, "C", "ID", "W");

    assertThat(refers.conflictsWith(of(Command.Kind.INSERT, "P", "ID"))).isTrue();
    assertThat(of(Command.Kind.DELETE, "P", "ID").conflictsWith(refers)).isTrue();
    assertThat(refers.conflictsWith(of(Command.Kind.UPDATE, "P", "ID", "W"))).isFalse();
    assertThat(leavesTheReference.conflictsWith(of(Command.Kind.INSERT, "P", "ID"))).isFalse();
  }

  @Test
  void aTriggerThatReadsATableConflictsWithEverything() throws SQLException {
    SideEffects other = of(Command.Kind.INSERT, "OTHER", "ID");
    triggers.add(READS_A_TABLE);
    assertThat(of(Command.Kind.INSERT, "T", "ID").conflictsWith(other)).isTrue();
    triggers.add("BEGIN :NEW.ID := T_SEQ.NEXTVAL; END;");
    assertThat(of(Command.Kind.INSERT, "T", "V").conflictsWith(other)).isFalse();
  }

  @Test
  void aCascadingDeleteConflictsWithEverything() throws SQLException {
    SideEffects other = of(Command.Kind.INSERT, "OTHER", "ID");
    referrers.add(key("C", "P", true));
    assertThat(of(Command.Kind.DELETE, "P", "ID").conflictsWith(other)).isTrue();
    referrers.add(key("C", "P", false));
    assertThat(of(Command.Kind.DELETE, "P", "ID").conflictsWith(other)).isFalse();
  }

  @Test
  void aGivenUniqueValueIsCheckedAndOneThatIsKnownInPartKeepsItsPlace() throws SQLException {
    unique.add(List.of("V", "W"));
    SideEffects whole = of(Command.Kind.UPDATE, "T", "ID", "V", "W");
    SideEffects part = of(Command.Kind.UPDATE, "T", "ID", "V");

    assertThat(whole.claims()).hasToString("[[V, W]]");
    assertThat(whole.conflictsWith(whole)).isFalse();
    assertThat(part.conflictsWith(whole)).isTrue();
    assertThat(of(Command.Kind.UPDATE, "T", "ID V W / ID V").conflictsWith(whole)).isTrue();
    assertThat(of(Command.Kind.UPDATE, "T", "ID V W=null").conflictsWith(whole)).isTrue();
  }
}
