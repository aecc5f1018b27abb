# Our own, made by design.
# Solutions: 1
family: nurimisaki
version: 1
name: Nurimisaki 8x8
grid: |
  . 2 . o . . 4 .
  . . . . . . . .
  . . . . . . . 2
  . . o . . . o .
  . . . . . . . .
  o . . 4 . . 2 .
  . . . . . . . .
  . . . o . . . o
