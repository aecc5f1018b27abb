# Five copies of the smallest tree that has no symmetry.
# Solutions: 24
family: decomposition
name: Trees on a dodecahedron
source: After Karl Schaffer
graph: dodecahedron
pieces:
  - {name: tree, edges: a-b a-c-d a-e-f-g, count: any}
