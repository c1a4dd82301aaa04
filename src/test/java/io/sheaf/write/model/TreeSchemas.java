package io.sheaf.write.model;

import java.util.List;

/** Schemas of several tables, in which one record's rows affect another's. */
final class TreeSchemas {
  private static final String HEADERS =
      "CREATE TABLE H (ID NUMBER(3) PRIMARY KEY, A NUMBER(3) CHECK (A < 9))/";
  private static final String LINES =
      """
      CREATE TABLE L (ID NUMBER(3) PRIMARY KEY, HID NUMBER(3) REFERENCES H (ID), B NUMBER(3))/
      """;
  private static final String PARTS =
      """
      CREATE TABLE G (ID NUMBER(3) PRIMARY KEY, LID NUMBER(3) REFERENCES L (ID), B NUMBER(3))/
      """;

  private TreeSchemas() {}

  static List<Schema> all() {
    return List.of(
        keysUnderParents(),
        new Schema("table-wide keys that move between parents", HEADERS + LINES + PARTS)
            .root(header().child(line().child(part())))
            .childTables("L", "G"),
        new Schema("grandchildren that are not cleared", HEADERS + LINES + PARTS)
            .root(header().child(line().child(part()))),
        uniqueChildValues("table-wide", "CODE"),
        uniqueChildValues("within a parent", "HID, CODE"),
        siblings(),
        crossedGrandchildren(),
        linkThatChanges(),
        ambiguousKeys("K"),
        ambiguousKeys("A"),
        triggers(),
        audited(),
        childFromATrigger(),
        uniqueLineNumbers(),
        unrelatedTables(),
        cascades(),
        identities(),
        sequence(),
        keyFromATrigger());
  }

  private static Shape header() {
    return new Shape("H").key("ID", 7).column("A", 9);
  }

  private static Shape line() {
    return new Shape("L").key("ID", 10).column("B", 3).link("HID", "ID");
  }

  private static Shape part() {
    return new Shape("G").key("ID", 12).column("B", 3).link("LID", "ID");
  }

  private static Schema keysUnderParents() {
    Shape part = new Shape("G").key("M", 3).column("B", 3).link("HID", "HID").link("N", "N");
    Shape line = new Shape("L").key("N", 4).column("QTY", 12).link("HID", "ID");
    return new Schema(
            "keys that include the parent's",
            HEADERS
                + """
                CREATE TABLE L (HID NUMBER(3) REFERENCES H (ID), N NUMBER(3),
                  QTY NUMBER(3) CHECK (QTY < 12), PRIMARY KEY (HID, N))/
                CREATE TABLE G (HID NUMBER(3), N NUMBER(3), M NUMBER(3), B NUMBER(3),
                  PRIMARY KEY (HID, N, M), FOREIGN KEY (HID, N) REFERENCES L (HID, N))
                """)
        .root(header().child(line.child(part)))
        .childTables("L", "G");
  }

  private static Schema uniqueChildValues(String name, String columns) {
    Shape line = new Shape("L").key("N", 3).column("CODE", 5).column("BODY", 2).link("HID", "ID");
    return new Schema(
            "children with a LOB and a value that is unique " + name,
            HEADERS
                + """
                CREATE TABLE L (HID NUMBER(3) REFERENCES H (ID), N NUMBER(3), CODE NUMBER(3),
                  BODY CLOB, PRIMARY KEY (HID, N), UNIQUE (%s))
                """
                    .formatted(columns))
        .root(header().child(line))
        .childTables("L");
  }

  private static Schema siblings() {
    Shape shipment = new Shape("S").key("N", 3).column("LID", 10).link("HID", "ID");
    return new Schema(
            "sibling tables with a foreign key between them",
            HEADERS
                + LINES
                + """
                CREATE TABLE S (HID NUMBER(3) REFERENCES H (ID), N NUMBER(3),
                  LID NUMBER(3) REFERENCES L (ID), PRIMARY KEY (HID, N))
                """)
        .root(header().child(line()).child(shipment))
        .childTables("L", "S");
  }

