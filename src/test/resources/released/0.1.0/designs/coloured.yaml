{family: packing, name: Coloured, colours: [b, w], board: [bw, wb], pieces: [{shape: [bw], count: 2}]}
