# Our own, made by design.
# Solutions: 1
family: cave
version: 1
name: Cave 8x8
grid: |
  .  4  .  7  .  .  7  .
  .  .  .  .  .  .  9  .
  .  .  .  .  .  15 .  .
  8  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  2  .  .  .  9  .  .  .
  .  4  3  .  .  .  4  .
  .  .  .  3  .  10 .  .
