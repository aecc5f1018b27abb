# Our own, made by design.
# Solutions: 1
family: nurikabe
version: 1
name: Nurikabe 8x8
grid: |
  1 . . . 3 . . .
  . . . . . 9 . 1
  . 2 . . . . . .
  . . . . . . . 2
  . 4 . . . . . .
  . . . . . . 4 .
  . . . . . . . .
  . . . 2 . . . .
