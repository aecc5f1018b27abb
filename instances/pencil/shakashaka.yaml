# Our own, made by design.
# Solutions: 1
family: shakashaka
version: 1
name: Shakashaka 8x8
grid: |
  . . # . . . . .
  . . . . . . . .
  # . . # . . . #
  . . . . . . . 1
  . . 4 . . . . .
  2 . . . . . . 2
  . . . . 2 . . .
  . . . . . 1 . .
