# Our own, made by design.
# Solutions: 1
family: simpleloop
version: 1
name: Simple Loop 8x8
grid: |
  # # . . . . # #
  # # . . . . . .
  # . . . # # . .
  # . # . . . . .
  # . # # # # . .
  # . # # . . . #
  . . # . . . . .
  . . . . # . . .
