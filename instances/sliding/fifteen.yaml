# 45 moves.
# Solutions: 6
family: sliding
name: The 15 puzzle
source: After Noyes Chapman
start: |
  9321
  D7FC
  EA54
  .6B8
goal: |
  1234
  5678
  9ABC
  DEF.
