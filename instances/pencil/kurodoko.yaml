# Our own, made by design.
# Solutions: 1
family: kurodoko
version: 1
name: Kurodoko 8x8
grid: |
  .  .  .  .  .  .  .  5
  .  .  .  .  .  .  4  .
  .  .  .  .  9  .  .  .
  .  11 .  9  .  .  .  .
  6  .  .  .  .  .  5  .
  .  .  .  .  .  7  .  .
  .  .  .  .  .  9  .  .
  .  .  .  4  .  .  .  .
