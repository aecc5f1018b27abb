moves --timeout 100ms {}
family: ring
start: HT
length: 8
swaps: [HTH THT]
rewrites: [HH TT]
most: H
