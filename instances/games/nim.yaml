# Winner: first
family: heaps
name: Nim
source: Solved by Charles Bouton, 1901
heaps: [3, 4, 5]
