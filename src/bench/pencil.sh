# shellcheck shell=bash disable=SC2154
# bin/benchmark pencil PEER FOLDER [SECONDS]
# Published puzzles by genre: our warm JVM on one thread, in a 1 GiB heap, beside cspuz_core.
# PEER is that project's run_solver, which takes a link. FOLDER has a file GENRE.txt for each genre,
# with one link a line and nothing else. Each side has SECONDS for a link, 20 by default, and is
# charged all of them if it does not decide. Links that either side refuses are left out of the times.
peer=${1:?give the path of run_solver}
files=("${2:?give a folder of links}"/*.txt)
limit=${3:-20}

test_java -Xmx1g org.soleproof.bench.WarmLinks "$limit" "${files[@]}" >"$scratch/ours"
for file in "${files[@]}"; do
  while read -r link; do
    start=$EPOCHREALTIME status=0
    answer=$(ulimit -c 0 -v 4000000 && timeout "$limit" "$peer" "$link" 2>/dev/null) || status=$?
    end=$EPOCHREALTIME
    case $status$answer in
      *': Unique') verdict=unique ;;
      *': Not unique') verdict=multiple ;;
      *': No Answer') verdict=none ;;
      0 | 101) verdict=refused ;; # 101 is a panic
      *) verdict=unknown ;;
    esac
    echo "$verdict $start $end $(basename -s .txt "$file") $link"
  done <"$file"
done 2>/dev/null >"$scratch/theirs"

paste -d ' ' "$scratch/ours" "$scratch/theirs" | awk -v limit="$limit" '
  function decides(verdict) { return verdict != "unknown" && verdict != "refused" }
  function tally(key) {
    if (!(key in links) && key != "all") order[++genres] = key
    links[key]++; weDecide[key] += decides($1); theyDecide[key] += decides($3)
    if ($1 != "refused" && $3 != "refused") { ours[key] += decides($1) ? $2 : limit; theirs[key] += decides($3) ? $5 - $4 : limit }
  }
  function row(key, target) {
    printf "| %s | %d | %d | %d |", key, links[key], theyDecide[key], weDecide[key]
    if (!ours[key]) { print " | | | |"; return }
    printf " %.2f s | %.2f s | %.3g | %s %s |\n", theirs[key], ours[key], theirs[key] / ours[key], target, (theirs[key] / ours[key] >= target ? "met" : "MISSED")
  }
  { tally($6); tally("all") }
  $1 != $3 && decides($3) && $1 != "unknown" { differences = differences sprintf("- %s to us, %s to cspuz_core: %s\n", $1, $3, $7) }
  END {
    print "| Genre | Links | cspuz_core decides | Soleproof decides | cspuz_core | Soleproof | Speed ratio | Target |"
    print "|---|---|---|---|---|---|---|---|"
    for (i = 1; i <= genres; i++) row(order[i], 0.5)
    row("all", 2)
    printf "\n%s", differences ? differences : "No verdict differs.\n"
  }'
