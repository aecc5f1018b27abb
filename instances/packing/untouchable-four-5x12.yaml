# Each of the other 5,984 sets of 4 of Hoff's 21 hexominoes has several solutions on this board.
# No two pieces may touch, even at a corner.
# Solutions: 1
family: packing
version: 1
name: Untouchable four, 5x12
source: "A sweep of the design space in Carl Hoff, From Untouchable 11 to Hazmat Cargo, Game & Puzzle Design 3(2), 2017"
board: 5x12
touch: none
pieces:
  - name: 25
    shape: |
      ###.
      ..#.
      ..##
  - name: 29
    shape: |
      ##..
      .##.
      ..##
  - name: 34
    shape: |
      .#..
      ####
      .#..
  - name: 35
    shape: |
      .#..
      ####
      ..#.
