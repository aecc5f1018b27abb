# Our own, made by design.
# Solutions: 1
family: sashigane
version: 1
name: Sashigane 8x8
grid: |
  . . . . . . . 3
  . . . . . . 9 .
  . . . . . < . .
  . . v . . 4 . .
  . . . . . . . .
  6 . > . > . . .
  . > . . . . . .
  . . . . . . . 8
