{family: latin, name: Clash, size: 4, boxes: 2x2, givens: ["12..", "..3.", "..4.", "...."]}
