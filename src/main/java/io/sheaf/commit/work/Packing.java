package io.sheaf.commit.work;

/** How freely the statements of a run may be packed into batches. */
public enum Packing {
  REORDERED,
  INPUT_ORDER,
  ONE_BY_ONE
}
