{family: latin, name: "antiknight", size: 4, boxes: 2x2, clues: ["antiknight"]}
---
{family: latin, name: "antiking", size: 5, clues: ["antiking"]}
---
{family: latin, name: "disjoint-groups", size: 4, boxes: 2x2, clues: ["disjoint-groups"]}
---
{family: latin, name: "extra-region", size: 4, boxes: 2x2, clues: ["extra-region at R2C2 R2C3 R3C2 R3C3"]}
---
{family: latin, name: "difference 2", size: 4, boxes: 2x2, clues: ["difference 2 at R1C1 R1C2"]}
---
{family: latin, name: "ratio", size: 4, boxes: 2x2, clues: ["ratio at R1C1 R1C2"]}
---
{family: latin, name: "xv V", size: 4, boxes: 2x2, clues: ["xv V at R1C1 R1C2"]}
---
{family: latin, name: "greater", size: 4, boxes: 2x2, clues: ["greater at R1C1 R1C2"]}
---
{family: latin, name: "neighbours difference < 2", size: 4, boxes: 2x2, clues: ["neighbours difference < 2 at R1C1 R1C2"]}
---
{family: latin, name: "all-given sum > 6 within regions", size: 4, boxes: 2x2, clues: ["all-given sum > 6 within regions"]}
---
{family: latin, name: "nonconsecutive", size: 5, clues: ["nonconsecutive"]}
---
{family: latin, name: "negative-ratio 4", size: 4, boxes: 2x2, clues: ["negative-ratio 4"]}
---
{family: latin, name: "negative-xv", size: 4, boxes: 2x2, clues: ["negative-xv"]}
---
{family: latin, name: "odd", size: 4, boxes: 2x2, clues: ["odd at R1C1 R2C3"]}
---
{family: latin, name: "even", size: 4, boxes: 2x2, clues: ["even at R1C1"]}
---
{family: latin, name: "candidates 1 2 4", size: 4, boxes: 2x2, clues: ["candidates 1 2 4 at R1C1 R4C4"]}
---
{family: latin, name: "minimum", size: 4, boxes: 2x2, clues: ["minimum at R2C2"]}
---
{family: latin, name: "maximum", size: 4, boxes: 2x2, clues: ["maximum at R1C1"]}
---
{family: latin, name: "killer 6", size: 4, boxes: 2x2, clues: ["killer 6 at R1C2 R1C3 R2C2"]}
---
{family: latin, name: "sum 5", size: 4, boxes: 2x2, clues: ["sum 5 at R1C2 R1C3 R2C3"]}
---
{family: latin, name: "little-killer 6", size: 4, boxes: 2x2, clues: ["little-killer 6 at R1C2 R2C3 R3C4"]}
---
{family: latin, name: "product 8", size: 4, boxes: 2x2, clues: ["product 8 at R1C2 R1C3 R2C3"]}
---
{family: latin, name: "quadruple 1 1", size: 4, boxes: 2x2, clues: ["quadruple 1 1 at R1C2 R1C3 R2C2 R2C3"]}
---
{family: latin, name: "renban", size: 4, boxes: 2x2, clues: ["renban at R1C1-R1C3"]}
---
{family: latin, name: "nabner", size: 4, boxes: 2x2, clues: ["nabner at R1C1 R1C2"]}
---
{family: latin, name: "thermometer", size: 4, boxes: 2x2, clues: ["thermometer at R1C1-R1C3"]}
---
{family: latin, name: "slow-thermometer", size: 4, boxes: 2x2, clues: ["slow-thermometer at R1C2 R2C3 R3C3"]}
---
{family: latin, name: "palindrome", size: 4, boxes: 2x2, clues: ["palindrome at R1C2 R2C2 R2C3"]}
---
{family: latin, name: "between", size: 4, boxes: 2x2, clues: ["between at R1C1-R1C3"]}
---
{family: latin, name: "whispers", size: 4, boxes: 2x2, clues: ["whispers at R1C1-R1C3"]}
---
{family: latin, name: "region-sum", size: 4, boxes: 2x2, clues: ["region-sum at R1C1-R1C3"]}
---
{family: latin, name: "entropic", size: 4, boxes: 2x2, clues: ["entropic at R1C1-R1C3"]}
---
{family: latin, name: "modular", size: 4, boxes: 2x2, clues: ["modular at R1C1-R1C3"]}
---
{family: latin, name: "zipper", size: 4, boxes: 2x2, clues: ["zipper at R1C1-R1C3"]}
---
{family: latin, name: "double-arrow", size: 4, boxes: 2x2, clues: ["double-arrow at R1C1-R1C3"]}
---
{family: latin, name: "arrow", size: 4, boxes: 2x2, clues: ["arrow at R1C2 R1C3 from R1C1"]}
---
{family: latin, name: "clone", size: 4, boxes: 2x2, clues: ["clone at R1C1 R1C2 and R3C3 R3C4"]}
---
{family: latin, name: "column-indexer", size: 4, boxes: 2x2, clues: ["column-indexer at R1C1"]}
---
{family: latin, name: "row-indexer", size: 4, boxes: 2x2, clues: ["row-indexer at R1C2"]}
---
{family: latin, name: "box-indexer", size: 4, boxes: 2x2, clues: ["box-indexer at R2C2"]}
---
{family: latin, name: "sandwich 2", size: 4, boxes: 2x2, clues: ["sandwich 2 at R0C1"]}
---
{family: latin, name: "x-sum 6", size: 4, boxes: 2x2, clues: ["x-sum 6 at R1C0"]}
---
{family: latin, name: "skyscraper 3", size: 4, boxes: 2x2, clues: ["skyscraper 3 at R5C1"]}
