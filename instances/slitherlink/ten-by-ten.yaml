# Our own. No number can be spared.
# Solutions: 1
family: slitherlink
version: 1
name: Slitherlink 10x10
grid: |
  1 . . . 2 . . . . .
  3 . 2 . . . 3 . . 3
  3 . 2 . 2 1 . 3 . 3
  . . 1 . 2 . 2 . . .
  3 . . . . . . . 2 2
  . . . . 1 . 1 1 . .
  3 . 3 1 2 . . . 3 .
  . 2 . . 1 2 . 2 . .
  . . . . 1 2 . . . 2
  . 2 . . . 2 . 3 . .
