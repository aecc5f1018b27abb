# A design of our own: five nets of the cube that may not touch, even at a corner.
# Solutions: 1
family: packing
version: 1
name: Untouchable five
board: 8x8
touch: none
pieces: [cube-nets.A, cube-nets.B, cube-nets.C, cube-nets.D, cube-nets.H]
