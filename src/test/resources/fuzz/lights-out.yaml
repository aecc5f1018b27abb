check --timeout 100ms {}
family: lights
name: Lights Out, all on
source: Tiger Electronics, 1995
grid: |
  1 1 1 1 1
  1 1 1 1 1
  1 1 1 1 1
  1 1 1 1 1
  1 1 1 1 1
