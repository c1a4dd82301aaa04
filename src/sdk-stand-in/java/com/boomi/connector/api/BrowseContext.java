package com.boomi.connector.api;

public interface BrowseContext extends ConnectorContext {
  OperationType getOperationType();

  String getCustomOperationType();

  PropertyMap getOperationProperties();
}
