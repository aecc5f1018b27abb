family: galaxies
name: Drawn
grid: |
  . . .
  o  x
  . . .

  _ .o.
