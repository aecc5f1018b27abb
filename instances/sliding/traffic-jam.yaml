# Found with moves --hardest. 25 moves.
# Solutions: 56374
family: sliding
name: Traffic jam
author: Soleproof
source: After Nob Yoshigahara's Rush Hour
slide: lengthwise
start: |
  FKKG..
  FM.GEE
  .MDAAL
  C.D..L
  C.BHHI
  JJB..I
goal: |
  ......
  ......
  ....AA
  ......
  ......
  ......
