// A board on which to lay pieces by mouse, touch or keyboard, for the Puzzles page, the playground and the articles.
// It only slides the held tile onto bare cells, so it never waits. What the pieces leave is for Python to say.
import { counted, html, svg } from "./dom.js";
import { listenForDrags } from "./hand-drag.js";
import { cellsOf, createTray, drawPiece, inOrder, slid } from "./hand-tray.js";
import { ARROWS, isShortcut, letterOf } from "./keys.js";
import { withMethodLinks } from "./methods.js";
import { areaOf, borderOf, boxOf, middleOf, ringsOf } from "./pattern.js";
import { picture } from "./pictures.js";
import { tourControls } from "./tour.js";

const KEYS = "Arrow keys move, Space lays or lifts a piece, R turns the tile, F flips it, and N holds the next.";
const HOW = matchMedia("(pointer: coarse)").matches
  ? "Drag or tap to lay and lift."
  : "Drag or click to lay and lift. R turns and F flips.";
/** How far, in cells, a piece that is dropped may slide to where it fits. */
const REACH = 0.9;

/** The board that the reader used last, which gets the keys if several are in view. */
let latest = null;

function isInView(element) {
  const { top, bottom, width } = element.getBoundingClientRect();
  return width > 0 && bottom > 0 && top < innerHeight;
}

/** The cells of a picture whose rows have "." for a cell, and "?" for one that may stay bare. */
export const cellsIn = (rows, marks = ".?") =>
  rows.flatMap((text, row) => [...text].flatMap((mark, column) => (marks.includes(mark) ? [[row, column]] : [])));

/** A verdict of tilings/browser/hand.py, as elements. */
export function verdictInWords({ title, text, svg: proof }) {
  const image = proof && picture(proof);
  const words = html("div", {}, withMethodLinks(text, "solve"));
  return html("div", { class: "tl-hand__verdict" }, html("strong", {}, title), words, image, image && tourControls(image));
}

