family: packing
name: One-sided pieces, told apart
board: 4x4
flip: false
pieces:
  - {name: a, shape: ["###", "#.."], distinct: true}
  - {name: b, shape: ["###", "..#"], distinct: true}
  - {name: c, shape: ["###", "#.."], distinct: true}
  - {name: d, shape: ["###", "..#"], distinct: true}
