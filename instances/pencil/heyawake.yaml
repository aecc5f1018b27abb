# Our own, made by design.
# Solutions: 1
family: heyawake
version: 1
name: Heyawake 8x8
rooms: |
  A B B B C C C D
  A B B B C C C D
  E E E E F F F F
  G H H H I I I J
  G K L L M M M J
  G K L L M M M J
  N K O O P P P J
  Q R R R S S S S
grid: |
  . 2 . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . 1 . . . . .
  . . . . . . . .
  0 . . . . . . .
  0 0 . . 1 . . .
