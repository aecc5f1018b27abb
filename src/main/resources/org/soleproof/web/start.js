// The ways to begin: a blank board, a link, a file, or the gallery.
import { ask } from "./api.js";
import { byId, html, range, tools } from "./dom.js";

const FAMILIES = { packing: "Packings", galaxies: "Spiral Galaxies", pencil: "Pencil puzzles", latin: "Sudoku and Latin squares", configuration: "Words", sequential: "Sequential puzzles", sliding: "Sliding blocks" };

const BLANKS = {
  packing: ["Packing", "family: packing\nboard: 4x3\npieces:\n  - {name: A, count: 4, shape: ['##', '#.']}\n"],
  untouchable: ["Untouchable packing", "family: packing\nboard: 5x4\ntouch: none\npieces:\n  - {name: A, shape: ['##', '#.']}\n"],
  galaxies: ["Spiral Galaxies", `family: galaxies\ngrid: |\n${range(7).map(() => "  . . . . . . .\n").join("\n")}`],
  sudoku: ["Sudoku", "family: latin\nsize: 9\nboxes: 3x3\n"],
  words: ["Words", "family: configuration\nwords: [DIG, ERG, MAD, MEN, NAG, RAT, RIM, TED, TIN]\n"],
};

/** Wires the dialog. `begin(text, warnings)` is called with whatever is chosen. */
export function prepareStart(begin) {
  const dialog = byId("start");
  const choose = (text, warnings = []) => {
    dialog.close();
    begin(text, warnings);
  };
  const offer = (title, text, warnings, id) => html("button", { id, onclick: () => choose(text, warnings) }, title);

  async function show() {
    if (!dialog.open) dialog.showModal();
    if (byId("gallery").hasChildNodes()) return;
    const entries = await (await fetch("api/gallery")).json();
    const families = [...new Set([...Object.keys(FAMILIES), ...entries.map((entry) => entry.group)])];
    byId("gallery").replaceChildren(...families.map((family) =>
      tools(html("span", { class: "quiet" }, FAMILIES[family] ?? family), entries.filter((entry) => entry.group === family).map((entry) => offer(entry.name, entry.text))),
    ));
  }

  async function open(body) {
    const [designs, errors] = [[], []];
    await ask(`open?as=${byId("paste").game.value}`, body, { opened: (design) => designs.push(design), error: (message) => errors.push(message) });
    byId("opened").replaceChildren();
    if (designs.length === 1 && !errors.length) return choose(designs[0].text, designs[0].warnings);
    byId("opened").append(...errors.map((message) => html("p", { class: "verdict error" }, message)), tools(designs.map((design) => offer(design.name, design.text, design.warnings))));
    show();
  }

  byId("blanks").append(...Object.entries(BLANKS).map(([id, [title, text]]) => offer(title, text, [], `blank-${id}`)));
  byId("start-button").addEventListener("click", show);
  byId("paste").addEventListener("submit", (event) => {
    event.preventDefault();
    open(event.target.link.value);
  });
  byId("upload").addEventListener("change", ({ target }) => target.files[0] && open(target.files[0]).then(() => (target.value = "")));
  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  });
  return { show, firstText: BLANKS.packing[1] };
}
