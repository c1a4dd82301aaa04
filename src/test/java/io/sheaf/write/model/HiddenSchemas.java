package io.sheaf.write.model;

import java.util.List;

/** Schemas in which the database does more with a row than its record shows. */
final class HiddenSchemas {
  private static final String HEADERS =
      "CREATE TABLE H (ID NUMBER(3) PRIMARY KEY, A NUMBER(3) CHECK (A < 9))/";
  private static final String LINES =
      "CREATE TABLE L (HID NUMBER(3) REFERENCES H (ID), N NUMBER(3), B NUMBER(3), PRIMARY KEY (HID,"
          + " N))/";

  private HiddenSchemas() {}

  static List<Schema> all() {
    return List.of(collation(), paddedLink(), rewrittenKey(), outbox(), deferredBehindATrigger());
  }

  private static Shape header() {
    return new Shape("H").key("ID", 7).column("A", 9);
  }

  private static Shape line() {
    return new Shape("L").key("N", 4).column("B", 3).link("HID", "ID");
  }

  private static Schema collation() {
    return new Schema(
            "keys and a unique value that ignore case",
            """
            CREATE TABLE H (ID %1$s PRIMARY KEY, A NUMBER(3) CHECK (A < 9), CODE %1$s UNIQUE)/
            CREATE TABLE L (HID %1$s REFERENCES H (ID), N %1$s, B NUMBER(3), PRIMARY KEY (HID, N))
            """
                .formatted(Schema.IGNORING_CASE))
        .root(header().column("CODE", 9).inAnyCase("ID", "CODE").child(line().inAnyCase("N")))
        .childTables("L");
  }

  private static Schema paddedLink() {
    return new Schema(
            "a link that may hold its parent's padding",
            """
            CREATE TABLE H (ID CHAR(3) PRIMARY KEY, A NUMBER(3) CHECK (A < 9))/
            CREATE TABLE L (%s VARCHAR2(3), N NUMBER(3), B NUMBER(3))
            """
                .formatted(Shape.PADDED))
        .root(header().child(new Shape("L").key("N", 4).column("B", 3).link(Shape.PADDED, "ID")))
        .set("keyColumns", "L.N")
        .set("relations", "L(" + Shape.PADDED + ") -> H(ID)")
        .childTables("L")
        .contents("SELECT ID, A FROM H", "SELECT TRIM(" + Shape.PADDED + ") AS HID, N, B FROM L");
  }

  private static Schema rewrittenKey() {
    return new Schema(
            "a trigger that rewrites a child's key",
            HEADERS
                + LINES
                + "CREATE TRIGGER L_KEY BEFORE INSERT ON L FOR EACH ROW BEGIN :NEW.N := MOD(:NEW.N"
                + " - 1, 2) + 1; END;")
        .root(header().child(line().storedAs(n -> (n - 1) % 2 + 1)))
        .childTables("L");
  }

  private static Schema outbox() {
    return new Schema(
            "triggers that fill an outbox",
            HEADERS
                + LINES
                + """
                CREATE TABLE OUTBOX (SEQ NUMBER(9) GENERATED ALWAYS AS IDENTITY, KIND VARCHAR2(1), HID NUMBER(3))/
                CREATE TRIGGER H_OUT AFTER INSERT OR UPDATE OR DELETE ON H FOR EACH ROW
                BEGIN INSERT INTO OUTBOX (KIND, HID) VALUES ('H', NVL(:NEW.ID + 0, :OLD.ID + 0)); END;/
                CREATE TRIGGER L_OUT AFTER INSERT OR UPDATE ON L FOR EACH ROW
                BEGIN INSERT INTO OUTBOX (KIND, HID) VALUES ('L', :NEW.HID); END;
                """)
        .root(header().child(line()))
        .childTables("L")
        .withoutStatements()
        .contents(
            "SELECT * FROM H",
            "SELECT * FROM L",
            "SELECT ROW_NUMBER() OVER (ORDER BY SEQ) AS PLACE, KIND, HID FROM OUTBOX");
  }

  private static Schema deferredBehindATrigger() {
    return new Schema(
            "a deferred key in a table that a trigger fills",
            HEADERS
                + LINES
                + """
                CREATE TABLE REFS (TO_ID NUMBER(3) REFERENCES H (ID) DEFERRABLE INITIALLY DEFERRED)/
                CREATE TRIGGER L_REF AFTER INSERT ON L FOR EACH ROW
                BEGIN INSERT INTO REFS (TO_ID) VALUES (:NEW.B); END;
                """)
        .root(header().child(line()))
        .childTables("L");
  }
}
