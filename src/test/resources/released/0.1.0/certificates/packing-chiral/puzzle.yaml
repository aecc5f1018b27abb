family: packing
name: A screw and its mirror image, told apart
board: 2x2x3
holes: any
pieces:
  - {name: left, shape: ["##", "#.", "", ".#", ".."], distinct: true}
  - {name: right, shape: ["##", "#.", "", "..", "#."], distinct: true}
