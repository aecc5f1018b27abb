# Our own, made by design.
# Solutions: 1
family: kakuro
version: 1
name: Kakuro 8x8
grid: |
  #     #     #     #     24\   12\   #     #
  #     #     #     16\16 .     .     14\   #
  #     #     \23   .     .     .     .     8\
  #     #     \17   .     .     14\3  .     .
  #     #     #     #     23\15 .     .     .
  #     #     16\   17\15 .     .     .     .
  #     \29   .     .     .     .     #     #
  #     \26   .     .     .     .     #     #
