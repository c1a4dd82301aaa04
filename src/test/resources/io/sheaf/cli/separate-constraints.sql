prompt Creating the tables
create sequence LINE_SEQ start with 207 maxvalue 999999999999999999999999999 nocycle cache 20 noorder;

create table PO_HEADERS
(
  id         NUMBER(10) generated always as identity (start with 41 maxvalue 9999999999999999999999999999 nokeep noscale),
  po_number  VARCHAR2(8 BYTE) not null,
  status     VARCHAR2(30 BYTE) default 'NOT NULL ENABLE, (',
  org_id     INTEGER,
  cache      CHAR(1),
  disable    CHAR(1)
)
tablespace USERS
  pctfree 10
  storage
  (
    initial 64K
    maxextents unlimited
  )
NOCACHE
MONITORING;

create table PO_LINES
(
  line_id NUMBER default LINE_SEQ.nextval,
  po_id   NUMBER(10),
  qty     NUMBER(5),
  twice   NUMBER generated always as (qty * 2)
)
tablespace USERS;

alter table PO_HEADERS
  add constraint PO_HEADERS_PK primary key (ID)
  using index
  tablespace USERS
  pctfree 10;

ALTER TABLE PO_LINES ADD (
  CONSTRAINT PO_LINES_PK PRIMARY KEY (LINE_ID) USING INDEX PO_LINES_PK ENABLE VALIDATE,
  CONSTRAINT QTY_POSITIVE CHECK (QTY >= 1) ENABLE VALIDATE,
  CONSTRAINT PO_LINES_FK FOREIGN KEY (PO_ID) REFERENCES PO_HEADERS (ID) ENABLE VALIDATE);