  private static Schema crossedGrandchildren() {
    Shape part = new Shape("G").key("N", 3).column("TWIN", 10).link("LID", "ID");
    return new Schema(
            "grandchildren that refer to other roots' children",
            HEADERS
                + LINES
                + """
                CREATE TABLE G (LID NUMBER(3) REFERENCES L (ID), N NUMBER(3),
                  TWIN NUMBER(3) REFERENCES L (ID), PRIMARY KEY (LID, N))
                """)
        .root(header().child(line().child(part)))
        .set("relations", "G(LID) -> L(ID)")
        .childTables("L", "G");
  }

  private static Schema linkThatChanges() {
    Shape line = new Shape("L").key("N", 3).column("B", 3).link("HCODE", "CODE");
    return new Schema(
            "children linked to a unique value that moves",
            """
            CREATE TABLE H (ID NUMBER(3) PRIMARY KEY, A NUMBER(3), CODE NUMBER(3) UNIQUE)/
            CREATE TABLE L (HCODE NUMBER(3) REFERENCES H (CODE), N NUMBER(3), B NUMBER(3),
              PRIMARY KEY (HCODE, N))
            """)
        .root(header().column("CODE", 7).child(line))
        .childTables("L");
  }

  private static Schema ambiguousKeys(String linkedColumn) {
    Shape line = new Shape("L").key("N", 4).column("B", 3).link("HK", linkedColumn);
    return new Schema(
            "no declared keys, and children linked to " + linkedColumn,
            """
            CREATE TABLE H (K NUMBER(3), A NUMBER(3), B NUMBER(3))/
            CREATE TABLE L (HK NUMBER(3), N NUMBER(3), B NUMBER(3))
            """)
        .root(new Shape("H").key("K", 12).column("A", 3).column("B", 3).child(line))
        .set("keyColumns", "K, L.N")
        .set("relations", "L(HK) -> H(" + linkedColumn + ")")
        .childTables("L");
  }

  private static Schema triggers() {
    return new Schema(
            "a trigger that reads other rows",
            HEADERS
                + """
                CREATE TABLE L (ID NUMBER(3) PRIMARY KEY, HID NUMBER(3) REFERENCES H (ID),
                  B NUMBER(3), SEEN NUMBER(5))/
                CREATE TRIGGER L_SEEN BEFORE INSERT OR UPDATE ON L FOR EACH ROW
                BEGIN SELECT (SELECT SUM(NVL(A, 0) + 10) FROM H) INTO :NEW.SEEN FROM DUAL; END;
                """)
        .root(header().child(line()))
        .childTables("L");
  }

  private static Schema audited() {
    return new Schema(
            "triggers that fill an audit table",
            HEADERS
                + LINES
                + """
                CREATE TABLE AUDITED (HID NUMBER(3), OLD_A NUMBER(3), NEW_A NUMBER(3))/
                CREATE TRIGGER H_AUDIT AFTER INSERT OR UPDATE ON H FOR EACH ROW BEGIN
                  INSERT INTO AUDITED (HID, OLD_A, NEW_A) VALUES (:NEW.ID, :OLD.A, :NEW.A); END;
                """)
        .root(header().child(line()))
        .childTables("L");
  }

  private static Schema childFromATrigger() {
    return new Schema(
            "a trigger that adds a child",
            HEADERS
                + LINES
                + """
                CREATE TRIGGER H_LINE AFTER INSERT ON H FOR EACH ROW BEGIN
                  INSERT INTO L (ID, HID) VALUES (:NEW.ID, :NEW.ID); END;
                """)
        .root(header().child(line()))
        .childTables("L");
  }

  private static Schema uniqueLineNumbers() {
    return new Schema(
            "lines with a key of their own and a unique number",
            HEADERS
                + """
                CREATE TABLE L (ID NUMBER(3) PRIMARY KEY, HID NUMBER(3) REFERENCES H (ID), B NUMBER(3),
                  UNIQUE (HID, B))
                """)
        .root(header().child(line()))
        .childTables("L");
  }

  private static Schema unrelatedTables() {
    return new Schema(
            "any table, in foreign-key order",
            """
            CREATE TABLE C (ID NUMBER(3) PRIMARY KEY, CODE NUMBER(3) UNIQUE)/
            CREATE TABLE H (ID NUMBER(3) PRIMARY KEY, A NUMBER(3),
              CCODE NUMBER(3) REFERENCES C (CODE))/
            """
                + LINES)
        .root(new Shape("C").key("ID", 6).column("CODE", 5))
        .root(header().column("CCODE", 5).child(line()))
        .childTables("C");
  }

