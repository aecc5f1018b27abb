{family: latin, name: Open, size: 4, boxes: 2x2, givens: ["1234", "34..", "....", "...."]}
