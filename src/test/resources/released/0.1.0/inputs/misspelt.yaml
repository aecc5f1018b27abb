{family: packing, bored: 3x3}
