# shellcheck shell=bash disable=SC2154
# bin/benchmark limits [ROUNDS]
# Whole process, wall time. Each job is far too long for --timeout 2s, or for a signal after 2 s, and
# must end within 3 s with status 3. The worst of three rounds counts. Fails if any job misses.
rounds=${1:-3}
missed=0

design() { echo "$2" >"$scratch/$1.yaml"; }
design dominoes "{family: packing, board: 32x28, pieces: [{shape: '##', count: 448}]}"
design strip "{family: packing, board: 10000x1, pieces: [{shape: '##', count: 5000}]}"
design choice '{family: packing, board: 6x6, holes: any, pieces: pentominoes, choose: 7}'
design field '{family: packing, board: 55x55, holes: any, pieces: pentominoes}'
design sudoku '{family: latin, size: 16, boxes: 4x4}'
design large-sudoku '{family: latin, size: 25, boxes: 5x5}'
design officers '{family: latin, size: 14, squares: 2}'
design galaxies "{family: galaxies, board: 200x200, white: [$(echo r{10..190..20}.5c{10..190..20}.5,)]}"
design balls '{family: sequential, pieces: 40, steps: [{lower: [3]}, {lower: [1]}]}'
words=({A..H}{I..P}{Q..T})
design game "{family: configuration, words: [$(printf '%s, ' "${words[@]:0:60}")], game: {win: avoid-line}}"
# All pairs of 72 nodes but a perfect matching, which leaves 2^36 * 36! automorphisms. All the words share a Z.
pairs=$(awk 'BEGIN { for (a = 0; a < 72; a++) for (b = 0; b < a; b++) if (int(a / 2) != int(b / 2)) printf "[n%d, n%d], ", a, b }')
design diagram "{family: configuration, words: [$(printf '%sZ, ' "${words[@]:0:72}")], lines: [$pairs]}"

limited() { bin/soleproof "$@" --timeout 2s; }
# The program takes TERM as it takes Ctrl-C, which a script's children may be set to ignore.
signalled() { timeout --foreground --preserve-status --signal TERM 2 bin/soleproof "$@"; }

# ends TITLE COMMAND...: one row of the table.
ends() {
  local start status statuses=''
  rm -f "$scratch/times"
  for _ in $(seq "$rounds"); do
    rm -rf "$scratch"/out*
    start=$EPOCHREALTIME
    status=0
    "${@:2}" >/dev/null 2>&1 || status=$?
    echo "$start $EPOCHREALTIME" | awk '{ print $2 - $1 }' >>"$scratch/times"
    [[ $statuses == *$status* ]] || statuses+=$status
  done
  sort -g "$scratch/times" | tail -1 | awk -v title="$1" -v statuses="$statuses" '{
    met = $1 <= 3 && statuses == "3"
    printf "| %s | %.2f s | %s | %s |\n", title, $1, statuses, met ? "met" : "MISSED"
    exit !met
  }' || missed=1
}

echo '| Job | Ends after | Status | Within 3 s |'
echo '|---|---|---|---|'
ends 'Advice on 448 dominoes' limited advise "$scratch/dominoes.yaml"
ends 'The same, with a signal' signalled advise "$scratch/dominoes.yaml"
ends 'A report on an empty 16x16 sudoku' limited report "$scratch/sudoku.yaml" -o "$scratch/out.html"
ends 'A sweep of 961 boards' limited sweep "$scratch/choice.yaml" --boards 6-36x6-36
ends 'The same, with a signal' signalled sweep "$scratch/choice.yaml" --boards 6-36x6-36
ends 'A certificate for 5,000 dominoes in a row' limited check "$scratch/strip.yaml" --certificate "$scratch/out"
ends 'The answer of two squares of order 14, as SVG' limited export "$scratch/officers.yaml" --to svg-answer
ends 'A diagram with very many automorphisms' limited count "$scratch/diagram.yaml" --backend sat4j
for backend in cover sat4j choco cpsat; do
  ends "Counting pentominoes on 55x55, with $backend" limited count "$scratch/field.yaml" --backend "$backend"
done
ends 'Designing a 25x25 sudoku' limited design "$scratch/large-sudoku.yaml"
ends 'Explaining 200x200 galaxies' limited explain "$scratch/galaxies.yaml"
ends 'The moves of 40 balls' limited moves "$scratch/balls.yaml"
ends 'A game on 60 words' limited game "$scratch/game.yaml"
exit "$missed"
