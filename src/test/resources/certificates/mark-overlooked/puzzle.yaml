family: latin
size: 3
givens: ["123", "231", "312"]
clues:
  - all-given difference > 1
  - difference 2 at R2C2 R2C3
  - difference 2 at R3C1 R3C2
  - difference 2 at R2C2 R3C2
  - difference 2 at R1C3 R2C3
