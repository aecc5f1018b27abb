family: latin
name: Repeats and regions
size: 4
symbols: [G, G, 4, 1]
regions: [aaab, cabb, ccdb, cddd]
givens: [G..., ...., ...., ....]
---
{family: latin, name: Main, size: 4, diagonals: main, relabel: true}
---
{family: latin, name: Broken, size: 5, diagonals: broken}
---
{family: latin, name: Falling, size: 4, diagonals: falling}
---
{family: latin, name: Rising, size: 4, symbols: WORD, diagonals: rising}
---
{family: latin, name: Two squares, size: 3, squares: 2, clues: [odd at R1C1 in square 2]}
