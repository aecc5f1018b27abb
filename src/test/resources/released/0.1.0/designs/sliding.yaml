family: sliding
name: Tray
start: |
  AAB
  C..
goal: |
  ...
  .AA
---
{family: sliding, name: Alike, start: [AB., "#.."], goal: [.BA, "#.."], alike: [AB], count-by: step}
---
{family: sliding, name: Stuck, start: [AB.], goal: [BA.]}
