# All squares with three colours. Counted with their turned and mirrored images there are 106,624.
# Solutions: 26656
family: edges
name: MacMahon's squares
author: Percy MacMahon
board: 6x4
border: W
tiles: [BBBB, BBBR, BBBW, BBRR, BBRW, BBWR, BBWW, BRBR, BRBW, BRRR, BRRW, BRWR,
  BRWW, BWBW, BWRR, BWRW, BWWR, BWWW, RRRR, RRRW, RRWW, RWRW, RWWW, WWWW]
