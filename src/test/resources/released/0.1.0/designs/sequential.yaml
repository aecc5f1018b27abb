family: sequential
name: Rings
pieces: 4
steps:
  - {next-lower: [1], lower: [2]}
---
family: sequential
name: Slider
pieces: 3
steps:
  - {next-higher: [1, 2], higher: [1, 2, 3]}
  - {}
start: [1, 2, 1]
goal: [3, any, 3]
slider: true
release: true
