check --timeout 100ms {}
family: edges
name: Heads and tails
author: Soleproof
board: 3x3
match: halves
tiles:
  - A- B- C+ D+
  - A+ A+ D- D-
  - C- A+ C+ C-
  - B+ A- D+ D-
  - A- A+ B- D-
  - D+ B+ D- B-
  - A- B+ B+ D-
  - B- B- A+ B-
  - C+ C- B+ D+