  private static Schema cascades() {
    return new Schema(
            "any table, with deletes that cascade",
            (HEADERS + LINES + PARTS).replace(" (ID),", " (ID) ON DELETE CASCADE,"))
        .root(header().child(line().child(part())))
        .root(new Shape("G").key("ID", 12).column("B", 3).column("LID", 10))
        .childTables("H")
        .rootsInFieldOrder();
  }

  private static Schema identities() {
    Shape part = new Shape("G").generatedId().column("B", 3).link("LID", "ID");
    Shape line = new Shape("L").generatedId().key("N", 3).column("B", 9).link("HID", "ID");
    return new Schema(
            "generated keys under natural ones",
            """
            CREATE TABLE H (ID NUMBER(9) GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
              CODE NUMBER(3) UNIQUE, A NUMBER(3) CHECK (A < 9))/
            CREATE TABLE L (ID NUMBER(9) GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY,
              HID INTEGER REFERENCES H (ID), N NUMBER(3), B NUMBER(3) CHECK (B < 9),
              UNIQUE (HID, N))/
            CREATE TABLE G (ID NUMBER(9) GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
              LID INTEGER REFERENCES L (ID), B NUMBER(3))
            """)
        .root(new Shape("H").generatedId().key("CODE", 8).column("A", 9).child(line.child(part)))
        .set("keyColumns", "CODE, L.N")
        .childTables("L", "G")
        .contents(
            "SELECT CODE, A FROM H",
            "SELECT CODE, N, B FROM L LEFT JOIN H ON H.ID = HID",
            "SELECT CODE, N, G.B FROM G LEFT JOIN L ON L.ID = LID LEFT JOIN H ON H.ID = HID");
  }

  private static Schema sequence() {
    Shape line = new Shape("L").key("N", 3).column("B", 9).link("HID", "ID");
    return new Schema(
            "a sequence and no foreign key",
            """
            CREATE SEQUENCE H_SEQ/
            CREATE TABLE H (ID NUMBER(9) NOT NULL, CODE NUMBER(3) UNIQUE, A NUMBER(3), BODY CLOB)/
            CREATE TABLE L (HID NUMBER(9), N NUMBER(3), B NUMBER(3) CHECK (B < 9))
            """)
        .root(
            new Shape("H")
                .idFrom("H_SEQ")
                .key("CODE", 8)
                .column("A", 3)
                .column("BODY", 2)
                .child(line))
        .set("keyColumns", "CODE, L.N")
        .set("relations", "L(HID) -> H(ID)")
        .set("columnValues", "H.ID = H_SEQ.NEXTVAL")
        .childTables("L")
        .contents(
            "SELECT CODE, A, BODY FROM H", "SELECT CODE, N, B FROM L LEFT JOIN H ON H.ID = HID");
  }

  private static Schema keyFromATrigger() {
    Shape line = new Shape("L").key("N", 3).column("B", 9).link("HID", "ID");
    return new Schema(
            "a key that a trigger fills",
            """
            CREATE SEQUENCE H_SEQ/
            CREATE TABLE H (ID NUMBER(9) PRIMARY KEY, CODE NUMBER(3) UNIQUE, A NUMBER(3) UNIQUE)/
            CREATE TABLE L (HID NUMBER(9) REFERENCES H (ID), N NUMBER(3), B NUMBER(3),
              PRIMARY KEY (HID, N))/
            CREATE TRIGGER H_ID BEFORE INSERT ON H FOR EACH ROW
            BEGIN SELECT H_SEQ.NEXTVAL INTO :NEW.ID FROM DUAL; END;
            """)
        .root(new Shape("H").generatedId().key("CODE", 8).column("A", 8).child(line))
        .set("keyColumns", "CODE")
        .childTables("L")
        .contents("SELECT CODE, A FROM H", "SELECT CODE, N, B FROM L LEFT JOIN H ON H.ID = HID");
  }
}
