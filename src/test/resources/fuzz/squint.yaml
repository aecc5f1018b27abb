game --timeout 100ms {}
family: packing
name: Squint on 6x6
board: 6x6
pieces: pentominoes
touch: corners
game: {win: last-move, start: corner, contact: corner}
