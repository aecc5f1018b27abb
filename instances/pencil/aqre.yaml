# Our own, made by design.
# Solutions: 1
family: aqre
version: 1
name: Aqre 8x8
rooms: |
  A A A B B C D D
  E F G G G G G G
  H H I I J J K L
  M N N N O O O L
  M P Q Q R R R L
  M P Q Q R R R L
  S P T T U U U V
  S W W W X X X X
grid: |
  1 . . 0 . 0 1 .
  . . 4 . . . . .
  . . 1 . 1 . 0 2
  . . . . . . . .
  . . 2 . . . . .
  . . . . . . . .
  1 . . . 1 . . 1
  . 1 . . 2 . . .
