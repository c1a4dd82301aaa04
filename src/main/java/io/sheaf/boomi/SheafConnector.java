package io.sheaf.boomi;

import com.boomi.connector.api.AtomContext;
import com.boomi.connector.api.BrowseContext;
import com.boomi.connector.api.Browser;
import com.boomi.connector.api.ConnectorContext;
import com.boomi.connector.api.Operation;
import com.boomi.connector.api.OperationContext;
import com.boomi.connector.api.listen.ListenConnector;
import com.boomi.connector.api.listen.ListenManager;
import com.boomi.connector.api.listen.ListenOperation;

/** Boomi's way in. One instance serves all accounts and threads, so it holds no state. */
public final class SheafConnector implements ListenConnector<ListenManager> {
  @Override
  public void initialize(AtomContext context) {}

  @Override
  public Browser createBrowser(BrowseContext context) {
    return new SheafBrowser(new Components(context));
  }

  @Override
  public Operation createOperation(OperationContext context) {
    return new SheafOperation(new Components(context), context.getObjectTypeId());
  }

  @Override
  public ListenOperation<ListenManager> createListenOperation(OperationContext context) {
    return new SheafListener(new Components(context), context.getObjectTypeId());
  }

  @Override
  public ListenManager createListenManager(ConnectorContext context) {
    return new SheafListener.NothingShared();
  }
}
