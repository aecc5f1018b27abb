# Our own, made by design.
# Solutions: 1
family: kakuro
version: 1
name: Kakuro 8x8
grid: |
  #    24\  26\  11\  #    #    18\  6\
  \24  .    .    .    12\  \8   .    .
  \20  .    .    .    .    26\7 .    .
  \3   .    .    \22  .    .    .    .
  \16  .    .    11\7 .    .    12\  #
  #    4\   3\25 .    .    .    .    3\
  \7   .    .    .    \7   .    .    .
  \6   .    .    .    #    \4   .    .
