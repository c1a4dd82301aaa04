package io.sheaf.benchmark;

import io.sheaf.testing.Product;
import io.sheaf.testing.TestDatabase;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Runs Sheaf beside its baselines and prints a table. */
public final class Benchmark {
  /** Builds a comparison, with its data, only when its turn comes. */
  private interface Work {
    Comparison named(String name) throws Exception;
  }

  private final Map<String, Work> works = new LinkedHashMap<>();

  private Benchmark() {}

  public static void main(String[] patterns) throws Exception {
    try (TestDatabase database = Product.underTest().get(0).open();
        DelayProxy proxy = new DelayProxy(url(database));
        BatchWorks batch = new BatchWorks()) {
      Benchmark benchmark = new Benchmark();
      Link direct = new Link(database, url(database), false);
      Link far = new Link(database, proxy.url(), true);
      benchmark.addWrites(direct);
      benchmark.addWritesFarAway(far);
      benchmark.addReads(direct, far);
      benchmark.addLargeWorks(new FlatWorks(direct, 6, 0), batch);
      System.out.printf(
          "%s, Java %s, %d cores, %d MB heap%n%n",
          database,
          Runtime.version(),
          Runtime.getRuntime().availableProcessors(),
          Runtime.getRuntime().maxMemory() >> 20);
      benchmark.run(List.of(patterns));
    }
  }

  private static String url(TestDatabase database) {
    return (String) database.untappedConnectionFields().get("url");
  }

  private void addWrites(Link link) {
    FlatWorks narrow = new FlatWorks(link, 3, 0);
    FlatWorks flat = new FlatWorks(link, 6, 0);
    FlatWorks sparse = new FlatWorks(link, 60, 20);
    ShortWorks small = new ShortWorks(link);
    works.put("10,000 inserts, 3 columns", name -> narrow.inserts(name, 10_000, 0.85));
    works.put("100,000 inserts, 6 columns", name -> flat.inserts(name, 100_000, 0.95));
    works.put("20,000 inserts, dates and numbers as text", name -> small.texts(name, 20_000));
    works.put("10,000 updates", name -> small.updates(name, 10_000));
    works.put("20,000 upserts, 6 columns", name -> flat.upserts(name, 20_000, 0.85));
    works.put("10,000 sparse inserts", name -> sparse.inserts(name, 10_000, 0.85));
    works.put("10,000 sparse upserts", name -> sparse.upserts(name, 10_000, 0.85));
    works.put(
        "10,000 sparse upserts, 30% repeating a key", name -> sparse.repeats(name, 10_000, 0.7));
    works.put(
        "5,000 orders of 5 lines, generated keys",
        name -> new OrderWorks(link, false).inserts(name));
    works.put(
        "5,000 orders, an audit trigger on the header",
        name -> new OrderWorks(link, true).inserts(name));
    works.put(
        "5,000 orders deleted with their lines", name -> new StoredOrderWorks(link).deletes(name));
    works.put("5,000 orders under SYNC", name -> new StoredOrderWorks(link).sync(name));
    works.put("20,000 versioned upserts, 10% deletes", name -> flat.changeFeed(name, 20_000, 0.6));
    works.put("20,000 inserts with receipts", name -> flat.receipts(name, 20_000, 0.45));
    works.put("20,000 inserts, 1% bad", name -> flat.againstSingleCommits(name, 20_000, 0.01, 8));
    works.put("RECORD, 4 documents of 5,000, 1% bad", name -> flat.byRecord(name, 20_000, 8));
    works.put(
        "10,000 inserts, 3 columns, 50% bad",
        name -> narrow.againstSingleCommits(name, 10_000, 0.5, 0.95));
    works.put("100 calls of 100 inserts, no pool", name -> narrow.smallCalls(name, 100, 100, 0.5));
    works.put("5,000 calls of one document, pooled", name -> narrow.oneACall(name, 5_000, 0.4));
    works.put("5,000 procedure calls", name -> new CallWorks(link).calls(name));
  }

