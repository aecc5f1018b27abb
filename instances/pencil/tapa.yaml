# Our own, made by design.
# Solutions: 1
family: tapa
version: 1
name: Tapa 8x8
grid: |
  .  22 .  3  .  0  2  .
  .  .  .  .  .  .  .  .
  .  33 .  .  .  1  .  .
  .  .  .  4  11 .  .  .
  .  .  .  .  .  .  .  .
  12 15 .  .  .  24 .  .
  .  .  .  7  .  .  .  .
  .  .  .  .  .  .  3  .
