# Our own, made by design.
# Solutions: 1
family: nothree
version: 1
name: No Three 8x8
grid: |
  . . . . . . . .
      o o     o
  . . . . .o. . .
  o    o     o
  . . . . . . . .
     o     o  o
  . . . . . . . .
   oo   o
  .o. . . . . .o.
  o        o
  . . . . . . . .
              o
  . . .o. .o. . .
         o
  . .o. . . . .o.
