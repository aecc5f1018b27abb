# Our own.
# Solutions: 1
family: shikaku
version: 1
name: Shape Shikaku
grid: |
  4 . . . 3
  . . . . .
  . . . . .
  . . . . 5
shapes:
  - count: 2
    shape: |
      ###
      #..
