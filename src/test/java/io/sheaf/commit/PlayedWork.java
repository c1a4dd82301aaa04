package io.sheaf.commit;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.check.Description;
import io.sheaf.commit.result.ResultForm;
import io.sheaf.commit.work.Packing;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.commit.work.RunFailure;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import io.sheaf.value.DecimalMark;
import io.sheaf.value.NumberParser;
import java.io.IOException;
import java.util.List;

/** Work whose record is one number, and whose running a test plays itself. */
abstract class PlayedWork implements RecordWork<Integer> {
  @Override
  public Integer plan(PlannedRecord<Integer> record, JsonParser json)
      throws IOException, Rejection {
    record.addRow(0);
    json.nextFieldName();
    if (json.nextToken() != JsonToken.VALUE_NUMBER_INT) {
      throw new Rejection(ErrorCode.INVALID_VALUE, "Send a number.");
    }
    return json.getIntValue();
  }

  @Override
  public void run(List<PlannedRecord<Integer>> records, Packing packing) throws RunFailure {
    throw new AssertionError("Nothing is to run.");
  }

  @Override
  public NumberParser numbers() {
    return new NumberParser(DecimalMark.AUTO);
  }

  @Override
  public boolean takesEmptyDocument() {
    return false;
  }

  @Override
  public boolean canPlanAhead() {
    return false;
  }

  @Override
  public Guard guard() {
    return Guard.TRANSACTION;
  }

  @Override
  public boolean allowsSearch() {
    return false;
  }

  @Override
  public boolean isOneStatement(Integer plan) {
    return true;
  }

  @Override
  public boolean hasDeferredConstraint() {
    return false;
  }

  @Override
  public void report(PlannedRecord<Integer> record) {}

  @Override
  public ResultForm resultForm() {
    return ResultForm.OUTPUTS;
  }

  @Override
  public void describe(List<PlannedRecord<Integer>> records, Description description) {
    throw new UnsupportedOperationException();
  }
}
