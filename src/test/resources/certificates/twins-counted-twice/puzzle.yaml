family: packing
flip: false
board: |
  .##...##.
  ##.....##
  ...###...
pieces:
  - {name: A, distinct: true, count: 0-1, shape: ".##\n##.\n"}
  - {name: B, distinct: true, count: 1, shape: ".##\n##.\n"}
  - {name: C, distinct: true, count: 1, shape: "##.\n.##\n"}
  - {name: d, shape: "##\n"}
  - {name: m, shape: "#\n"}
