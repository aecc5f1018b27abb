# shellcheck shell=bash disable=SC2154
# bin/benchmark release EARLIER [ROUNDS] [FOLDER]
# Whole process, wall time, in a 1 GiB heap: jobs of every suite, beside EARLIER, the launcher of another
# build. The two must give the same figures. A ratio below 0.91 means over 10% slower.
# FOLDER holds the sample puzzles, and is ../shared/cases by default. It takes about ten minutes.
export SOLEPROOF_OPTS=-Xmx1g
earlier=${1:?name the launcher of the build to compare with}
rounds=${2:-5}
cases=${3:-../shared/cases}
"$earlier" --version

cat "$cases"/latin/sudoku/hardest-{11plus,1106}.txt >"$scratch/hardest.txt"
for _ in $(seq 100); do cat "$cases/latin/sudoku/17-clue.txt"; done >"$scratch/many.txt"
for _ in $(seq 20); do cat "$cases"/galaxies/tatham/*.txt; done >"$scratch/galaxies.txt"

# Prints a digest of the fields that the puzzle alone decides. Status 1 is a verdict, not a failure.
figures() {
  rm -rf "$scratch"/out*
  { "$@" 2>/dev/null || [ $? = 1 ]; } |
    { grep -oE '"(verdict|winner|count|separable|moves|none|unique|multiple)":("[a-z]+"|[0-9]+)|: (NOT )?UNIQUE' || true; } | cksum
}

# beside TITLE ROUNDS ARGUMENTS
beside() { row "$1" "$(figures "$earlier" "${@:3}")" "$2" "figures bin/soleproof ${*:3}" "figures $earlier ${*:3}" 0.91; }

short=$((4 * rounds + 1))
heading
beside 'Checking Soma' "$short" check instances/packing/soma.yaml
beside 'The same, as JSON' "$short" check --json instances/packing/soma.yaml
beside 'Checking a killer sudoku' "$short" check instances/latin/killer.yaml
beside 'Checking Spiral Galaxies' "$short" check instances/galaxies/hard-10x10.yaml
beside 'A report on a sudoku' "$short" report --json instances/latin/sudoku.yaml -o "$scratch/out.html"
beside 'Two squares of order 6' "$short" check --json instances/latin/thirty-six-officers.yaml
beside 'The 21-point game' "$short" game --json instances/configuration/plane-of-order-4.yaml
beside 'Untouchable 11 on 12x12' "$rounds" count --json instances/packing/untouchable-11.yaml
beside 'Bedlam cube' "$rounds" count --json instances/packing/bedlam-cube.yaml
beside 'Assemblies of 3D Onat' "$short" count --json "$cases/burrtools/3d-onat.xmpuzzle"
beside 'Taking Aracna apart' "$rounds" count --json --take-apart "$cases/burrtools/eyckmans.aracna.xmpuzzle"
beside 'Nine Kugellager balls' "$rounds" moves --json --pieces 9 instances/sequential/kugellager.yaml
beside 'A sweep of 9 of 21 pieces' "$rounds" sweep --json reports/sweeps/hoff-21.yaml
beside 'The hardest sudokus' "$short" check --json "$scratch/hardest.txt"
beside '100,000 sudokus of 17 givens' "$rounds" check --json "$scratch/many.txt"
beside '40 sudoku variants' "$short" check --json "$cases"/latin/fpuzzles/*.json
beside "Tatham's Spiral Galaxies, 20 times" "$rounds" check --json --as galaxies "$scratch/galaxies.txt"
beside 'The same, with each solution drawn' "$rounds" check --as galaxies "$scratch/galaxies.txt"
beside 'Designing 50x50 Spiral Galaxies' "$rounds" design --json --size 50x50
beside 'A certificate for Hazmat Cargo' "$rounds" check --json instances/packing/hazmat-cargo.yaml --certificate "$scratch/out"
