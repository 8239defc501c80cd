// The Puzzles page: one puzzle at a time, on the board of hand.js. saved.js has the state's fields.
import { button, copy, counted, field, html, row, setAvailable } from "../../assets/js/dom.js";
import { createEarlierWork } from "../../assets/js/earlier-work.js";
import { createHand, verdictInWords } from "../../assets/js/hand.js";
import { createHistory, listenForUndo } from "../../assets/js/history.js";
import { letterOf } from "../../assets/js/keys.js";
import { putOnPaper } from "../../assets/js/printing.js";
import { newSeed } from "../../assets/js/seeds.js";
import { same } from "../../assets/js/state.js";
import { createStatus } from "../../assets/js/status.js";
import { createAdviser, trays } from "./adviser.js";
import { createChooser } from "./chooser.js";
import { after, built, dateOf, entryOf, identify, labelsOf, OWN, root, today } from "./collection.js";
import { sheetOf } from "./paper.js";
import { createSaves, puzzleOf } from "./saved.js";

const [SOLVED, STUCK] = ["Solved", "No way to finish"];

const [status, messages] = [createStatus(), createStatus()];
const store = createSaves(messages.warn);
const earlierWork = createEarlierWork(store);
let state = store.load({ at: { id: today(), day: today() } });
let history = null;

const now = () => ({ puzzle: puzzleOf(state, state.at.id), pieces: state[state.at.id]?.pieces ?? [] });
const withTry = (fields) => ({ [state.at.id]: { pieces: [], solved: false, ...state[state.at.id], ...fields } });
const withoutClues = (placed) => placed.slice(now().puzzle.clues.length);

const hand = createHand((placed) => move(withoutClues(placed)));
const adviser = createAdviser(status, now, draw);
const chooser = createChooser(go);
const goal = html("div", { class: "pz-goal" });
const verdict = html("div", { class: "pz-verdict", role: "region", "aria-label": "Verdict", "aria-live": "polite" });
const why = button("Why?", () => adviser.ask("verdict", {}, explain));
const next = button("Next puzzle", () => go(after(state.at.id)), { primary: true });
const undo = button("Undo", () => history.undo(), { title: "Or U" });
const reason = html("div");
const dialog = html("dialog", { class: "pz-reason", "aria-label": "The reason" }, reason, row(button("Close", () => dialog.close())));
const link = html("input", { type: "text", readonly: true, onfocus: () => link.select() });
const copied = html("span", { class: "tl-hint", role: "status" });
const share = html("div", { class: "tl-row", hidden: true }, field("Link to the puzzle", link), copied);

function change(fields) {
  store.save((state = { ...state, ...fields }));
  draw();
  adviser.update();
}

function move(pieces) {
  if (same(pieces, now().pieces)) return;
  history.remember();
  messages.say("");
  change(withTry({ pieces }));
}

function go(id, fields = {}) {
  history = createHistory({
    capture: () => now().pieces,
    restore: (pieces) => change(withTry({ pieces })),
    before: () => (now().pieces.length > 0 ? now().pieces.slice(0, -1) : null),
  });
  share.hidden = true;
  change({ ...fields, at: { id, day: today() } });
}

/** Go to a puzzle. One that is not in the collection takes the place of the last such. */
function open(puzzle, cause) {
  const id = identify(puzzle);
  if (id !== OWN || same(puzzle, state[OWN]?.puzzle)) return go(id);
  const fields = { [OWN]: { puzzle, pieces: [], solved: false } };
  store.keep(state, fields, cause);
  go(OWN, fields);
}

function goalOf(puzzle) {
  const open = labelsOf(puzzle).filter(([[row, column]]) => puzzle.rows[row][column] === "#");
  const board = open.length > 0 ? `all but ${open.map(([, text]) => text).join(" and ")}` : "the board";
  const aim = puzzle.rows.join("").includes("?") ? "Cover every cell that has no ring" : puzzle.gaps ? "Lay the pieces, with gaps if you need" : `Cover ${board} with the pieces`;
  const clues = puzzle.clues.length > 0 ? ": the grey ones are clues, and stay where they are" : "";
  return `${aim}${clues}. ${adviser.conditions()}`;
}

