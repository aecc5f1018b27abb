check --timeout 100ms {}
family: packing
name: Five squares into one
source: After Sam Loyd
board: {polygon: [[2, 0], [6, 2], [4, 6], [0, 4]]}
pieces:
  - {name: triangle, polygon: [[0, 0], [2, 0], [0, 1]], count: 4}
  - {name: trapezium, polygon: [[0, 0], [2, 0], [2, 1], [0, 2]], count: 4}
  - {name: square, polygon: [[0, 0], [2, 0], [2, 2], [0, 2]]}
