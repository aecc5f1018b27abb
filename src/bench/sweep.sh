# shellcheck shell=bash disable=SC2154
# bin/benchmark sweep [full|quick] [FOLDER]
# Whole process, wall time, in a 1 GiB heap, as a multiple of the time that a plain C++ counter takes
# for Untouchable 11. Needs g++. full takes three minutes; quick leaves out the 70 million sets.
# FOLDER holds the yardstick's source and is ../shared/baseline by default.
export SOLEPROOF_OPTS=-Xmx1g
g++ -O3 -march=native -o "$scratch/untouchable" "${2:-../shared/baseline}/untouchable.cpp"

yardstick() { "$scratch/untouchable" 12 12; }

# Prints the numbers of sets with none, one and several solutions. Each run makes a store of its own.
sweep() {
  bin/soleproof sweep "reports/sweeps/$1.yaml" "${@:2}" --json --store "$(mktemp -d "$scratch/store.XXXX")" 2>/dev/null |
    sed 's/.*"none":\([0-9]*\),"unique":\([0-9]*\),"multiple":\([0-9]*\).*/\1 \2 \3/'
}

# multiple TITLE ANSWER ROUNDS COMMAND [LIMIT]
multiple() {
  rm -f "$scratch/ours" "$scratch/theirs"
  for _ in $(seq "$3"); do
    timed "$scratch/theirs" 7 yardstick
    timed "$scratch/ours" "$2" "$4"
  done
  awk -v title="$1" -v ours="$(median "$scratch/ours")" -v theirs="$(median "$scratch/theirs")" -v limit="${5:-}" 'BEGIN {
    printf "| %s | %.2f s | %.2f s | %.3g | %s |\n", title, theirs, ours, ours / theirs, limit ? limit (ours / theirs <= limit ? " met" : " MISSED") : "" }'
}

echo '| Sweep | Yardstick | Soleproof | Multiple | At most |'
echo '|---|---|---|---|---|'
multiple '11x11, 9 of 21' '0 1 293929' 3 'sweep hoff-21' 2
multiple '11x11, 10 of 21' '341327 3793 7596' 1 'sweep hoff-21 --choose 10' 15
multiple '5x23, 9 of 21' '80089 877 212964' 1 'sweep hoff-21 --boards 5x23'
if [ "${1:-full}" = full ]; then
  multiple '11x11, 9 of 35' '3 1 70607456' 1 'sweep all-35' 60
fi
