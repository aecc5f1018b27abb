# Our own, made by design.
# Solutions: 1
family: numberlink
version: 1
name: Numberlink 8x8
grid: |
  1 . . . . . . .
  . . . . . . 5 .
  5 . . . . 7 8 1
  6 . 4 . 4 3 . .
  . . . . . . . .
  . . 2 3 . 2 . .
  . . 8 . . . . .
  6 7 . . . . . .