  private void addWritesFarAway(Link far) {
    FlatWorks flat = new FlatWorks(far, 6, 0);
    works.put(
        far.name("2,000 clean inserts"), name -> flat.againstSingleCommits(name, 2_000, 0, 50));
    works.put(
        far.name("2,000 inserts, 1% bad"), name -> flat.againstSingleCommits(name, 2_000, 0.01, 0));
  }

  private void addReads(Link direct, Link far) {
    works.put(
        direct.name("look-up of 10,000 keys"),
        name -> new LookupWorks(direct).againstSingleQueries(name));
    works.put(
        far.name("look-up of 10,000 keys"),
        name -> new LookupWorks(far).againstSingleQueries(name));
    works.put(
        far.name("look-up of 10,000 keys in 2,000,000 rows"),
        name -> new LookupWorks(far).againstWholeTable(name));
    works.put("10,000 look-ups of one key, pooled", name -> new LookupWorks(direct).oneACall(name));
    works.put("2,000 Gets of one key, pooled", name -> new GetWorks(direct).oneACall(name));
    works.put("Get of 2,000 requests by key", name -> new GetWorks(direct).byKey(name, ""));
    works.put(
        "Get of 2,000 requests by key, with lines",
        name -> new GetWorks(direct).byKey(name, "GET_LINES"));
    works.put("Get of 300,000 flat rows", name -> new GetWorks(direct).flatRows(name));
    works.put(
        far.name("Get of 10,000 orders of 5 lines"),
        name -> new GetWorks(far).ordersWithLines(name));
    works.put("Listen, 100,000 orders of 5 lines", name -> new ListenWorks(direct).drain(name));
    works.put("Listen, 1,000 idle polls", name -> new ListenWorks(direct).idle(name));
  }

  private void addLargeWorks(FlatWorks flat, BatchWorks batch) {
    works.put("1,000,000 inserts", name -> flat.tenTimes(name, "PROFILE"));
    works.put("1,000,000 inserts in one transaction", name -> flat.tenTimes(name, "TRANSACTION"));
    works.put(
        "BATCH of 1 GB, 1 KB records", name -> batch.againstOnePass(name, 1_000_000, 1000, 0.6));
    works.put(
        "BATCH of 200 MB, 100-byte records",
        name -> batch.againstOnePass(name, 2_000_000, 100, 0.6));
    works.put(
        "BATCH of 50,000 one-row CSV documents", name -> CsvWorks.oneRowEach(name, 50_000, 0.55));
    works.put(
        "BATCH of 200,000 CSV rows, nested and sorted",
        name -> CsvWorks.nestedAndSorted(name, 200_000, 0.45));
    works.put("BATCH of 300 MB, nested", name -> batch.nested(name, 300_000));
    works.put("BATCH of 300 MB, sorted", name -> batch.sorted(name, 300_000));
    works.put(
        "BATCH of one group of 1,000,000, sorted", name -> batch.sortedInOneGroup(name, 1_000_000));
    works.put("BATCH of 1 GB, against 100 MB", batch::tenTimes);
    works.put("BATCH of 1 GB, JSON envelope kept", name -> batch.jsonEnvelope(name, 1_000_000));
    works.put("BATCH of 200 MB, XML envelope kept", name -> batch.xmlEnvelope(name, 200_000));
    works.put("BATCH of 50,000 XML documents", name -> BatchWorks.smallXmlDocuments(name, 50_000));
  }

  private void run(List<String> patterns) throws Exception {
    System.out.println(Comparison.HEADER);
    for (Map.Entry<String, Work> work : works.entrySet()) {
      if (patterns.isEmpty()
          || patterns.stream()
              .anyMatch(text -> Pattern.compile(text).matcher(work.getKey()).find())) {
        System.out.println(work.getValue().named(work.getKey()).measure());
      }
    }
  }
}
