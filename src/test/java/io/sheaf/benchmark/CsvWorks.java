package io.sheaf.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.sheaf.engine.OperationKind;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** BATCH on invoice lines as CSV, whose invoices are interleaved. */
final class CsvWorks {
  private static final String HEADER = "Invoice,Vendor,Date,Line,Item,Amount\n";
  private static final String[] NAMES = HEADER.trim().split(",", -1);
  private static final int LINE = 3;
  private static final int INVOICES = 10_000;
  private static final Pattern ITEM = Pattern.compile("Part \\d+");

  private CsvWorks() {}

  /** A document for each row, as a Split step or a queue gives them. */
  static Comparison oneRowEach(String work, int documents, double target) {
    Map<String, String> csv = Map.of("inputFormat", "CSV", "key", "Invoice");
    return new Comparison(
        work,
        sheaf("Sheaf", csv, documents, documents(documents, row -> HEADER + line(row))),
        sheaf(
            "Sheaf on JSON",
            Map.of("key", "Invoice"),
            documents,
            documents(documents, CsvWorks::object)),
        target);
  }

  static Comparison nestedAndSorted(String work, int rows, double target) {
    String lines = IntStream.range(0, rows).mapToObj(CsvWorks::line).collect(Collectors.joining());
    byte[] file = (HEADER + lines).getBytes(UTF_8);
    Map<String, String> fields =
        Map.of(
            "inputFormat",
            "CSV",
            "outputFormat",
            "JSON",
            "key",
            "Invoice",
            "parentFields",
            "Vendor, Date",
            "childField",
            "lines",
            "sortBy",
            "Line");
    return new Comparison(
        work,
        sheaf("Sheaf", fields, rows, List.of(file)),
        new Side("splitting lines into a map", rows, () -> byHand(file)),
        target);
  }

  private static Side sheaf(
      String name, Map<String, String> fields, int rows, List<byte[]> documents) {
    return new Side(
        name,
        rows,
        () -> {
          ByteArrayOutputStream outputs = new ByteArrayOutputStream();
          SheafRun.run(
              OperationKind.BATCH,
              "documents",
              fields,
              documents.size(),
              number -> new ByteArrayInputStream(documents.get(number)),
              outputs);
          return () -> itemsInOrder(outputs);
        });
  }

  private static Side.Digest byHand(byte[] file) throws IOException {
    Map<String, List<String[]>> invoices = new LinkedHashMap<>();
    new BufferedReader(new InputStreamReader(new ByteArrayInputStream(file), UTF_8))
        .lines()
        .skip(1)
        .map(line -> line.split(",", -1))
        .forEach(cells -> invoices.computeIfAbsent(cells[0], key -> new ArrayList<>()).add(cells));
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    try (JsonGenerator json = new JsonFactory().createGenerator(output)) {
      json.writeStartArray();
      for (List<String[]> lines : invoices.values()) {
        lines.sort(Comparator.comparingInt(cells -> Integer.parseInt(cells[LINE])));
        json.writeStartObject();
        writeFields(json, lines.get(0), 0, LINE);
        json.writeArrayFieldStart("lines");
        for (String[] cells : lines) {
          json.writeStartObject();
          writeFields(json, cells, LINE, NAMES.length);
          json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
      }
      json.writeEndArray();
    }
    return () -> itemsInOrder(output);
  }

  private static void writeFields(JsonGenerator json, String[] cells, int from, int to)
      throws IOException {
    for (int i = from; i < to; i++) {
      json.writeStringField(NAMES[i], cells[i]);
    }
  }

  /** Each row has an item of its own, so this shows rows that are lost or misplaced. */
  private static String itemsInOrder(ByteArrayOutputStream output) {
    List<String> items =
        ITEM.matcher(output.toString(UTF_8)).results().map(item -> item.group()).toList();
    return items.size() + " items, hash " + items.hashCode();
  }

  private static List<byte[]> documents(int count, IntFunction<String> text) {
    return IntStream.range(0, count).mapToObj(row -> text.apply(row).getBytes(UTF_8)).toList();
  }

  private static String[] cells(int row) {
    int invoice = row % INVOICES;
    return new String[] {
      "INV-" + invoice,
      "Vendor " + invoice % 97,
      "2026-03-" + (10 + invoice % 19),
      Integer.toString(1 + row / INVOICES * 37 % 101),
      "Part " + row,
      row % 9973 + "." + (10 + row % 89)
    };
  }

  private static String line(int row) {
    return String.join(",", cells(row)) + "\n";
  }

  private static String object(int row) {
    String[] cells = cells(row);
    return IntStream.range(0, NAMES.length)
        .mapToObj(i -> '"' + NAMES[i] + "\":\"" + cells[i] + '"')
        .collect(Collectors.joining(",", "{", "}"));
  }
}
