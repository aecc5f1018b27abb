{family: configuration, name: Four words, words: [AB, BC, CD, DA]}
