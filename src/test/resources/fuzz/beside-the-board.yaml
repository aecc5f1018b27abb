CHECK
family: nonogram
rows: [1 1, 3, 1]
columns: [2, 2, 2]
---
family: shikaku
grid: |
  2 . .
  . . .
  . . 4
shapes:
  - {count: 1, shape: ["###"]}
