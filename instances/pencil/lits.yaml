# Our own, made by design.
# Solutions: 1
family: lits
version: 1
name: LITS 8x8
rooms: |
  A A A B C D D D
  A B A B C C E D
  F B B B B C E D
  F F F G C C E E
  F F G G G G E E
  F F H H E E E E
  H H H E E E E E
  H H H H I I I I
