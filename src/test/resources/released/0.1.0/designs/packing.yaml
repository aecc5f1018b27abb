family: packing
version: 1
name: Sets, members and counts
author: Soleproof
source: Made for the tests
board: |
  ####
  ####
  ##??
pieces:
  - trominoes
  - tetrominoes.T
  - name: domino
    count: 0-2
    shape: |
      ##
---
{family: packing, name: Corners, board: 6x5, touch: corners, pieces: [tetrominoes.T, tetrominoes.L, trominoes]}
---
{family: packing, name: Near, board: 6x5, touch: none, corner-touches: 1, pieces: [pentominoes.F, pentominoes.N, pentominoes.V]}
---
{family: packing, name: One-sided, board: 4x3, flip: false, choose: 2, holes: any, pieces: tetrominoes}
---
{family: packing, name: Few holes, board: 3x3, holes: any, max-holes: 3, pieces: [{shape: ["##"], count: 0-4}]}
---
family: packing
name: Colours
colours: [b, w]
colour-pairs: [bb, bw, ww]
board: [bwb, wbw]
optional: ["..?", "..?"]
pieces: [{shape: [bw], count: 2-3}]
---
family: packing
name: Fixed
board: 4x3
fixed: [AA.., ...., ....]
pieces: [{shape: ["##"], count: 6}]
---
family: packing
name: Groups
board: 2x2x2
pieces:
  - {name: a, shape: ["##"], count: 2, group: [1, 1]}
  - {name: b, shape: ["##"], distinct: true, group: 1}
  - {name: c, shape: ["##"], distinct: true}
---
{family: packing, name: Hexagons, lattice: hex, board: hexagon 2, holes: any, pieces: [trihexes.triangle, tetrahexes.arch]}
---
{family: packing, name: Rhombus, lattice: hex, board: rhombus 3x3, holes: any, choose: 2, pieces: trihexes}
---
{family: packing, name: Triangles, lattice: triangle, board: triangle 4, holes: any, choose: 2, pieces: pentiamonds}
---
{family: packing, name: Prisms, lattice: prism, board: [^v^, v^v, "", ^v^, v^v], pieces: [{shape: [^v^], count: 4}]}
---
{family: packing, name: Balls, lattice: sphere, board: ["#.", ".#", "", ".#", "#."], pieces: [{shape: ["#.", ".#"], count: 2}]}
