# Our own, made by design.
# Solutions: 1
family: ripple
version: 1
name: Ripple Effect 8x8
rooms: |
  A B C D D D E E
  A B C C C D E E
  F G C H H D I I
  F F F H J J I I
  F K L H J J I I
  M K L L J J N N
  M K K L O O N N
  K K P L L O Q N
grid: |
  . . . . 1 . . 3
  . . . . . . . .
  . . . . . . 1 6
  . . . . 6 . 4 2
  4 2 . . . . . .
  . . . . . . . .
  . . . . . . . .
  3 . . . 4 . . 3
