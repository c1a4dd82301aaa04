package io.sheaf.grouping;

/** One for GROUP, several for BATCH. A lone group that is nested needs no array around it. */
enum GroupsPerOutput {
  ONE,
  SEVERAL
}
