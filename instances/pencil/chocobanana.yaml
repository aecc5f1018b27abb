# Our own, made by design.
# Solutions: 1
family: chocobanana
version: 1
name: Choco Banana 8x8
grid: |
  3  .  .  .  .  8  4  .
  .  .  .  .  .  .  .  .
  .  .  .  .  11 .  .  .
  .  .  6  .  .  .  .  .
  .  .  .  .  .  .  .  .
  .  .  .  .  .  2  .  .
  .  .  .  .  8  .  .  .
  .  6  .  .  .  .  .  .
