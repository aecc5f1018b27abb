# Our own, made by design.
# Solutions: 1
family: yajilin
version: 1
name: Yajilin 8x8
grid: |
  .  .  .  .  .  .  .  .
  .  .  .  .  .  0v 0^ .
  1> .  .  .  .  1> .  .
  .  .  .  .  1v .  .  .
  .  .  .  1> .  .  .  .
  .  1< .  1^ .  .  .  .
  .  .  .  .  .  .  .  .
  .  .  .  .  .  0^ 1^ 1^
