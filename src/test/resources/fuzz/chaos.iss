CHECK
https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Shape~4x4.ChaosConstruction.NoBoxes.ChaosArrow~R1C1.ChaosCount~R2C2~1~CC6~CC1.FullRank~R1~6~.SumLine~5~R1C1~R1C2~LOOP
