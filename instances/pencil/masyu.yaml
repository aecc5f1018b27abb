# Our own, made by design.
# Solutions: 1
family: masyu
version: 1
name: Masyu 8x8
grid: |
  . . x . o . o .
  . . . . . . . .
  . o x . . . . .
  . . . . o . o .
  . o . . . . . .
  . . . o . . . .
  . o . . . . x .
  . . o x . . . x
