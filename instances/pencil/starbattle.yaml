# Our own, made by design.
# Solutions: 1
family: starbattle
version: 1
name: Star Battle 8x8
stars: 1
rooms: |
  A A B B B B B B
  C C B B D D B B
  C E B B B D D D
  C E D D D D D F
  C E E E D D D F
  C G E G F F F F
  C G G G F F F F
  C C G G G G H F
