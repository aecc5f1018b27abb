# shellcheck shell=bash disable=SC2154
# Interactive Sudoku Solver's own examples, beside that solver (sigh/Interactive-Sudoku-Solver) under Node.
#   bin/benchmark setters CHECKOUT FILE...
# Each side reads and checks all the files in one process, after a short pass over them to warm up.
# The two run at the same time, each held to one core. Fails if a verdict differs that DIFFERENT does not name.
#   SECONDS_EACH   the limit for one puzzle, 60 by default
#   DIFFERENT      a pattern for the files on which the peer is known to be wrong
[ $# -gt 1 ] || { echo "Usage: bin/benchmark setters CHECKOUT FILE..." >&2 && exit 2; }
checkout=$(realpath "$1")
shift
limit=$((1000 * ${SECONDS_EACH:-60}))
cat >"$scratch/peer.mjs" <<END
import { readFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
Object.assign(globalThis, { self: globalThis, VERSION_PARAM: '' });
const { SudokuParser } = await import('$checkout/js/sudoku_parser.js');
const { SudokuBuilder } = await import('$checkout/js/solver/sudoku_builder.js');
function verdict(file, timeout) {
  const rules = () => SudokuBuilder.resolveConstraint(SudokuParser.parseText(readFileSync(file, 'utf8')));
  globalThis.count = () => SudokuBuilder.build(rules()).countSolutions(2);
  try {
    return ['none', 'unique', 'multiple'][runInThisContext('count()', { timeout })];
  } catch (error) {
    if (error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return 'unknown';
    throw error;
  }
}
const [warmUp, limit, ...files] = process.argv.slice(2);
files.forEach((file) => verdict(file, Number(warmUp)));
for (const file of files) {
  const start = performance.now();
  console.log(file, verdict(file, Number(limit)), (performance.now() - start) / 1000);
}
END

test_java -version 2>/dev/null
taskset -c 0 node "$scratch/peer.mjs" 200 "$limit" "$@" >"$scratch/theirs" &
peer=$!
(
  taskset -cp 1 "$BASHPID" >/dev/null
  test_java -Xmx512m org.soleproof.job.WarmChecks 200 "$limit" "$@" >"$scratch/ours"
)
wait "$peer"

heading
paste -d' ' "$scratch/ours" "$scratch/theirs" | sed 's#[^ ]*/##g; s/\.iss//g' >"$scratch/both"
awk '$3 >= 2 || $6 >= 2' "$scratch/both" | while read -r name ours own _ theirs peer; do
  if [ "$ours" = unknown ] || [ "$theirs" = unknown ]; then name="$name ($theirs, $ours)"; fi
  compared "$name" "$own" "$peer" ''
done
total() { awk -v most="$1" '$2 != "unknown" && $5 != "unknown" && $6 < most { own += $3; peer += $6 } END { print own, peer }' "$scratch/both"; }
read -r own peer < <(total 0.1)
compared "Those that the peer decides within 0.1 s" "$own" "$peer" ''
read -r own peer < <(total "$limit")
compared "All that both decide" "$own" "$peer" 2
echo
awk '{ ours += $2 != "unknown"; theirs += $5 != "unknown" } END { print "Of " NR " puzzles, Soleproof decides " ours " and the peer " theirs "." }' "$scratch/both"
awk -v known="${DIFFERENT:-^$}" '$2 != $5 && $2 != "unknown" && $5 != "unknown" {
    print $1 " is " $2 " here, and " $5 " there."; failed = failed || $1 !~ known
  } END { exit failed }' "$scratch/both"
