# Winner: first
family: latin
name: Graeco-Latin tokens
source: After Leonhard Euler
size: 3
squares: 2
game: {win: last-move}
