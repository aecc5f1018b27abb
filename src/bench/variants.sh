# shellcheck shell=bash disable=SC2154
# Hard variant sudokus, beside Interactive Sudoku Solver (sigh/Interactive-Sudoku-Solver) under Node.
#   bin/benchmark variants CHECKOUT DESIGN...
# The designs are 9x9 sudokus with one clue a line, of the kinds that for_peer knows. Each is also
# transposed and mirrored. Both sides are timed as whole processes, and must give the same verdict.
# Then come the true candidates of each design with every other clue, in warm processes.

# posed POSE FILE: the design as it is, transposed, or mirrored.
posed() {
  awk -v pose="$1" '
    function cell(row, column) {
      return pose == "transposed" ? "R" column "C" row : "R" row "C" (pose == "mirrored" ? 10 - column : column)
    }
    /^givens:/ { print; row = 1; next }
    row {
      for (column = 1; column <= 9; column++) given[cell(row, column)] = $column
      if (++row <= 9) next
      for (row = 1; row <= 9; row++) {
        line = " "
        for (column = 1; column <= 9; column++) line = line " " given["R" row "C" column]
        print line
      }
      row = 0
      next
    }
    $1 == "-" {
      for (i = 2; i <= NF; i++) if ($i ~ /^R[0-9]+C[0-9]+$/) { split($i, at, /[RC]/); $i = cell(at[2], at[3]) }
      $1 = "  -"
    }
    { print }' "$2"
}

# for_peer FILE: the design in the peer's text.
for_peer() {
  awk '
    function joined(from, to, text, i) { for (i = from; i <= to; i++) text = text "~" $i; return text }
    /^diagonals: main/ { print ".Diagonal~1.Diagonal~-1" }
    /^givens:/ { row = 1; next }
    row { for (i = 1; i <= 9; i++) if ($i != ".") print ".~R" row "C" i "_" $i; row = (row + 1) % 10; next }
    $1 != "-" { next }
    $2 == "killer" { print ".Cage~" $3 joined(5, NF); next }
    $2 == "little-killer" { print ".Sum~" $3 joined(5, NF); next }
    $2 == "thermometer" { print ".Thermo" joined(4, NF); next }
    $2 == "renban" { print ".Renban" joined(4, NF); next }
    $2 == "difference" { print ".WhiteDot" joined(4, NF); next }
    $2 == "antiking" { print ".AntiKing"; next }
    $2 == "disjoint-groups" { print ".DisjointSets"; next }
    $2 == "candidates" { values = joined(3, NF - 2); gsub("~", "_", values); print ".~" $NF values; next }
    $2 == "sandwich" { split($5, at, /[RC]/); print ".Sandwich~" $3 "~" (at[2] % 10 ? "R" at[2] : "C" at[3]); next }
    $2 == "arrow" {
      for (from = 4; $from != "from"; from++) continue
      if (NF - from == 1) { print ".Arrow~" $NF joined(4, from - 1); next }
      # A PillArrow is always read from the left, and a mirrored pill is not. The peer makes this sum of one.
      weights = ""
      for (i = 4; i <= NF; i++) if (i != from) weights = weights "_" (i < from ? 1 : -(10 ^ (NF - i)))
      print ".Sum~0_=" weights joined(4, from - 1) joined(from + 1, NF)
      next
    }
    { print "no such clue for the peer: " $0 >"/dev/stderr"; exit 1 }' "$1"
}

[ $# -gt 1 ] || { echo "Usage: bin/benchmark variants CHECKOUT DESIGN..." >&2 && exit 2; }
checkout=$(realpath "$1")
shift
cat >"$scratch/peer.mjs" <<END
import { readFileSync } from 'node:fs';
Object.assign(globalThis, { self: globalThis, VERSION_PARAM: '' });
const { SudokuParser } = await import('$checkout/js/sudoku_parser.js');
const { SudokuBuilder } = await import('$checkout/js/solver/sudoku_builder.js');
const rules = SudokuParser.parseText(readFileSync(process.argv[2], 'utf8'));
const solver = () => SudokuBuilder.build(SudokuBuilder.resolveConstraint(rules));
const [rounds, limit] = process.argv.slice(3).map(Number);
let least = Infinity;
let total = 0;
for (let round = 0; round < rounds; round++) {
  const start = performance.now();
  total = solver().solveAllPossibilities(limit).filter((count) => count > 0).length;
  least = Math.min(least, performance.now() - start);
}
console.log(rounds ? total + ' ' + least / 1000 : ['none', 'unique', 'multiple'][solver().countSolutions(2)]);
END

ours() { SOLEPROOF_OPTS=-Xmx512m bin/soleproof check "$scratch/design.yaml" --json | sed 's/.*"verdict":"\([a-z]*\)".*/\1/' || true; }
theirs() { node "$scratch/peer.mjs" "$scratch/design.iss"; }

for pose in ${POSES-plain transposed mirrored}; do
  printf '\n%s\n\n' "$pose"
  heading
  : >"$scratch/times"
  for design in "$@"; do
    posed "$pose" "$design" >"$scratch/design.yaml"
    for_peer "$scratch/design.yaml" >"$scratch/design.iss"
    row "$(basename "$design" .yaml)" "$(theirs)" "${ROUNDS:-3}" ours theirs 0 >/dev/null
    own=$(median "$scratch/ours") peer=$(median "$scratch/theirs")
    echo "$own $peer" >>"$scratch/times"
    # The target is at most three times the peer's time, plus half a second.
    compared "$(basename "$design" .yaml)" "$own" "$peer" "$(awk -v s="$peer" 'BEGIN { printf "%.3f", s / (3 * s + 0.5) }')"
  done
  read -r own peer < <(awk '{ own += $1; peer += $2 } END { print own, peer }' "$scratch/times")
  compared "All" "$own" "$peer" 1
done

for limit in ${LIMITS-1 8}; do
  printf '\nTrue candidates, counted up to %s\n\n' "$limit"
  heading
  : >"$scratch/times"
  for design in "$@"; do
    awk '$1 != "-" || ++clues % 2' "$design" >"$scratch/design.yaml"
    for_peer "$scratch/design.yaml" >"$scratch/design.iss"
    [ "$(ours)" = multiple ] || continue
    read -r found own < <(test_java -Xmx512m org.soleproof.advice.WarmCandidates "$scratch/design.yaml" 12 "$limit")
    if read -r expected peer < <(timeout 30 node "$scratch/peer.mjs" "$scratch/design.iss" 12 "$limit"); then
      [ "$found" = "$expected" ] || { echo "$design has $found candidates, not $expected" >&2 && exit 1; }
      echo "$own $peer" >>"$scratch/times"
    fi
    compared "$(basename "$design" .yaml)" "$own" "$peer" 1
  done
  read -r own peer < <(awk '{ own += $1; peer += $2 } END { print own, peer }' "$scratch/times")
  compared "All that both finish" "$own" "$peer" 1
done
