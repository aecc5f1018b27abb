# Our own, made by design.
# Solutions: 1
family: nurimaze
version: 1
name: Nuri-Maze 8x8
rooms: |
  A B C D E E F G
  A B H D I F F G
  J B K L I M N N
  O P Q R R S N T
  U P V V R R W T
  U X Y Z a b b c
  d Z Z Z e f g c
  d d d Z h f f i
grid: |
  . S . . . . . .
  . o . . o t . .
  t . . . . . . .
  t . . . . . . .
  . . . . . . . .
  t . . . . . . .
  . . . t . . . .
  . . . . . . . G
