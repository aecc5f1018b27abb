family: configuration
name: Nine words
words: [DIG, ERG, MAD, MEN, NAG, RAT, RIM, TED, TIN]
diagram: pappus
game: {win: first-line, tokens: 4, draw: second}
