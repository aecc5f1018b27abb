# 255 moves.
# Solutions: 1
family: hanoi
name: Tower of Hanoi
author: Édouard Lucas
discs: 8
