package com.boomi.connector.api;

public enum OperationType {
  EXECUTE,
  LISTEN
}
