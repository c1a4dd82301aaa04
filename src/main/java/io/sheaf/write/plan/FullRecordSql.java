package io.sheaf.write.plan;

import io.sheaf.database.RowFinder;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.sql.BoundSql;
import io.sheaf.relation.Relation;
import io.sheaf.write.input.Row;
import io.sheaf.write.mapping.ColumnValue;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.plan.Command.Kind;
import io.sheaf.write.settings.WriteFields.ChildMode;
import io.sheaf.write.settings.WriteKind;
import io.sheaf.write.settings.WriteSettings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The statements that a record with every field can lead to. Queries are shown for one key. */
public final class FullRecordSql {
  private final WriteSettings settings;
  private final Dialect dialect;
  private final Set<String> texts = new LinkedHashSet<>();

  private FullRecordSql(WriteSettings settings, Dialect dialect) {
    this.settings = settings;
    this.dialect = dialect;
  }

  /** For the tables of a family, whose root comes first. */
  public static Set<String> of(List<TargetTable> family, WriteSettings settings, Dialect dialect) {
    FullRecordSql sql = new FullRecordSql(settings, dialect);
    TargetTable root = family.get(0);
    for (TargetTable target : family) {
      sql.addQueries(target, root);
      sql.addChanges(target, root);
    }
    return sql.texts;
  }

  private void addQueries(TargetTable target, TargetTable root) {
    List<Column> wanted = new ArrayList<>(target.generated);
    root.childrenOf(target).forEach(child -> wanted.addAll(child.takenFromParent));
    boolean isFound =
        target.relation == null
            ? settings.findsRows()
            : settings.kind != WriteKind.DELETE && settings.findsChildren();
    boolean isRead = !wanted.isEmpty() || target.version != null || settings.skipsExisting;
    if (isFound && isRead && !target.match.isEmpty()) {
      RowFinder.Query query = RowQueries.byKey(target, wanted, dialect);
      texts.add((settings.kind == WriteKind.INSERT ? query : query.locking()).sql());
    }
    if (target.relation != null && settings.childMode == ChildMode.SYNC) {
      texts.add(RowQueries.toPrune(target, root, dialect).sql());
    }
    if (target.relation != null
        && isCleared(target.relation, root)
        && !root.childrenOf(target).isEmpty()) {
      texts.add(RowQueries.toClear(target, root, dialect).sql());
    }
  }

  private void addChanges(TargetTable target, TargetTable root) {
    Relation relation = target.relation;
    boolean deletesByKey =
        settings.deleteWhen != null
            || (relation == null
                ? settings.kind == WriteKind.DELETE
                : settings.childMode == ChildMode.SYNC);
    if (relation != null && isCleared(relation, root)) {
      texts.add(RowSql.clear(dialect, relation).text);
    }
    if (deletesByKey && !target.match.isEmpty()) {
      texts.add(RowSql.deleteStored(dialect, target, Collections.emptyList()).text);
    }
    Kind kind =
        relation == null ? ActionPlanner.rootKind(settings) : ActionPlanner.childKind(settings);
    // A table without a key rejects the records that would have to find its rows.
    if (settings.kind != WriteKind.DELETE && (kind == Kind.INSERT || !target.match.isEmpty())) {
      addWrite(fullRow(target, kind), kind);
    }
  }

  /** Whether all of a parent's children can go at once. SYNC alone never deletes a root. */
  private boolean isCleared(Relation relation, TargetTable root) {
    boolean onlyPrunes =
        settings.kind != WriteKind.DELETE
            && settings.deleteWhen == null
            && settings.childMode == ChildMode.SYNC
            && relation.parent.equals(root.table)
            && !relation.isSelf();
    return settings.deletesRows() && !onlyPrunes;
  }

  private Row fullRow(TargetTable target, Kind kind) {
    Row row = new Row(target, null, "", -1);
    for (Column column : target.table.columns()) {
      ColumnValue value = target.columnValueOf(column);
      boolean isBound =
          value == null
              ? target.link.contains(column)
              : value.expression() == null && value.sequence() == null;
      if (isBound || target.fields(settings.kind).contains(column)) {
        row.give(column, null);
      }
      if (value != null && value.line.insertOnly && value.line.always && !kind.onlyInserts()) {
        row.keepForInsert(column);
      }
    }
    return row;
  }

  private void addWrite(Row row, Kind wanted) {
    Kind kind = new CommandCache(dialect).of(wanted, row, Collections.emptyList()).kind;
    if (kind != Kind.UPDATE) {
      row.target.sequences().forEach(sequence -> texts.add(dialect.sequenceValues(sequence)));
    }
    Statements.ForRows sql = new Statements(dialect).exactlyFor(row);
    List<Kind> steps =
        kind == Kind.UPDATE_OR_INSERT
            ? Arrays.asList(Kind.UPDATE, Kind.INSERT)
            : Collections.singletonList(kind.onlyInserts() ? Kind.INSERT : kind);
    for (Kind step : steps) {
      BoundSql statement = sql.to(step);
      if (statement != null) {
        texts.add(statement.text);
      }
    }
  }
}
