# Our own, made by `design --size 10x10 --difficulty hard`.
# Solutions: 1
family: galaxies
version: 1
name: Hard 10x10
grid: |
  . . . . . . . . . .

  . . . . . . . . . .
        o          o
  . . . . . . . o . .

  . . . . . . . . . .

  . . . . . . . . . .

  . . . . . . . . . .

  . o . . . . . . . .
           o
  . . . . . . . . o .

  . . . . . . . . . .

  o . . . . . . . . .
