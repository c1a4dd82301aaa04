package io.sheaf.write.execute;

import static java.util.Objects.requireNonNull;

import io.sheaf.check.Description;
import io.sheaf.database.RowFinder;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.sql.BoundSql;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.plan.Command;
import io.sheaf.write.plan.Command.Kind;
import io.sheaf.write.plan.RowAction;
import io.sheaf.write.plan.RowQueries;
import io.sheaf.write.plan.RowSql;
import io.sheaf.write.plan.Statements;
import java.util.Collections;
import java.util.List;

/** Lists what {@link BatchRunner} can send for a batch, whatever rows turn out to be stored. */
final class BatchSql {
  private final Dialect dialect;
  private final Statements statements;
  private final Description description;

  BatchSql(Dialect dialect, Description description) {
    this.dialect = dialect;
    statements = new Statements(dialect);
    this.description = description;
  }

  void add(Command command, List<RowAction> actions) {
    if (command.kind.deletesChildren()) {
      addChildDeletes(command, actions.get(0).row.root().target);
    } else if (command.kind == Kind.LOCK) {
      description.statement(byKey(command).locking().sql());
    } else {
      if (command.inserts()) {
        command
            .target
            .sequences()
            .forEach(sequence -> description.statement(dialect.sequenceValues(sequence)));
      }
      Statements.ForRows sql = statements.of(command, actions);
      addChanges(command, sql);
      if (command.kind != Kind.INSERT) {
        addReads(command, sql);
      }
    }
  }

  private void addChanges(Command command, Statements.ForRows sql) {
    if (command.kind == Kind.INSERT || command.kind == Kind.INSERT_IF_NEW) {
      description.insert(requireNonNull(sql.to(Kind.INSERT)).text, command.fetched);
      return;
    }
    BoundSql change = sql.to(command.kind == Kind.UPDATE_OR_INSERT ? Kind.UPDATE : command.kind);
    if (change != null) {
      description.statement(change.text);
    }
    TargetTable target = command.target;
    if (command.kind == Kind.UPDATE_OR_INSERT) {
      description.statement(requireNonNull(sql.to(Kind.INSERT)).text);
    }
    if (command.inserts() && target.relation != null && target.triggerMaySetKey()) {
      description.insert(requireNonNull(sql.to(Kind.INSERT)).text, target.ownKey);
    }
  }

  private void addReads(Command command, Statements.ForRows sql) {
    TargetTable target = command.target;
    boolean respells = target.relation != null && RowQueries.link(target, dialect).isPadded();
    boolean readsBack =
        command.kind == Kind.INSERT_IF_NEW
            || !command.fetched.isEmpty()
            || !target.isUnique(target.match)
            || target.triggerMaySetKey();
    if (respells || (readsBack && command.kind != Kind.DELETE)) {
      description.statement(byKey(command).sql());
    }
    boolean updates = command.kind == Kind.UPDATE || command.kind == Kind.UPDATE_OR_INSERT;
    if (command.locks || (updates && (target.version != null || sql.to(Kind.UPDATE) == null))) {
      description.statement(byKey(command).locking().sql());
    }
  }

  private RowFinder.Query byKey(Command command) {
    return RowQueries.byKey(command.target, command.fetched, dialect);
  }

  private void addChildDeletes(Command command, TargetTable root) {
    TargetTable child = command.target;
    if (command.kind == Kind.CLEAR) {
      addClear(child, root);
      return;
    }
    description.statement(RowQueries.toPrune(child, root, dialect).sql());
    if (!child.textMatch.isEmpty()) {
      description.statement(RowQueries.byKey(child, Collections.emptyList(), dialect).sql());
    }
    root.childrenOf(child).forEach(below -> addClear(below, root));
    description.statement(RowSql.deleteStored(dialect, child, Collections.emptyList()).text);
  }

  private void addClear(TargetTable head, TargetTable root) {
    for (TargetTable table : root.familyOf(head)) {
      if (!root.childrenOf(table).isEmpty()) {
        description.statement(RowQueries.toClear(table, root, dialect).sql());
      }
      description.statement(RowSql.clear(dialect, requireNonNull(table.relation)).text);
    }
  }
}
