# Our own, made by design.
# Solutions: 1
family: doublechoco
version: 1
name: Double Choco 8x8
grey: |
  . . # # # . # .
  . . # # # . # .
  # # # # # . # .
  # # # . . . # .
  . # # . . # # #
  . . # # . . # #
  # . . . . . . #
  # . # # . . . .
grid: |
  . . . . . . . 4
  . . . . 1 . . .
  . 4 . . . . . .
  . . 5 . . . . .
  . . . 1 . . 2 .
  . 2 . . . . . .
  . . . . . . 4 .
  . . . . . . . .
