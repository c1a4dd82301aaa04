package io.sheaf.database;

import io.sheaf.database.catalog.CatalogAnswers;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;

/**
 * What the executions of one account have read of their catalogs, with or without a pool. The least
 * recently used go when there is too much.
 */
final class KeptCatalogs {
  /** In watched objects, of which a table that is written counts about three. */
  static final int MOST = 2000;

  private final Map<List<Object>, CatalogAnswers> kept = new LinkedHashMap<>();
  private int size;

  static KeptCatalogs of(ConcurrentMap<Object, Object> accountCache) {
    return (KeptCatalogs)
        accountCache.computeIfAbsent(KeptCatalogs.class, unused -> new KeptCatalogs());
  }

  synchronized @Nullable CatalogAnswers get(List<Object> key) {
    return kept.get(key);
  }

  /** Null forgets what was kept. */
  synchronized void put(List<Object> key, @Nullable CatalogAnswers answers) {
    CatalogAnswers former = kept.remove(key);
    size -= former == null ? 0 : former.size();
    if (answers != null) {
      kept.put(key, answers);
      size += answers.size();
    }
    for (Iterator<CatalogAnswers> oldestFirst = kept.values().iterator(); size > MOST; ) {
      size -= oldestFirst.next().size();
      oldestFirst.remove();
    }
  }
}
