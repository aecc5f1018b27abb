# Solutions: 1
family: packing
name: Tangram square
source: Traditional
board: {polygon: [[2, 0], [4, 2], [2, 4], [0, 2]]}
pieces: tangram
