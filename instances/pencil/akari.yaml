# Our own, made by design.
# Solutions: 1
family: akari
version: 1
name: Akari 8x8
grid: |
  . . . . . . . .
  . . . # . # # .
  . 1 . . . . . .
  . . . . 2 . . .
  . . . 1 1 . . 0
  . . . . . . . .
  2 0 . . 0 0 . .
  . # . . . . . #
