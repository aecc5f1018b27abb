{family: packing, name: Endless, board: 16x16, touch: none, choose: 14, pieces: hexominoes}
