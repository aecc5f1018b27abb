// Types the givens of a sudoku or a Latin square, and adds clues on chosen cells.
import { button, choice, hint, html, range, tick, tools } from "./dom.js";
import { served, surface } from "./surface.js";

const GRIDS = { "4, boxes 2x2": [4, "2x2"], "6, boxes 3x2": [6, "3x2"], "8, boxes 4x2": [8, "4x2"], "9, boxes 3x3": [9, "3x3"], "16, boxes 4x4": [16, "4x4"] };
range(6).forEach((index) => (GRIDS[`${index + 4}, no boxes`] = [index + 4, undefined]));

const RULES = { antiknight: "Anti-knight", antiking: "Anti-king", nonconsecutive: "Non-consecutive" };

/** By its title: the clue's words, and the usual value if it takes one. */
const CLUES = {
  "Killer cage": ["killer", ""],
  Thermometer: ["thermometer"],
  "Arrow (bulb first)": ["arrow"],
  "White dot (difference)": ["difference", "1"],
  "Black dot (ratio)": ["ratio", "2"],
  "X or V": ["xv", "X"],
  "Greater than": ["greater"],
  "German whispers": ["whispers", "5"],
  "Renban line": ["renban"],
  Palindrome: ["palindrome"],
  "Between line": ["between"],
  "Odd cell": ["odd"],
  "Even cell": ["even"],
};

const SECOND_KEY_MS = 900;

let chosen = [];
let kind = "Killer cage";
let value = "";
let lastKey = {};

function clueLine() {
  const [word, usual] = CLUES[kind];
  if (word === "arrow") return `arrow at ${chosen.slice(1).join(" ")} from ${chosen[0]}`;
  return [word, usual !== undefined && value.trim(), "at", ...chosen].filter(Boolean).join(" ");
}

function sides(keys) {
  const [width, height = width] = String(keys.size).split("x").map(Number);
  return [width, height];
}

/** The givens of all squares as one list, in the order of the picture's spots. Unknowns come after them, and have none. */
function givens(keys) {
  const [width, height] = sides(keys);
  const tokens = keys.givens?.trim().split(/\s+/) ?? [];
  return range(width * height * Number(keys.squares ?? 1)).map((index) => tokens[index] ?? ".");
}

function givensText(tokens, [width, height]) {
  if (tokens.every((token) => token === ".")) return undefined;
  return tokens.map((token, index) => token + ((index + 1) % width ? " " : (index + 1) % (width * height) ? "\n" : "\n\n")).join("").trimEnd() + "\n";
}

function board({ keys, edit, redraw, design }) {
  const [lowest, highest] = keys.digits?.split("-").map(Number) ?? [1, Math.max(...sides(keys))];
  const symbols = keys.symbols ?? range(highest - lowest + 1).map((index) => String(index + lowest));
  const tokens = givens(keys);
  const spots = Object.entries(design.spots).map(([name, corners], index) => ({ name, corners, index, says: tokens[index] ?? ".", chosen: chosen.includes(name) }));
  const put = (index, symbol) => index < tokens.length && edit({ givens: givensText(tokens.with(index, symbol), sides(keys)) });

  function press({ name }, event, dragging) {
    if (dragging) chosen = [...new Set([...chosen, name])];
    else if (event.type === "keydown" || event.shiftKey || event.ctrlKey || event.metaKey) chosen = chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name];
    else chosen = [name];
    redraw();
    return true;
  }

  function key({ index }, typed) {
    // Two keys in quick succession make a symbol such as 12.
    const earlier = lastKey.index === index && performance.now() - lastKey.time < SECOND_KEY_MS ? lastKey.typed : "";
    const symbol = [earlier + typed, typed].map((text) => symbols.find((known) => known.toLowerCase() === text.toLowerCase())).find(Boolean);
    lastKey = { index, typed, time: performance.now() };
    if (symbol) put(index, symbol);
    else if (["Backspace", "Delete", ".", "0"].includes(typed)) put(index, ".");
    else if (typed === "Escape") redraw((chosen = []));
    else return false;
    return true;
  }

  const pad = [...new Set(symbols), "."].map((symbol) =>
    button(`pad-${symbol}`, symbol === "." ? "Clear" : symbol, () => put(spots.find((spot) => spot.name === chosen.at(-1)).index, symbol), { disabled: !chosen.length }),
  );
  return [surface(served(design), { id: "cell", title: "The grid", spots, press, key, places: design.spots }), tools(pad)];
}

export default function draw(context) {
  const { keys, edit, redraw, design } = context;
  const clues = keys.clues ?? [];
  const setClues = (lines) => edit({ clues: lines.length ? lines : undefined });
  chosen = chosen.filter((name) => design?.spots[name]);
  const grid = Object.keys(GRIDS).find((title) => !keys.regions && String(GRIDS[title]) === String([keys.size, keys.boxes])) ?? "as in the file";
  const cleared = { symbols: undefined, digits: undefined, "row-rule": undefined, unknowns: undefined, tables: undefined, machines: undefined, regions: undefined, givens: undefined, clues: undefined };
  const add = () => {
    const line = clueLine();
    chosen = [];
    setClues([...clues, line]);
  };
  return [
    tools(
      choice("size", "Size", grid, [...new Set([grid, ...Object.keys(GRIDS)])], (title) => edit({ ...cleared, size: String(GRIDS[title][0]), boxes: GRIDS[title][1] })),
      tick("diagonals", "Diagonals", Boolean(keys.diagonals), (on) => edit({ diagonals: on ? "main" : undefined })),
      Object.entries(RULES).map(([rule, title]) => tick(rule, title, clues.includes(rule), (on) => setClues(on ? [...clues, rule] : clues.filter((line) => line !== rule)))),
    ),
    design && board(context),
    tools(
      choice("clue", "Clue", kind, Object.keys(CLUES), (title) => redraw(([kind, value] = [title, CLUES[title][1] ?? ""]))),
      CLUES[kind][1] !== undefined && html("label", {}, "Value", html("input", { id: "clue-value", class: "short", value, oninput: ({ target }) => (value = target.value) })),
      button("add-clue", "Add on the chosen cells", add, { disabled: !chosen.length }),
    ),
    hint("Type in a cell to give it. For a clue, drag over its cells in order, or add each with Shift-click or Space."),
    html("ul", { class: "rows" }, clues.map((line, index) =>
      html("li", {}, button(`remove-clue${index}`, "✕", () => setClues(clues.toSpliced(index, 1)), { "aria-label": `Remove ${line}` }), line),
    )),
  ];
}