function draw() {
  const { puzzle, pieces } = now();
  const { kind, rows, clues } = puzzle;
  const entry = entryOf(state.at.id);
  hand.draw({ pattern: built.patterns[kind], rows, tiles: trays.of(puzzle), pieces: [...clues, ...pieces], clues: clues.length, labels: labelsOf(puzzle) });
  // The collection's puzzles have no rule but to fill the board, and the build has counted them.
  if (entry && pieces.length === 0) adviser.learn({ title: `${counted(entry.ways, "way")} to finish` });
  if (entry && hand.bare() === 0) adviser.learn({ title: SOLVED });
  const { title = "Counting…", text } = adviser.verdict() ?? {};
  if (title === SOLVED && !state[state.at.id]?.solved) store.save((state = { ...state, ...withTry({ solved: true }) }));
  verdict.replaceChildren(html("strong", {}, title), text && title !== SOLVED ? ` ${text}` : "");
  verdict.dataset.tone = { [SOLVED]: "good", [STUCK]: "bad" }[title] ?? "";
  why.hidden = title !== STUCK;
  next.hidden = title !== SOLVED || !after(state.at.id);
  goal.textContent = goalOf(puzzle);
  setAvailable(undo, history.canUndo());
  chooser.draw(state);
}

function explain(answer) {
  reason.replaceChildren(verdictInWords(answer));
  if (!dialog.open) dialog.showModal();
}

/** Ask Python for a move of tilings/browser/hand.py. */
const play = (name, details = {}, onPlaced = (placed) => move(withoutClues(placed))) =>
  adviser.ask(name, details, ({ placed, verdict: refusal }) => (placed ? onPlaced(placed) : explain(refusal)));

function startAgain() {
  store.keep(state, withTry({ pieces: [] }), "lift");
  move([]);
}

async function copyLink() {
  link.value = (await store.link({ puzzle: now().puzzle })) ?? "";
  share.hidden = !link.value;
  share.scrollIntoView({ block: "nearest" });
  if (link.value) copied.textContent = (await copy(link.value)) ? "Copied. It holds the puzzle, and none of your moves." : "Copy it from here.";
}

/** A date that was chosen on an earlier day gives way to today's. */
const idForToday = ({ id, day }) => (dateOf(id) && day !== today() ? today() : id);

root.replaceChildren(
  messages.element,
  html("div", { class: "pz-play" }, [
    chooser.element,
    goal,
    hand.element,
    html("div", { class: "pz-help tl-row" }, button("Hint", () => play("hint"), { title: "Or H" }), undo),
    html("div", { class: "pz-ways" }, verdict, why, next, status.element),
  ]),
  row(
    button("Start again", startAgain),
    button("Finish", () => play("finish")),
    button("Make a puzzle", () => play("puzzle", { seed: newSeed() }, (clues) => open({ ...now().puzzle, clues }, "new"))),
    button("Copy link", copyLink),
    button("Print", () => print()),
  ),
  share,
  earlierWork,
  dialog,
);

listenForUndo({ undo: () => history.undo(), redo: () => history.redo() });
document.addEventListener("keydown", (event) => ({ h: () => play("hint"), u: history.undo })[letterOf(event)]?.());
document.addEventListener("visibilitychange", () => document.hidden || idForToday(state.at) === state.at.id || go(today()));
addEventListener("beforeprint", () => putOnPaper(sheetOf(hand.toCut())));

go(idForToday(state.at));
await store.onOpen(({ puzzle, ...tries }, cause) => {
  if (puzzle) return open(puzzle, cause);
  delete tries.at;
  store.keep(state, tries, cause);
  go(Object.keys(tries)[0] ?? state.at.id, tries);
});
