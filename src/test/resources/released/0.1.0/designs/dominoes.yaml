{family: packing, name: Dominoes, board: 4x3, pieces: [{shape: ["##"], count: 6}]}
