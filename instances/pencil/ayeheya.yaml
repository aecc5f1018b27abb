# Our own, made by design.
# Solutions: 1
family: ayeheya
version: 1
name: Ayeheya 8x8
rooms: |
  A B B B C D D D
  A B B B C D D D
  E F F F G G G G
  E F F F G G G G
  H H H I J J J J
  H H H I K K K K
  H H H I K K K K
  L M M M M M M M
grid: |
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
