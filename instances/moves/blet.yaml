# 28 coins reach at most 23 heads.
# Slow: about nine million states are searched twice.
# Solutions: 1097656623851110400
family: ring
name: Blet
author: Fernando Rodriguez Villegas, Lorenzo Sadun and José Felipe Voloch
start: HT
length: 28
swaps: [HTH THT]
most: H