/** @param {function} onMove - Gets the new list of pieces. It should call `draw`. */
export function createHand(onMove) {
  const [floor, names, laid, ghost] = ["floor", "names", "laid", "ghost"].map((part) => svg("g", { class: `tl-hand__${part}` }));
  const border = svg("path", { class: "tl-hand__border" });
  const rings = svg("path", { class: "tl-hand__rings", fill: "none", stroke: "currentColor", "stroke-width": 1.25 });
  const marker = svg("path", { class: "tl-hand__cursor" });
  const board = svg(
    "svg",
    { class: "tl-hand__board", role: "application", "aria-label": "Board to lay pieces on", "aria-description": KEYS, tabindex: 0 },
    [floor, names, rings, border, laid, ghost, marker],
  );
  const note = html("div", { class: "tl-hint tl-hand__note" });
  const voice = html("span", { class: "tl-visually-hidden", "aria-live": "polite" });
  const tray = createTray(() => (carried ? drags.redraw() : aim()));
  const element = html("div", { class: "tl-hand" }, board, tray.element, note, voice);
  /** In a drag: the index of the piece that was taken `from` the board, or null, and the cells that it would go `to`. */
  let carried = null;
  let now = null;
  let [cells, cursor] = [[], [0, 0]];
  /** For each cell of the board, the index of the piece on it, or null. */
  let owners = new Map();

  const ownerOf = (cell) => owners.get(String(cell));
  const isBare = (cell) => ownerOf(cell) === null;
  const say = (text) => (note.textContent = voice.textContent = text);

  /** The held tile over the cursor: by its middle, or else by the nearest cell with which it fits. */
  function proposal() {
    const tile = tray.held();
    const tries = tile?.cells.map((handle) => slid(now.pattern, tile.cells, handle, cursor)).filter(Boolean) ?? [];
    const fitting = tries.find((each) => each.every(isBare));
    return { tile, piece: fitting ?? tries[0], fits: Boolean(fitting) };
  }

  function aim() {
    const { tile, piece, fits } = proposal();
    marker.setAttribute("d", areaOf(now.pattern, [cursor]));
    ghost.replaceChildren(piece && isBare(cursor) ? drawPiece(now.pattern, piece, tile.index) : "");
    ghost.classList.toggle("tl-hand__ghost--blocked", !fits);
  }

  function act() {
    const owner = ownerOf(cursor);
    if (owner === undefined) return;
    if (owner !== null) {
      if (owner < now.clues) return say("That piece is a clue, and stays.");
      const [tile, way] = tray.wayOfCells(cellsOf(now.pieces[owner]));
      onMove(now.pieces.toSpliced(owner, 1));
      if (tile >= 0) tray.take(tile, way);
      voice.textContent = "Lifted.";
      return;
    }
    const { tile, piece, fits } = proposal();
    if (!tile) return say(now.tiles.length ? "No tile is left. Lift a piece." : "Python is working out how these tiles turn.");
    if (!fits) return say("It does not fit there this way round.");
    onMove([...now.pieces, inOrder(piece).join(" ")]);
    voice.textContent = `Laid ${tile.name} on ${inOrder(piece).join(" ")}.`;
  }

  function pointAt({ target }) {
    if (!target.dataset.cell) return false;
    [cursor] = cellsOf(target.dataset.cell);
    if (!carried) aim();
    return true;
  }

  board.addEventListener("pointerover", pointAt);
  board.addEventListener("click", (event) => pointAt(event) && act());
  board.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (!drags.isByFinger()) tray.move("turn");
  });
  board.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (isShortcut(event) || !(step || [" ", "Enter"].includes(event.key))) return;
    event.preventDefault();
    if (!step) return act();
    const size = [now.rows.length, now.rows[0].length];
    cursor = cursor.map((index, axis) => Math.max(0, Math.min(size[axis] - 1, index + step[axis])));
    aim();
    const what = isBare(cursor) ? "bare" : owners.has(String(cursor)) ? "covered" : "no cell";
    voice.textContent = `Row ${cursor[0]}, column ${cursor[1]}: ${what}`;
  });

  for (const type of ["pointerover", "focusin"]) element.addEventListener(type, () => (latest = board));
  // The theme, which has its own uses for F and N, listens on the window.
  document.addEventListener("keydown", (event) => {
    const action = { r: () => tray.move("turn"), f: () => tray.move("flip"), n: () => carried || tray.next() }[letterOf(event)];
    const isMine = latest === board ? isInView(board) || element.contains(event.target) : isInView(board) && !(latest && isInView(latest));
    if (!action || !isMine || event.defaultPrevented) return;
    event.preventDefault();
    event.stopPropagation();
    action();
    const tile = tray.held();
    if (tile) voice.textContent = `${tile.name}: ${inOrder(tile.cells).join(" ")}`;
  });

  /** Gives the top left corner of a piece that was on the board. */
  function pickUp(from, tile, way) {
    show(from === null ? now.pieces : now.pieces.toSpliced(from, 1));
    tray.take(tile, way);
    carried = { from };
    element.classList.add("tl-hand--carrying");
    return from === null ? null : boxOf(now.pattern, cellsOf(now.pieces[from]), 0);
  }

  function gripAt(target, isMouse) {
    const owner = target.dataset.cell ? ownerOf(target.dataset.cell) : null;
    const [tile, way] = owner === null ? [tray.gripAt(target, isMouse)] : tray.wayOfCells(cellsOf(now.pieces[owner]));
    return (owner === null || owner >= now.clues) && tile >= 0 && (() => pickUp(owner, tile, way));
  }

  function onCarry([x, y]) {
    const tile = tray.held();
    const distances = cells.map((cell) => [cell, Math.hypot(...middleOf(now.pattern, cell).map((length, axis) => length - [x, y][axis]))]);
    const near = distances.filter(([, distance]) => distance < REACH).sort((one, other) => one[1] - other[1]);
    const tries = near.map(([cell]) => slid(now.pattern, tile.cells, tile.cells[0], cell)).filter(Boolean);
    Object.assign(carried, { to: tries.find((each) => each.every(isBare)), isOver: near.length > 0 });
    ghost.replaceChildren(carried.to ? drawPiece(now.pattern, carried.to, tile.index) : "");
    ghost.classList.remove("tl-hand__ghost--blocked");
  }

  /** A piece that does not fit goes back to where it was, unless it is off the board. */
  function onDrop(isMeant) {
    const { from, to, isOver } = carried;
    carried = null;
    element.classList.remove("tl-hand--carrying");
    const others = from === null ? now.pieces : now.pieces.toSpliced(from, 1);
    const piece = to && inOrder(to).join(" ");
    const isLifted = !isOver && from !== null;
    if (isMeant && (piece ? piece !== now.pieces[from] : isLifted)) {
      onMove(piece ? [...others, piece] : others);
      voice.textContent = piece ? `Laid on ${piece}.` : "Lifted.";
      return;
    }
    show(now.pieces);
    if (isMeant && isOver && !piece) say("It does not fit there this way round.");
  }

  const drags = listenForDrags(element, board, { gripAt, carried: () => ({ pattern: now.pattern, ...tray.held() }), onCarry, onDrop });

  function drawFloor(pattern, rows, labels) {
    cells = cellsIn(rows);
    cursor = cells[0] ?? [0, 0];
    floor.replaceChildren(...cells.map((cell) => svg("path", { d: areaOf(pattern, [cell]), "data-cell": String(cell) })));
    const name = ([cell, text]) => {
      const [x, y] = middleOf(pattern, cell);
      // Browsers misplace text whose own size is less than a pixel.
      return svg("text", { transform: `translate(${x} ${y}) scale(0.025)`, class: rows[cell[0]][cell[1]] === "#" ? "tl-hand__open" : null }, text);
    };
    names.replaceChildren(...labels.map(name));
    rings.setAttribute("d", ringsOf(pattern, cellsIn(rows, "?")));
    border.setAttribute("d", borderOf(pattern, cells));
    const box = boxOf(pattern, [cursor, ...cells, ...labels.map(([cell]) => cell)], 0.1);
    board.setAttribute("viewBox", box.join(" "));
    board.style.setProperty("--down", box[3]);
  }

  function show(pieces) {
    const { pattern, tiles, clues } = now;
    const lying = pieces.map(cellsOf);
    owners = new Map(cells.map((cell) => [String(cell), null]));
    lying.forEach((piece, index) => piece.forEach((cell) => owners.set(String(cell), index)));
    now.indices = tray.draw(pattern, tiles, lying, clues);
    laid.replaceChildren(...lying.map((piece, index) => drawPiece(pattern, piece, index < clues ? -1 : Math.max(0, now.indices[index]))));
    note.textContent = `${counted(bare(), "cell")} bare. ${HOW}`;
  }

  /** Show `pieces` on the board that `rows` picture. The first `clues` of them cannot be lifted. A label is [cell, text]. */
  function draw({ pattern, rows, tiles, pieces, clues = 0, labels = [] }) {
    const stamp = JSON.stringify([pattern, rows, tiles, pieces, clues]);
    // An answer that arrives in the middle of a drag must not end it.
    if (stamp === now?.stamp) return;
    drags.cancel();
    if (pattern !== now?.pattern || String(rows) !== String(now.rows)) drawFloor(pattern, rows, labels);
    now = { pattern, rows, tiles, pieces, clues, stamp };
    show(pieces);
  }

  /** Drawings of the board with its clues, and of each loose piece. A tile with no limit comes often enough to cover the rest. */
  function toCut() {
    const { pattern, tiles, pieces, clues, indices } = now;
    const room = cells.length - pieces.slice(0, clues).flatMap(cellsOf).length;
    const parts = [floor, names, rings, border, ...[...laid.children].slice(0, clues)].map((part) => part.cloneNode(true));
    const loose = tiles.flatMap(({ most, ways }, index) => {
      const boxed = ways.map((way) => cellsOf(way.cells)).map((own) => ({ own, box: boxOf(pattern, own, 0.1) }));
      const { own, box } = boxed.reduce((lowest, each) => (each.box[3] < lowest.box[3] ? each : lowest));
      const left = (most ?? Infinity) - indices.slice(0, clues).filter((each) => each === index).length;
      return Array.from({ length: Math.min(left, Math.floor(room / own.length)) }, () => svg("svg", { viewBox: box.join(" ") }, drawPiece(pattern, own, index)));
    });
    return [svg("svg", { viewBox: board.getAttribute("viewBox") }, parts), ...loose];
  }

  const bare = () => cells.filter(isBare).length;
  return { element, draw, bare, toCut };
}
