// The tiles to lay by hand, and the one that is held. Python says how each may lie, and what a turn or a flip makes
// of that: a tile here is one of `tray` in tilings/browser/hand.py.
import { button, html, svg } from "./dom.js";
import { areAlike, areaOf, borderOf, boxOf } from "./pattern.js";

// In cells. Up to the second of these, all the tiles are drawn at one scale.
const [LEAST_ICON_SIDE, COMMON_ICON_SIDE] = [3, 5.3];
const FEW = 4;
const COLOURS = 12;

/** A piece is written as for `placed=`, such as "0,0 0,1". */
export const cellsOf = (piece) => piece.split(" ").map((cell) => cell.split(",").map(Number));

export const isPiece = (text) => typeof text === "string" && /^\d{1,3},\d{1,3}( \d{1,3},\d{1,3})*$/.test(text);

export const inOrder = (cells) => cells.toSorted((one, other) => one[0] - other[0] || one[1] - other[1]);

/** Some cells, slid so that `from` lies on `to`; null if no slide does that. */
export const slid = (pattern, cells, from, to) =>
  areAlike(pattern, from, to) ? cells.map((cell) => cell.map((index, axis) => index + to[axis] - from[axis])) : null;

export const drawPiece = (pattern, cells, colour) =>
  svg(
    "g",
    { class: "tl-hand__piece", "data-colour": colour % COLOURS },
    svg("path", { d: areaOf(pattern, cells) }),
    svg("path", { d: borderOf(pattern, cells) }),
  );

/** @param {function} onHold - Told when another tile is held, or the same one another way. */
export function createTray(onHold) {
  const shelf = html("div", { class: "tl-hand__tiles", role: "toolbar", "aria-label": "Tiles to lay" });
  const movers = {
    turn: button("Turn", () => move("turn"), { title: "Or R, or a right click on the board" }),
    flip: button("Flip", () => move("flip"), { title: "Or F" }),
  };
  let [pattern, tiles, held, ways, used] = [null, [], 0, [], []];
  let [iconSide, isChosen] = [LEAST_ICON_SIDE, false];

  const left = (index) => (tiles[index].most ?? Infinity) - used[index];
  const wayOf = (index) => tiles[index].ways[ways[index]];

  function icon(index) {
    const cells = cellsOf(wayOf(index).cells);
    const [x, y, width, height] = boxOf(pattern, cells, 0.15);
    const side = Math.max(width, height, iconSide);
    const viewBox = [x + (width - side) / 2, y + (height - side) / 2, side, side].join(" ");
    return svg("svg", { viewBox, "aria-hidden": true }, drawPiece(pattern, cells, index));
  }

  function redraw() {
    [...shelf.children].forEach((choice, index) => {
      const isLimited = tiles[index].most !== null;
      choice.replaceChildren(icon(index), tiles[index].most > 1 ? html("span", {}, Math.max(0, left(index))) : "");
      if (tiles[index].most > 1) choice.setAttribute("aria-label", `Hold ${tiles[index].name}, ${Math.max(0, left(index))}`);
      choice.setAttribute("aria-description", isLimited ? `${Math.max(0, left(index))} left` : "");
      choice.setAttribute("aria-pressed", index === held && left(index) > 0);
      choice.disabled = left(index) <= 0;
    });
    for (const [name, control] of Object.entries(movers)) {
      control.hidden = tiles.every((tile) => tile.ways[0][name] === null);
    }
    onHold();
  }

  function move(name) {
    if (tiles.length) ways[held] = wayOf(held)[name] ?? ways[held];
    redraw();
  }

  /** Hold the first tile from this one on that is not spent. */
  function hold(first) {
    held = tiles.map((_, step) => (first + step) % tiles.length).find((index) => left(index) > 0) ?? 0;
    redraw();
  }

  /** Hold a tile that the reader has chosen, perhaps in another way. */
  function take(index, way = ways[index]) {
    [ways[index], isChosen] = [way, true];
    hold(index);
  }

  /** The indices of the tile that some cells are and of its way, or [-1]. */
  function wayOfCells(cells) {
    const sorted = inOrder(cells);
    const matches = (way) => {
      const own = inOrder(cellsOf(way.cells));
      return String(slid(pattern, own, own[0], sorted[0])) === String(sorted);
    };
    const index = tiles.findIndex((tile) => tile.ways.some(matches));
    return [index, tiles[index]?.ways.findIndex(matches)];
  }

  /** Offer some tiles, less the `pieces` that are laid, and give the index of each piece's tile. Some are `clues`. */
  function draw(newPattern, newTiles, pieces, clues) {
    pattern = newPattern;
    if (JSON.stringify(newTiles) !== JSON.stringify(tiles)) {
      [tiles, held, ways, isChosen] = [newTiles, 0, newTiles.map(() => 0), false];
      const press = (index) => (isChosen && index === held ? move("turn") : take(index));
      const choice = ({ name }, index) => button("", () => press(index), { "aria-label": `Hold ${name}`, title: name });
      shelf.replaceChildren(...tiles.map(choice));
    }
    const indices = pieces.map((piece) => wayOfCells(piece)[0]);
    const copiesAmong = (some) => tiles.map((_, index) => some.filter((each) => each === index).length);
    used = copiesAmong(indices);
    copiesAmong(indices.slice(0, clues)).forEach((copies, index) => (shelf.children[index].hidden = copies > 0 && copies === tiles[index].most));
    const offered = tiles.filter((_, index) => !shelf.children[index].hidden);
    const sides = offered.flatMap((tile) => boxOf(pattern, cellsOf(tile.ways[0].cells), 0.15).slice(2));
    iconSide = Math.min(COMMON_ICON_SIDE, Math.max(LEAST_ICON_SIDE, ...sides));
    shelf.dataset.few = offered.length <= FEW;
    if (tiles.length && left(held) <= 0) isChosen = false;
    hold(held);
    return indices;
  }

  return {
    element: html("div", { class: "tl-hand__tray" }, shelf, html("div", { class: "tl-hand__movers tl-row", role: "toolbar", "aria-label": "Move the held tile" }, Object.values(movers))),
    draw,
    move,
    take,
    wayOfCells,
    /** The index of the tile whose button an element is, if a press there may drag it; or else -1. */
    gripAt(target, isMouse) {
      const index = target.disabled ? -1 : [...shelf.children].indexOf(target);
      // A finger must be able to scroll a long tray.
      return isMouse || index === held || shelf.scrollHeight <= shelf.clientHeight ? index : -1;
    },
    next: () => hold(held + 1),
    /** The held tile's `index`, `name` and `cells`, the middle one first; null if none is left. */
    held: () =>
      tiles.length && left(held) > 0 ? { index: held, name: tiles[held].name, cells: cellsOf(wayOf(held).cells) } : null,
  };
}
