# Second wins.
# Solutions: 1
family: configuration
version: 1
name: Mousetrap
author: Jeremiah Farrell, Martin Gardner and Thomas Rodgers
words: [DAM, DIG, END, ERG, MTN, NAG, RAT, RIM, TIE]
diagram: mousetrap
game: {win: first-line, tokens: 4, draw: second}
