package com.boomi.connector.api.listen;

import com.boomi.connector.api.Connector;
import com.boomi.connector.api.ConnectorContext;
import com.boomi.connector.api.OperationContext;

public interface ListenConnector<M extends ListenManager> extends Connector {
  ListenOperation<M> createListenOperation(OperationContext context);

  M createListenManager(ConnectorContext context);
}
