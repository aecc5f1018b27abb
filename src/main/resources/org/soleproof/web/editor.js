// Keeps the drawing, the design file and the verdict in step. The file is the truth: the drawing writes it.
import { Channel, progressText } from "./api.js";
import configuration from "./configuration.js";
import { button, byId, hint, html } from "./dom.js";
import galaxies from "./galaxies.js";
import { History } from "./history.js";
import latin from "./latin.js";
import packing from "./packing.js";
import { outdate, showAdvice, showPictures, showVerdict, toggleCount } from "./results.js";
import { prepareStart } from "./start.js";
import { served, shade, surface } from "./surface.js";
import { designFile } from "./yaml.js";

const DRAWINGS = { packing, galaxies, latin, configuration };

const history = new History();
const checking = new Channel();
const errand = new Channel();
/** What the server last read, and its advice on the current state. */
let design;
let advice;

function notify(...parts) {
  const dismiss = () => {
    errand.stop();
    notify();
  };
  byId("notice").hidden = !parts.length;
  byId("notice").replaceChildren(...parts, button("dismiss", errand.busy ? "Stop" : "Close", dismiss));
}

function redraw() {
  const { keys, text, sketch } = history.current;
  byId("drawing").inert = !keys;
  if (!keys) return;
  const focused = byId("drawing").contains(document.activeElement) && document.activeElement.id;
  const context = {
    keys, redraw, sketch, designFrom,
    design: design?.family === keys.family ? design : undefined,
    edit: (changes) => change({ keys: { ...keys, ...changes }, text: designFile({ ...keys, ...changes }, text), sketch }),
    setSketch: (painted) => change({ keys, text, sketch: painted }),
  };
  const parts = DRAWINGS[keys.family]?.(context) ?? [design?.svg && surface(served(design), { id: "board", title: "The puzzle", spots: [], places: design.spots }), hint("This kind of puzzle is typed in the design file.")];
  byId("drawing").replaceChildren(html("div", {}, parts));
  shade(advice);
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

function check(keep = 1) {
  const state = history.current;
  advice = undefined;
  outdate();
  checking.ask(`check?keep=${keep}`, state.text, {
    design: (read) => {
      design = read;
      // After an edit of the drawing its own keys stay, so that a piece does not jump under the pointer.
      state.keys ??= read.keys;
      document.title = `${read.keys.name ?? "Untitled"} · Soleproof`;
      document.querySelectorAll("[data-save]").forEach((saver) => (saver.disabled = !["design", ...read.saves].includes(saver.dataset.save)));
      if (read.warnings.length) notify(read.warnings.join(" "));
      history.store();
      redraw();
    },
    progress: (progress) => showVerdict("unknown", `Checking: ${progressText(progress)}`),
    verdict: ({ verdict, sentence, ignored, convention, pictures }) => {
      showVerdict(ignored.length ? `${verdict} partial` : verdict, sentence);
      showPictures(pictures);
      byId("convention").textContent = convention;
      if (verdict === "multiple") byId("advice").replaceChildren(hint("Looking for repairs…"));
    },
    advice: (given) => {
      advice = given;
      showAdvice(given, (text) => change({ text: designFile({}, state.text) + text }));
      if (given.pictures.length) showPictures(given.pictures, keep, given.repairs.length ? check : undefined);
      shade(given);
    },
    error: (message) => {
      showVerdict("error", message[0].toUpperCase() + message.slice(1));
      showPictures([]);
    },
  });
}

function show() {
  if (byId("text").value !== history.current.text) byId("text").value = history.current.text;
  byId("undo").disabled = !history.can(-1);
  byId("redo").disabled = !history.can(1);
  if (!history.store()) notify("The browser cannot keep this work over a reload. Save the design.");
  check();
  redraw();
}

function change(state, typed = false) {
  history.push(state, typed);
  show();
}

function step(direction) {
  if (!history.can(direction)) return;
  history.move(direction);
  show();
}

/** A job apart from the check, with its progress in the notice. Its handlers may return a last word. */
async function runErrand(title, route, body, handlers) {
  let last;
  const noted = Object.entries({ error: (message) => message, ...handlers }).map(([field, handler]) => [field, (value) => (last = handler(value))]);
  const running = errand.ask(route, body, { ...Object.fromEntries(noted), progress: (progress) => notify(`${title}: ${progressText(progress)}`) });
  notify(`${title}…`);
  if (await running) notify(...(last ? [last] : []));
}

function designFrom(picture, difficulty, done) {
  runErrand("Designing", `design?difficulty=${difficulty}`, picture, {
    designed: ({ text, grade }) => {
      done();
      change({ text, sketch: history.current.sketch });
      return grade === difficulty ? undefined : `This picture gave no ${difficulty} puzzle, so this one is ${grade}.`;
    },
  });
}

function download(content, extension) {
  const name = (history.current.keys?.name ?? "design").toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "design";
  const href = URL.createObjectURL(new Blob([content]));
  html("a", { href, download: `${name}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function save(kind) {
  if (kind === "design") return download(history.current.text, "yaml");
  let losses = [];
  runErrand(`Making the ${kind}`, `save?kind=${kind}`, history.current.text, {
    file: ({ extension, base64 }) => download(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)), extension),
    losses: (told) => void (losses = told),
    link: (href) => {
      navigator.clipboard.writeText(href).catch(() => {});
      const link = html("a", { href, target: "_blank", rel: "noreferrer" }, href);
      return losses.length ? html("span", {}, `Take note: ${losses.join("; ")}. `, link) : link;
    },
  });
}

const start = prepareStart((text, warnings) => {
  design = undefined;
  notify(...(warnings.length ? [warnings.join(" ")] : []));
  change({ text });
});
byId("text").addEventListener("input", ({ target }) => change({ text: target.value }, true));
byId("undo").addEventListener("click", () => step(-1));
byId("redo").addEventListener("click", () => step(1));
byId("count").addEventListener("click", () => toggleCount(history.current.text));
document.querySelectorAll("[data-save]").forEach((saver) => saver.addEventListener("click", () => save(saver.dataset.save)));
addEventListener("keydown", (event) => {
  const action = { z: () => step(event.shiftKey ? 1 : -1), y: () => step(1), s: () => save("design") }[event.key.toLowerCase()];
  if (!action || !(event.ctrlKey || event.metaKey) || byId("start").open) return;
  event.preventDefault();
  action();
});

if (history.current) {
  show();
} else {
  change({ text: start.firstText });
  start.show();
}
