# Our own, made by design.
# Solutions: 1
family: countryroad
version: 1
name: Country Road 8x8
rooms: |
  A B B C C D D D
  A B B C E E E D
  A F C C G G E D
  A F F H G G G I
  H H H H J J I I
  K L M J J N I I
  K O M M M N N P
  K O O O O N P P
grid: |
  3 4 . . . 2 . .
  . . . . . . . .
  . . . . . . . .
  . . . 3 . . . 3
  . . . . . . . .
  . . 4 . . . . .
  . . . . . . . .
  . . . . . . . .
