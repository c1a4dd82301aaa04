CREATE TABLE CUSTOMERS (
  CUSTOMER_ID NUMBER(15) GENERATED ALWAYS AS IDENTITY (START WITH 7001) PRIMARY KEY,
  ORG_ID NUMBER(15) NOT NULL,
  PARTY_NAME VARCHAR2(360) NOT NULL,
  COUNTRY CHAR(2) NOT NULL
);

-- Stands in for an ERP system's API. H2's routines are written in Java.
CREATE ALIAS CREATE_CUSTOMER AS $$
long createCustomer(Connection connection, double apiVersion, long org, String name, String country)
    throws SQLException {
  if (apiVersion != 1.0 || country == null || country.length() != 2) {
    return 0;
  }
  try (PreparedStatement insert = connection.prepareStatement("SELECT CUSTOMER_ID FROM FINAL TABLE"
      + " (INSERT INTO CUSTOMERS (ORG_ID, PARTY_NAME, COUNTRY) VALUES (?, ?, ?))")) {
    insert.setLong(1, org);
    insert.setString(2, name);
    insert.setString(3, country);
    try (ResultSet row = insert.executeQuery()) {
      row.next();
      return row.getLong(1);
    }
  }
}
$$;
