# Our own.
# Solutions: 1
family: shikaku
version: 1
name: Shape Shikaku
grid: |
  5 . . . .
  . . . . .
  . 3 . . .
  4 . . . .
shapes:
  - count: 2
    shape: |
      ###
      #..
