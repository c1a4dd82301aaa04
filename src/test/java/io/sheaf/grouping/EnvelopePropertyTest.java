package io.sheaf.grouping;

import static io.sheaf.grouping.Steps.batch;
import static io.sheaf.grouping.Steps.json;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.format.Envelope;
import io.sheaf.grouping.settings.GroupingFields.Packing;
import io.sheaf.operation.Status;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Payload;
import io.sheaf.testing.Step;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.xml.sax.InputSource;

/** Random requests of orders of lines, against a model in which each line has its own envelope. */
class EnvelopePropertyTest {
  private static final List<String> NOTES = List.of("", "", "é", "a longer note, {with} [marks]");

  /** The notes before and after the children of the request or of an order; empty for none. */
  private record Around(String before, String after) {
    static Around any(Random random, int choices) {
      return new Around(NOTES.get(random.nextInt(choices)), NOTES.get(random.nextInt(choices)));
    }
  }

  private record Line(Around request, Around order, String key, int rank, int id) {
    List<Around> envelope() {
      return List.of(request, order);
    }
  }

  private record Model(boolean xml, Envelope envelope, boolean keyed, String order) {
    Step step() {
      String prefix = xml ? "@" : "";
      return batch(xml ? "XML" : "JSON", keyed ? prefix + "k" : "")
          .set("recordPath", xml ? "request/order/line" : "order/line")
          .set("envelope", envelope)
          .set("sortBy", order.isEmpty() ? "" : prefix + "s")
          .set("keep", order);
    }

    String line(Line line) {
      String form = xml ? "<line k='%s' s='%d'>id%d_</line>" : "{'k':'%s','s':%d,'v':'id%d_'}";
      return json(form).formatted(line.key, line.rank, line.id);
    }

    /** An element or an object, with some white space between its parts. */
    String parent(String name, Around around, List<String> children, String space) {
      String inside =
          xml
              ? String.join(space, children)
              : json("'%s':[%s]")
                  .formatted(
                      name.equals("request") ? "order" : "line",
                      String.join("," + space, children));
      String parts =
          Stream.of(note("a", around.before), inside, note("z", around.after))
              .filter(part -> !part.isEmpty())
              .collect(Collectors.joining(xml ? space : "," + space, space, space));
      return xml ? "<" + name + ">" + parts + "</" + name + ">" : "{" + parts + "}";
    }

    private String note(String name, String text) {
      return text.isEmpty()
          ? ""
          : json(xml ? "<%1$s><n>%2$s</n></%1$s>" : "'%s':{'n':['%s']}").formatted(name, text);
    }

    String output(List<List<Line>> groups) {
      Line first = groups.get(0).get(0);
      List<String> lines = groups.stream().flatMap(List::stream).map(this::line).toList();
      String order = parent("order", first.order, lines, "");
      return (xml ? XmlGroupingTest.DECLARATION : "")
          + parent("request", first.request, List.of(order), "");
    }

    List<List<Line>> groups(List<Line> lines) {
      Function<Line, Object> key = keyed ? Line::key : Line::id;
      return List.copyOf(
          lines.stream()
              .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
              .values());
    }

    Object kind(Line line) {
      return envelope == Envelope.KEEP ? line.envelope() : "any";
    }

    boolean conflicts(List<Line> lines) {
      return groups(lines).stream()
          .anyMatch(group -> group.stream().map(this::kind).distinct().count() > 1);
    }

    List<Line> kept(List<Line> group) {
      List<Line> lines =
          order.isEmpty()
              ? group
              : group.stream().sorted(Comparator.comparing(Line::rank)).toList();
      return order.equals("LAST") ? List.of(lines.get(lines.size() - 1)) : lines;
    }
  }

  private record Limits(Model model, int records, int bytes) {
    boolean allow(List<List<Line>> groups) {
      return groups.stream().mapToInt(List::size).sum() <= records
          && model.output(groups).getBytes(StandardCharsets.UTF_8).length <= bytes;
    }
  }

