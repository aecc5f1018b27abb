{family: latin, name: Endless, size: 12}
