# Our own, made by design.
# Solutions: 1
family: norinori
version: 1
name: Norinori 8x8
rooms: |
  A A B B C C D D
  A B B C C C E D
  A F G H H H E D
  F F G G H H E E
  F G G I J J J E
  K G I I L J M M
  K K K N L L M M
  N N N N O O O O
