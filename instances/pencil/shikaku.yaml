# Our own, made by design.
# Solutions: 1
family: shikaku
version: 1
name: Shikaku 8x8
grid: |
  .  .  .  .  .  .  .  .
  .  .  .  8  .  6  3  .
  .  12 .  .  .  .  .  .
  .  .  .  .  6  .  .  .
  .  .  .  3  .  .  .  5
  .  .  .  .  .  .  .  .
  2  .  .  9  .  .  .  .
  .  4  .  .  .  .  .  6
