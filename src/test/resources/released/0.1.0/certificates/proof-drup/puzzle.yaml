# Our own. The corners can go to either pair of arms.
# Solutions: 2
family: galaxies
version: 1
name: Cross
board: 3x3
white: [r1c2, r2c1, r2c2, r2c3, r3c2]
