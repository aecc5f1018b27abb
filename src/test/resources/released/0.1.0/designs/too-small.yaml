{family: packing, name: Too small, board: 3x3, pieces: tetrominoes}
