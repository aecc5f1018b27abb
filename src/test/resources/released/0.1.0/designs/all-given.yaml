family: latin
version: 1
name: All given
size: 4
boxes: 2x2
givens: |
  . . . .
  . . . .
  . . . .
  . 3 . .
clues:
  - "neighbours sum > 6 at R1C4 R2C4"
  - "neighbours sum > 6 at R2C1 R3C1"
  - "neighbours sum > 6 at R3C3 R4C3"
  - "neighbours sum > 6 at R4C2 R4C3"
  - "all-given sum > 6"
