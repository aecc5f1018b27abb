# shellcheck shell=bash disable=SC2154
# bin/benchmark kinds [PEER LINES]
# Edge matching and the 15-puzzle as whole processes, and Rush Hour in a warm JVM on one thread.
# LINES is a file of Rush Hour lines. PEER is a program round another solver: it reads such lines,
# and prints the fewest moves of each and then the least time in seconds that all of them took.
peer=${1:-}
lines=${2:-}

field() { sed -n -e 's/"solutions".*//' -e "s/.*\"$1\":\([0-9]*\).*/\1/p"; }
# These print nothing, unless the answer is wrong.
small() { bin/soleproof check instances/packing/untouchable-trio.yaml | grep -q UNIQUE || echo 'not unique'; }
squares() { bin/soleproof count --json instances/edges/macmahon.yaml | field rawCount | grep -qx 106624 || echo 'another count'; }
paths() { SOLEPROOF_OPTS=-Xmx2g bin/soleproof count --json --symmetry none instances/edges/dezign-8.json | field count; }
fifteen() { SOLEPROOF_OPTS=-Xmx1g bin/soleproof moves --json instances/sliding/fifteen.yaml | field moves; }

heading
row "MacMahon's squares, beside a small check" '' 9 squares small 0.1
row 'Dezign-8, in a 2 GiB heap' 12728895535413854393545236595507200 1 paths
row 'A 15-puzzle of 45 moves, in a 1 GiB heap' 45 3 fifteen
if [ -n "$peer" ]; then
  "$peer" <"$lines" >"$scratch/peer"
  bin/soleproof moves --json "$lines" | field moves | diff - <(head -n -1 "$scratch/peer") >&2
  compared 'Rush Hour' "$(test_java -Xmx1g org.soleproof.bench.WarmFile - "$lines")" "$(tail -n 1 "$scratch/peer")" 1
fi
