# Our own, made by design.
# Solutions: 1
family: nonogram
version: 1
name: Nonogram 8x8
rows: |
  1 2 1
  1 2 1
  1 1
  1
  4 3
  1 1 1
  1 1 2 1
  3 2
columns: |
  2 1 2
  1 1
  3 4
  2 1
  3
  1 2
  1 1
  2 4
