family: configuration
name: Lines
words: [AB, BC, CA, AD]
lines: [[a, b], [b, c], [d]]
rule: hit
fixed: {a: AB}
game: {win: maker-breaker}
---
family: configuration
name: Tokens on a graph
words: [[1, circle], [1, square], [2, circle], [2, square]]
graph6: "C`"
rule: keepaway
game: {win: avoid-line, draw: first}
