# Solutions: 1
family: edges
name: Four cubes
author: Soleproof
source: After Frank Armbruster's Instant Insanity
cubes:
  - B R W B R B
  - G G G B W R
  - R G B W B G
  - W W B G R R
