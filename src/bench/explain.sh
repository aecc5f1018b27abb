# shellcheck shell=bash disable=SC2154
# How far explain gets on variant sudokus, and its grades beside those of qqwing, which must be on the path.
#   bin/benchmark explain DESIGN...
# The designs are unique puzzles, such as the showcase of Interactive Sudoku Solver.

test_java org.soleproof.family.latin.ExplainBenchmark "$@"

echo
echo '| qqwing | simple | easy | medium | hard | extreme | search | Mean, from 1 to 6 |'
echo '|---|---|---|---|---|---|---|---|'
for level in simple easy intermediate expert; do
  qqwing --generate 50 --difficulty "$level" --one-line >"$scratch/$level.txt"
  bin/soleproof explain --brief --json "$scratch/$level.txt" | awk -v level="$level" '
    match($0, /"grade":"[a-z]+"/) { count[substr($0, RSTART + 9, RLENGTH - 10)]++; all++ }
    END {
      printf "| %s |", level
      for (i = 1; i <= split("simple easy medium hard extreme search", grades); i++) {
        printf " %d |", count[grades[i]]
        sum += i * count[grades[i]]
      }
      printf " %.2f |\n", sum / all
    }'
done
