package io.sheaf.database.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.database.type.ColumnType;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TriggerTest {
  private static final String FILLS_KEY = "BEGIN :NEW.ID := PO_SEQ.NEXTVAL; END;";

  @ParameterizedTest
  @ValueSource(
      strings = {
        FILLS_KEY,
        "begin\n"
            + " select hr.\"Seq\".nextval into :new.\"Id\" from sys.dual; -- the key\n"
            + "end po_bi;\n",
        "BEGIN <<COLUMN_SEQUENCES>> BEGIN IF INSERTING AND :NEW.ID IS NULL THEN"
            + " SELECT S.NEXTVAL INTO :NEW.ID FROM SYS.DUAL; END IF; END COLUMN_SEQUENCES; END;",
        "BEGIN :NEW.AT := SYSDATE; :NEW.WHO := NVL(:NEW.WHO, USER); END;",
        "BEGIN :NEW.CODE := UPPER(:NEW.CODE) || '-x'; :NEW.DAY := TRUNC(SYSDATE) + 1.5; END;",
        "DECLARE who VARCHAR2(30) := USER; BEGIN :NEW.WHO := who; :NEW.AT := CURRENT_TIMESTAMP;"
            + " END;",
        "BEGIN IF :NEW.QTY < :OLD.QTY THEN RAISE_APPLICATION_ERROR(-20001, 'it''s less'); END IF;"
            + " END;"
      })
  void recognisesATriggerThatOnlyFillsItsRow(String body) {
    assertThat(of(body).mayDoAnything()).isFalse();
    assertThat(of(body).insertedTables()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "BEGIN SELECT MAX(ID) INTO :NEW.ID FROM PO; END;",
        "BEGIN :NEW.ID := NEXT_ID(); END;",
        "BEGIN AUDIT_PKG.NOTE(:NEW.ID); END;",
        "BEGIN NOTE; END;",
        "BEGIN :NEW.A := '--'; DELETE FROM T; END;",
        "BEGIN /* a */ DELETE FROM T; /* b */ END;",
        "BEGIN :NEW.ID := PO_SEQ.CURRVAL; END;",
        "BEGIN :NEW.A := MY.UPPER(:NEW.A); END;",
        "BEGIN :NEW.A := UPPER.TRIM(:NEW.A); END;",
        "BEGIN INSERT INTO LOG SELECT ID FROM T; END;",
        "BEGIN INSERT INTO LOG VALUES (NEXT_ID()); END;",
        "BEGIN :NEW.A := q'[']'; DELETE FROM T; :NEW.B := q'[']'; END;",
        "DECLARE PRAGMA AUTONOMOUS_TRANSACTION; BEGIN INSERT INTO LOG VALUES (1); COMMIT; END;"
      })
  void takesAnyOtherForAbleToDoAnything(String body) {
    assertThat(of(body).mayDoAnything()).isTrue();
    assertThat(of(body).maySet(column("ANY"))).isTrue();
    assertThat(of(body).seesUpdatedColumns()).isTrue();
  }

  @Test
  void knowsWhatAnAuditTriggerSetsAndWhereItInserts() {
    Trigger audit =
        of(
            "BEGIN :NEW.AT := SYSDATE; SELECT S.NEXTVAL, USER INTO :NEW.ID, :NEW.WHO FROM DUAL;"
                + " INSERT INTO HR.LOG (ID, NOTE) VALUES (:NEW.REF, 'insert into X values'); END;");

    assertThat(audit.mayDoAnything()).isFalse();
    assertThat(audit.insertedTables()).containsExactly("HR.LOG");
    assertThat(Stream.of("AT", "ID", "WHO", "REF").filter(name -> audit.maySet(column(name))))
        .containsExactly("AT", "ID", "WHO");
  }

  @Test
  void noticesWhenItAsksWhichColumnsAreUpdated() {
    assertThat(of(FILLS_KEY).seesUpdatedColumns()).isFalse();
    assertThat(new Trigger("T", "S", "T BEFORE UPDATE OF QTY ON L", FILLS_KEY).seesUpdatedColumns())
        .isTrue();
    assertThat(
            of("BEGIN IF UPDATING('QTY') THEN :NEW.AT := SYSDATE; END IF; END;")
                .seesUpdatedColumns())
        .isTrue();
  }

  private static Trigger of(String body) {
    return new Trigger("T", "S", "T BEFORE INSERT OR UPDATE ON L", body);
  }

  private static Column column(String name) {
    return new Column(0, name, ColumnType.UNTYPED, Column.Source.NONE);
  }
}
