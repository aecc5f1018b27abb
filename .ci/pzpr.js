// Run by .ci/pzpr, with the library and the folder of what Soleproof wrote.
const assert = require("assert");
const fs = require("fs");
const path = require("path");

const [library, folder] = process.argv.slice(2);
const pzpr = require(path.resolve(library));
const written = (name, separator) => fs.readFileSync(path.join(folder, name), "utf8").trim().split(separator);

// The release on npm is older than these genres.
const NEWER = ["aqre", "castle", "cbanana", "dbchoco", "nonogram", "nothree", "nurimisaki", "simpleloop"];
const REGIONS = ["shikaku", "fillomino", "sashigane", "doublechoco"];
const SIDES = { N: "top", E: "right", S: "bottom", W: "left" };
const TRIANGLES = { "◣": 2, "◢": 3, "◥": 4, "◤": 5 };

function play(board, family, rows) {
  const tokens = rows.map((row) => row.split(" "));
  // A Kakuro's first row and column are no cells to pzpr.
  const frame = tokens.length - board.rows;
  const tokenOf = (cell) => tokens[(cell.by >> 1) + frame][(cell.bx >> 1) + frame];
  for (const cell of Array.from(board.cell)) {
    const token = tokenOf(cell);
    if (family === "fillomino") {
      cell.anum = cell.qnum > 0 ? -1 : tokens.flat().filter((other) => other === token).length;
    } else if (board.puzzle.pid === "bag") {
      // The release on npm wants the cave's outline.
      for (const side of Object.values(SIDES)) {
        const next = cell.adjacent[side];
        if (token === "." && (next.isnull || tokenOf(next) !== ".")) cell.adjborder[side].line = 1;
      }
    } else if (REGIONS.includes(family)) {
      for (const side of ["right", "bottom"]) {
        if (!cell.adjacent[side].isnull && tokenOf(cell.adjacent[side]) !== token) cell.adjborder[side].qans = 1;
      }
    } else if (/^[NESW]+$/.test(token)) {
      for (const letter of token) cell.adjborder[SIDES[letter]].line = token.split(letter).length - 1;
    } else if (/^\d+$/.test(token)) {
      cell.anum = cell.qnum > 0 ? -1 : Number(token);
    } else if (token !== "." || (family === "yajilin" && cell.qnum === -1)) {
      cell.qans = TRIANGLES[token] ?? 1;
    }
  }
  board.rebuildInfo();
}

const query = (puzzle) => puzzle.getURL().replace(/.*\?|\/$/g, "");
const files = written("files", /^(?=pzprv3)/m);
const verdicts = written("verdicts", "\n").map((line) => JSON.parse(line));
const skipped = new Set();
let judged = 0;
written("links", "\n").forEach((link, index) => {
  const type = link.match(/\?(\w+)/)[1];
  if (NEWER.includes(type) && !pzpr.variety.exists(type)) {
    skipped.add(type);
    return;
  }
  const { family, solutions } = verdicts[index];
  const puzzle = new pzpr.Puzzle().open(link);
  const body = (text) => text.replace(/^\D*/, "");
  // Its release on npm writes 0 for a Kakuro sum that is not there.
  if (family !== "kakuro") assert.strictEqual(body(query(puzzle)), body(link), `pzpr reads another puzzle from ${link}`);
  assert.strictEqual(query(new pzpr.Puzzle().open(files[index])).replaceAll("-", "0"), query(puzzle).replaceAll("-", "0"), `the file differs from ${link}`);
  assert(!puzzle.check(true).complete, `pzpr accepts ${link} unsolved`);
  play(puzzle.board, family, solutions[0].grid);
  const result = puzzle.check(true);
  assert(result.complete, `pzpr rejects our solution of ${link}: ${result[0]}`);
  judged++;
});
assert(judged > 0);
console.log(`pzpr reads ${judged} of our puzzles and accepts their solutions.${skipped.size ? ` It lacks ${[...skipped].join(", ")}.` : ""}`);
