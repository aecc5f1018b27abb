CHECK
family: latin
size: 4x3
digits: 0-4
unknowns: {shade: {size: grid, values: 1 2}, total: 1}
tables: {twice: [1 2, 2 4]}
machines:
  odd: {start: no, accept: yes, moves: [no 1 3 yes, no 0 2 4 and no, yes 1 3 no, yes 0 2 4 yes]}
clues:
  - rule R1C1 * shade.R1C1 + abs(R1C2 - 3) = total or R2C2 mod 2 = 1
  - either (relation twice at R3C1 R3C2) or (pattern (1|[23]){1,2}.* at R2C1-R2C4) and (count 1-2 of 0 at grid)
  - repeat (count 1+ of 1 at shade.R1C1-R1C2)
  - machine odd at R1C4 and R2C4
  - connected 2 at shade
