# One of the 6 sets of 7 of Hoff's 21 hexominoes that have one solution on this board. It has 6,413 near-solutions.
# No two pieces may touch, even at a corner.
# Solutions: 1
family: packing
version: 1
name: Untouchable seven, 4x22
source: "A sweep of the design space in Carl Hoff, From Untouchable 11 to Hazmat Cargo, Game & Puzzle Design 3(2), 2017"
board: 4x22
touch: none
pieces:
  - name: 10
    shape: |
      #####
      .#...
  - name: 12
    shape: |
      ####.
      ...##
  - name: 13
    shape: |
      ###..
      ..###
  - name: 21
    shape: |
      ####
      #...
      #...
  - name: 22
    shape: |
      ####
      .#..
      .#..
  - name: 26
    shape: |
      ##..
      .###
      .#..
  - name: 34
    shape: |
      .#..
      ####
      .#..
