# Our own, made by design.
# Solutions: 1
family: hitori
version: 1
name: Hitori 8x8
grid: |
  7 5 3 2 3 8 5 1
  2 1 2 5 7 3 8 5
  1 5 8 4 5 2 6 3
  2 8 1 5 3 3 2 4
  4 5 3 1 8 8 1 8
  2 3 4 8 1 6 2 7
  8 6 7 6 4 8 5 2
  6 5 5 1 1 7 3 1
