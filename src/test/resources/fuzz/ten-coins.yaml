check --timeout 100ms {}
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
