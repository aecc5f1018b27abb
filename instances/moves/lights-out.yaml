# The fewest presses are 15.
# Solutions: 4
family: lights
name: Lights Out, all on
source: Tiger Electronics, 1995
grid: |
  1 1 1 1 1
  1 1 1 1 1
  1 1 1 1 1
  1 1 1 1 1
  1 1 1 1 1
