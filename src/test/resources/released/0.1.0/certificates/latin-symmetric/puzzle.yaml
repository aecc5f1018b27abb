{family: latin, name: Empty, size: 4, boxes: 2x2}
