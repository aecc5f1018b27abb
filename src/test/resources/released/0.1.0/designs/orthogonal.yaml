{family: latin, name: Orthogonal, size: 3, squares: 2}
