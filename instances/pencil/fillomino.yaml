# Our own, made by design.
# Solutions: 1
family: fillomino
version: 1
name: Fillomino 8x8
grid: |
  . . 1 . 2 . . .
  . 8 . . 6 3 6 .
  . 8 . 6 8 8 . .
  . 8 . 7 . 8 . 5
  . 3 . . . . 8 .
  . 3 . . 7 . 1 .
  2 . . 7 1 . . .
  1 . 4 . . . . 6
