check --timeout 100ms {}
family: decomposition
name: Trees on a dodecahedron
source: After Karl Schaffer
graph: dodecahedron
pieces:
  - {name: tree, edges: a-b a-c-d a-e-f-g, count: any}
