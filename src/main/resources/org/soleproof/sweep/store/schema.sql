-- Versions 1 and 2 of a sweep's store, which docs/sweeps.md describes.
CREATE TABLE sweep (
  name TEXT NOT NULL,
  author TEXT NOT NULL,
  source TEXT NOT NULL,
  symmetry TEXT NOT NULL,
  counting INTEGER NOT NULL,
  take_apart INTEGER NOT NULL
);
CREATE TABLE board (
  board INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  design TEXT NOT NULL
);
CREATE TABLE plan (
  board INTEGER PRIMARY KEY REFERENCES board,
  method TEXT NOT NULL,
  range_size INTEGER NOT NULL,
  slices INTEGER NOT NULL,
  work INTEGER NOT NULL
);
CREATE TABLE slice (
  board INTEGER NOT NULL REFERENCES board,
  first_set INTEGER NOT NULL,
  slice INTEGER NOT NULL,
  counts BLOB NOT NULL,
  PRIMARY KEY (board, first_set, slice)
);
CREATE TABLE result (
  board INTEGER NOT NULL REFERENCES board,
  first_set INTEGER NOT NULL,
  sets INTEGER NOT NULL,
  none_sets INTEGER NOT NULL,
  unique_sets INTEGER NOT NULL,
  multiple_sets INTEGER NOT NULL,
  solutions INTEGER NOT NULL,
  counts BLOB NOT NULL,
  PRIMARY KEY (board, first_set)
);
CREATE TABLE find (
  board INTEGER NOT NULL REFERENCES board,
  set_number INTEGER NOT NULL,
  pieces TEXT NOT NULL,
  empty_cells INTEGER NOT NULL,
  PRIMARY KEY (board, set_number)
) WITHOUT ROWID;
CREATE TABLE near (
  board INTEGER NOT NULL REFERENCES board,
  set_number INTEGER NOT NULL,
  near_solutions INTEGER NOT NULL,
  PRIMARY KEY (board, set_number)
) WITHOUT ROWID;
