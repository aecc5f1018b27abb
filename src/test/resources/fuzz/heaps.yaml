game --timeout 100ms {}
family: heaps
heaps: [3, 4, 5]
take: [1, 3]
game: {win: misere}
