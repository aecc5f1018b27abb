# The seven tans. The small triangles have legs of 1.
- {name: large triangle, polygon: [[0, 0], [2, 0], [0, 2]], count: 2}
- {name: medium triangle, polygon: [[0, 0], [2, 0], [1, 1]]}
- {name: small triangle, polygon: [[0, 0], [1, 0], [0, 1]], count: 2}
- {name: square, polygon: [[0, 0], [1, 0], [1, 1], [0, 1]]}
- {name: parallelogram, polygon: [[0, 0], [1, 0], [2, 1], [1, 1]]}
