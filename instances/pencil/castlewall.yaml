# Our own, made by design.
# Solutions: 1
family: castlewall
version: 1
name: Castle Wall 8x8
grid: |
  x2> x3v .   .   .   x2v .   .
  x4> .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .
  .   .   o0^ .   .   .   .   .
  x1^ .   .   o0< o1^ .   .   x2^
  .   .   .   .   .   .   .   x3<
  .   .   .   .   .   .   .   x3<
  .   .   .   .   .   .   x3^ x4<
