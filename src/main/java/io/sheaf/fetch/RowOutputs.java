package io.sheaf.fetch;

import io.sheaf.operation.Output;
import io.sheaf.operation.Settings;
import io.sheaf.operation.TrackedProperty;
import io.sheaf.profile.Schemas;
import io.sheaf.value.FetchedDates;
import io.sheaf.value.ValueFields;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NoSuchElementException;

/** Makes documents of fetched rows, as Records Per Document says. */
public final class RowOutputs {
  private final boolean asArrays;
  private final long rowsEach;
  private final FetchedDates dates;

  public RowOutputs(Settings settings) {
    long records = settings.get(FetchFields.RECORDS_PER_DOCUMENT);
    asArrays = records != 1;
    rowsEach = records == 0 ? Long.MAX_VALUE : records;
    dates = settings.get(ValueFields.FETCHED_DATES);
  }

  /** The JSON Schema of an output. */
  public String profile(RowShape shape) {
    return Schemas.document(shape.schema(dates), asArrays);
  }

  /** How many outputs a group gives. */
  public long count(RowGroup group) {
    return group.rows() == 0 ? 0 : (group.rows() - 1) / rowsEach + 1;
  }

  /** A group's outputs, which can be written until the fetched rows are cleared. */
  public Iterator<Output> of(
      RowGroup group, RowShape shape, FetchedRows fetched, Map<String, String> properties) {
    long total = count(group);
    String totalText = Long.toString(total);
    return new Iterator<Output>() {
      private long given;
      private long first = group.first;

      @Override
      public boolean hasNext() {
        return given < total;
      }

      @Override
      public Output next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        first = given == 0 ? first : fetched.skip(first, rowsEach);
        long rows = Math.min(rowsEach, group.rows() - given * rowsEach);
        given++;
        Map<String, String> tracked = new LinkedHashMap<>(4);
        tracked.put(TrackedProperty.RECORD_COUNT.id(), Long.toString(rows));
        tracked.put(TrackedProperty.BATCH_NUMBER.id(), Long.toString(given));
        tracked.put(TrackedProperty.BATCH_TOTAL.id(), totalText);
        return new Output(content(first, shape, fetched), properties, tracked);
      }
    };
  }

  private Output.Content content(long first, RowShape shape, FetchedRows fetched) {
    return out -> {
      if (asArrays) {
        out.write('[');
      }
      fetched.write(first, rowsEach, shape, 0, out);
      if (asArrays) {
        out.write(']');
      }
    };
  }
}
