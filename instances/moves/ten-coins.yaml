# Turn the triangle over in three moves.
# Solutions: 36
family: coins
name: Ten coins
source: Traditional
lattice: hex
start: |
  ...#...
  ..#.#..
  .#.#.#.
  #.#.#.#
  .......
goal: |
  .......
  #.#.#.#
  .#.#.#.
  ..#.#..
  ...#...
