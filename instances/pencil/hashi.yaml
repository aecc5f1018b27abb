# Our own, made by design.
# Solutions: 1
family: hashi
version: 1
name: Hashi 8x8
grid: |
  3 . . 2 . . . .
  . 2 . . . . . 4
  4 . . 4 . . 1 .
  . . . . . 1 . .
  4 . . . . . . .
  . . . 4 . 5 . 6
  3 . 3 . 2 . . .
  . . . . . . . 2
