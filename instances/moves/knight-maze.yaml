# Solutions: 2
family: maze
name: Knight's maze
author: Soleproof
grid: |
  S#.#.#
  .#.##.
  ##..##
  .##.#.
  #.##.#
  ##.#.G