  @Property(tries = 500, seed = "2511")
  void outputsAreThoseOfLinesThatEachCarryTheirEnvelope(@ForAll long seed, @ForAll Packing packing)
      throws Exception {
    Random random = new Random(seed);
    boolean keyed = random.nextInt(4) > 0;
    Model model =
        new Model(
            random.nextBoolean(),
            random.nextBoolean() ? Envelope.KEEP : Envelope.FIRST,
            keyed,
            List.of("", "ALL", "LAST").get(keyed ? random.nextInt(3) : 0));
    Limits limits = new Limits(model, 1 + random.nextInt(12), 100 + random.nextInt(600));
    List<String> documents = new ArrayList<>();
    List<Status> statuses = new ArrayList<>();
    List<Line> accepted = new ArrayList<>();
    for (int left = random.nextInt(10); left > 0; left--) {
      List<Line> lines = new ArrayList<>(accepted);
      boolean broken = random.nextInt(8) == 0;
      documents.add(request(model, random, lines) + (broken ? "<" : ""));
      boolean rejected = broken || model.conflicts(lines);
      statuses.add(rejected ? Status.REJECTED : Status.OK);
      accepted = rejected ? accepted : lines;
    }

    Outcome outcome =
        model
            .step()
            .set("packing", packing)
            .set("maxRecords", limits.records)
            .set("maxBytes", limits.bytes)
            .run(documents);

    assertThat(outcome.statuses()).isEqualTo(statuses);
    List<List<Line>> groups = model.groups(accepted).stream().map(model::kept).toList();
    List<List<Line>> putOut = new ArrayList<>();
    for (Payload output : outcome.outputs()) {
      List<List<Line>> own =
          groups.stream()
              .filter(group -> output.text().contains("id" + group.get(0).id + "_"))
              .toList();
      assertThat(output.text()).isEqualTo(model.output(own));
      assertThat(own.stream().map(group -> model.kind(group.get(0))).distinct()).hasSize(1);
      assertThat(output.tracked()).containsEntry("oversize", "" + !limits.allow(own));
      assertThat(own.size() == 1 || limits.allow(own)).isTrue();
      assertThat(model.xml ? parsedXml(output.text()) : output.json()).isNotNull();
      putOut.addAll(own);
    }
    assertThat(putOut).containsExactlyInAnyOrderElementsOf(groups);
    if (packing == Packing.IN_ORDER) {
      assertThat(outcome.texts())
          .isEqualTo(inOrder(groups, limits).stream().map(model::output).toList());
    }
  }

  private static List<List<List<Line>>> inOrder(List<List<Line>> groups, Limits limits) {
    List<List<List<Line>>> batches = new ArrayList<>();
    Map<Object, List<List<Line>>> open = new HashMap<>();
    for (List<Line> group : groups) {
      Object kind = limits.model.kind(group.get(0));
      List<List<Line>> batch = open.get(kind);
      if (batch == null
          || !limits.allow(Stream.concat(batch.stream(), Stream.of(group)).toList())) {
        batch = new ArrayList<>();
        batches.add(batch);
        open.put(kind, batch);
      }
      batch.add(group);
    }
    return batches;
  }

  /** Makes a document, and adds its lines to a list. */
  private static String request(Model model, Random random, List<Line> all) {
    int choices = 2 + random.nextInt(3);
    String space = random.nextBoolean() ? "" : "\n  ";
    Around request = Around.any(random, choices);
    List<String> orders = new ArrayList<>();
    for (int left = 1 + random.nextInt(3); left > 0; left--) {
      Around order = Around.any(random, choices);
      List<String> lines = new ArrayList<>();
      // An XML order that has only notes would look like a misspelt Record Path.
      for (int count = orders.isEmpty() ? 1 + random.nextInt(3) : random.nextInt(4);
          count > 0;
          count--) {
        String key =
            "k"
                + random.nextInt(4)
                + (random.nextInt(3) == 0 ? "" : List.of(request, order).hashCode());
        all.add(new Line(request, order, key, random.nextInt(4), all.size()));
        lines.add(model.line(all.get(all.size() - 1)));
      }
      orders.add(model.parent("order", order, lines, space));
    }
    return model.parent("request", request, orders, space);
  }

  private static Object parsedXml(String text) throws Exception {
    return DocumentBuilderFactory.newDefaultNSInstance()
        .newDocumentBuilder()
        .parse(new InputSource(new StringReader(text)));
  }
}
