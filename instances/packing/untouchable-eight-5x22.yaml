# Of the 8 sets of 8 of Hoff's 21 hexominoes that have one solution on this board, it has the most near-solutions: 15,722.
# No two pieces may touch, even at a corner.
# Solutions: 1
family: packing
version: 1
name: Untouchable eight, 5x22
source: "A sweep of the design space in Carl Hoff, From Untouchable 11 to Hazmat Cargo, Game & Puzzle Design 3(2), 2017"
board: 5x22
touch: none
pieces:
  - name: 21
    shape: |
      ####
      #...
      #...
  - name: 23
    shape: |
      ###.
      ..##
      ..#.
  - name: 26
    shape: |
      ##..
      .###
      .#..
  - name: 27
    shape: |
      ##..
      .###
      ..#.
  - name: 28
    shape: |
      ##..
      .###
      ...#
  - name: 29
    shape: |
      ##..
      .##.
      ..##
  - name: 31
    shape: |
      #...
      ####
      .#..
  - name: 34
    shape: |
      .#..
      ####
      .#..
