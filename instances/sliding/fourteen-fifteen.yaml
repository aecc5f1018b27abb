# Solutions: 0
family: sliding
name: The 14-15 puzzle
source: Made famous by Sam Loyd
start: |
  1234
  5678
  9ABC
  DFE.
goal: |
  1234
  5678
  9ABC
  DEF.
