# shellcheck shell=bash disable=SC2154
# bin/benchmark auto [FILE...]
# check under auto and under each backend, on every design in instances/ and on the files, in a 512 MiB heap.
# Times are the program's own "seconds", so without the start of the JVM. Fails if two verdicts differ, or
# if auto takes more than three times the best backend's time plus a second.
#   DESIGNS   the folder to take in place of instances/; empty for none
#   BACKENDS  those to try
#   LONGEST   the seconds that auto is given, 30 by default
#   ROWS      how many of the worst rows to print, 15 by default
export SOLEPROOF_OPTS=-Xmx512m
longest=${LONGEST:-30}
read -r -a backends <<<"${BACKENDS:-lcg cover sat4j choco cpsat}"
designs=("$@")
if [ -n "${DESIGNS-instances}" ]; then
  mapfile -t -O $# designs < <(find "${DESIGNS-instances}" -type f ! -name '*.md' | sort)
fi

# checked FILE BACKEND SECONDS: prints the time, the verdicts and who gave the last; or nothing, if undecided or refused.
checked() {
  local status=0
  # The program's own limit is for each puzzle of a list.
  timeout "$(awk -v cap="$3" 'BEGIN { print cap + 3 }')" \
    bin/soleproof check --json "$1" --backend "$2" --timeout "$(awk -v cap="$3" 'BEGIN { printf "%dms", 1000 * cap }')" \
    >"$scratch/answers" 2>"$scratch/errors" || status=$?
  if [ "$status" = 4 ]; then cat "$scratch/errors" >&2 && exit 1; fi
  if [ "$status" -gt 1 ]; then return; fi
  awk 'function field(name) { match($0, "\"" name "\":\"?[^\",}]*"); text = substr($0, RSTART, RLENGTH); sub(/.*[":]/, "", text); return text }
    { seconds += field("seconds"); verdicts = verdicts substr(field("verdict"), 1, 1); by = field("backend") }
    END { print seconds, verdicts, by }' "$scratch/answers"
}

for design in "${designs[@]}"; do
  answer=$(checked "$design" auto "$longest")
  read -r ours verdicts winner <<<"${answer:-$longest - unknown}"
  # A backend that needs more than a third of auto's time cannot make it miss.
  cap=$(awk -v ours="$ours" 'BEGIN { print (ours < 1.5 ? 0.5 : ours / 3) }')
  best=$cap fastest=-
  for backend in "${backends[@]}"; do
    answer=$(checked "$design" "$backend" "$best")
    if [ -z "$answer" ]; then continue; fi
    read -r theirs their_verdicts _ <<<"$answer"
    if [ "$verdicts" != - ] && [ "$verdicts" != "$their_verdicts" ]; then
      echo "auto and $backend disagree on $design" >&2 && exit 1
    fi
    if awk -v theirs="$theirs" -v best="$best" 'BEGIN { exit !(theirs < best) }'; then best=$theirs fastest=$backend; fi
    # No time limit may be shorter than a millisecond.
    best=$(awk -v best="$best" 'BEGIN { print (best < 0.001 ? 0.001 : best) }')
  done
  awk -v design="$design" -v ours="$ours" -v winner="$winner" -v best="$best" -v fastest="$fastest" 'BEGIN {
    part = ours / (3 * best + 1); none = fastest == "-"
    printf "%f | %s | %s%.2f s, %s | %s | %s%.2f | %s |\n", part, design, (winner == "unknown" ? "over " : ""), ours,
      (winner == "none" ? "argued" : winner), sprintf(none ? "over %.2f s" : "%.2f s, %s", best, fastest),
      (none ? "under " : ""), part, (part > 1 ? "MISSED" : none && winner == "unknown" ? "undecided" : "met")
  }' >>"$scratch/rows"
done

echo '| Design | auto | Best backend | Part of the time allowed | Target |'
echo '|---|---|---|---|---|'
sort -gr "$scratch/rows" | awk -v rows="${ROWS:-15}" 'NR <= rows' | cut -d' ' -f2-
missed=$(grep -c MISSED "$scratch/rows" || true)
echo
echo "$missed of ${#designs[@]} designs missed the target."
[ "$missed" = 0 ]
