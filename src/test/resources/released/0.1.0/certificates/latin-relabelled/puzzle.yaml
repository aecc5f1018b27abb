family: latin
version: 1
name: Orthogonal
size: 3
squares: 2
relabel: true
