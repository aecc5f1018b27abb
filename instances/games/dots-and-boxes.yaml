# Winner: first
family: dots-and-boxes
name: Dots and Boxes
author: Édouard Lucas
board: 2x2
