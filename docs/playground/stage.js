// The board, with the picture of the latest answer lying under the brush in the same coordinates.
import { button, html, svg } from "../assets/js/dom.js";
import { edit, picture } from "../assets/js/pictures.js";
import { tourControls } from "../assets/js/tour.js";
import { catalogue } from "./catalogue.js";
import { choices } from "./controls.js";
import { boxAround, corners, padded } from "./outline.js";
import { createPainter } from "./painter.js";

const ends = ([left, top, width, height]) => [
  [left, top],
  [left + width, top + height],
];
const percent = (share) => `${100 * share}%`;

/** SVG path data for the edges of a box that a wrapping joins. */
function seamPath([left, top, width, height], joined) {
  const seams = {
    columns: `M${left} ${top}v${height}M${left + width} ${top}v${height}`,
    rows: `M${left} ${top}h${width}M${left} ${top + height}h${width}`,
  };
  return joined.map((name) => seams[name] ?? "").join("");
}

/** The same for two arrowheads, which a twist joins head to head. */
function twistPath([left, top, width, height]) {
  const barb = Math.max(width, height) / 45;
  const head = (x, way) => `M${x - barb} ${top + height / 2 + way * barb}l${barb} ${-2 * way * barb}l${barb} ${2 * way * barb}z`;
  return head(left, 1) + head(left + width, -1);
}

/**
 * @param {function} onBack - Asked to take away a picture that hides the board.
 * @param {function} isRinging - Whether a stroke puts rings on cells.
 */
export function createStage(workspace, onBack, isRinging) {
  const painter = createPainter({
    label: "Board to paint",
    isRinging,
    // A click on an answer goes back to the pieces that are laid, and must not sweep them away.
    onPaint: (layers, begins) => (workspace.state.placed ? onBack() : workspace.update({ layers }, { undoable: begins })),
    onLift: (before) => (before && !workspace.state.placed ? workspace.history.cancel() : layOut()),
  });
  const seams = ["pg-grid__cut", "pg-grid__seam"].map((name) => svg("path", { class: name }));
  const twist = svg("path", { class: "pg-grid__twist" });
  painter.element.lastChild.before(...seams, twist);
  const outline = svg("polyline");
  const polygon = svg("svg", { class: "pg-polygon", role: "img" }, outline);
  const sheet = html("div", { class: "pg-sheet" }, painter.element, polygon);
  const back = button("Back to the board", onBack, { hidden: true });
  const views = choices("View", catalogue.views, (view) => workspace.update({ view }));
  const tools = html("div", { class: "pg-stage__tools" }, views.element, back);
  const key = html("div", { class: "pg-key" });
  const element = html("div", { class: "pg-stage" }, html("div", { class: "pg-stage__room" }, sheet), key, tools, painter.voice);
  let boardBox = null;
  let shown = null;

  function layOut() {
    // A proof's legend widens the view, which must not shift under a finger that is painting the proof away.
    if (painter.isPainting()) return;
    const boxes = [!shown?.covers && padded(boardBox), shown?.frame];
    const view = boxAround(boxes.filter(Boolean).flatMap(ends));
    for (const layer of [painter.element, polygon]) layer.setAttribute("viewBox", view.join(" "));
    sheet.style.setProperty("--across", view[2]);
    sheet.style.setProperty("--down", view[3]);
    if (!shown) return;
    const [left, top, width, height] = shown.frame;
    Object.assign(shown.image.style, {
      left: percent((left - view[0]) / view[2]),
      top: percent((top - view[1]) / view[3]),
      width: percent(width / view[2]),
      height: percent(height / view[3]),
    });
  }

  workspace.watch((state, changed) => {
    views.choose(state.view);
    if (!("layers" in changed || "wrap" in changed || "polygon" in changed)) return;
    painter.element.toggleAttribute("hidden", state.kind === "polygon");
    polygon.toggleAttribute("hidden", state.kind !== "polygon");
    if (state.kind !== "polygon") {
      painter.draw(state.kind, state.layers);
      boardBox = painter.box();
      const { joined } = catalogue.grids[state.kind].wraps[state.wrap];
      for (const path of seams) path.setAttribute("d", seamPath(boardBox, joined));
      twist.setAttribute("d", joined.includes("twist") ? twistPath(boardBox) : "");
    } else {
      const points = corners(state.polygon);
      outline.setAttribute("points", points.join(" "));
      polygon.setAttribute("aria-label", `The polygon ${state.polygon}`);
      boardBox = boxAround(points);
    }
    layOut();
  });

  /** The picture shrinks to fit, so it is cropped, and its key goes under it at the size of text. */
  function setKeyApart({ svg: text, width, frame }) {
    shown.frame = frame;
    edit(shown.image, (root) => {
      root.setAttribute("viewBox", frame.join(" "));
      root.setAttribute("height", (root.getAttribute("width") * frame[3]) / frame[2]);
    });
    key.style.setProperty("--across", width);
    key.append(picture(text));
  }

  /** Show a drawing from tilings/browser/playground.py, or with null the bare board. */
  function show(drawing) {
    shown?.image.remove();
    shown?.tour?.remove();
    shown = drawing && { frame: drawing.frame, covers: !drawing.on_board, image: picture(drawing.svg) };
    if (shown) sheet.prepend(shown.image);
    key.hidden = !drawing?.key;
    key.replaceChildren();
    if (drawing?.key) setKeyApart(drawing.key);
    if (shown?.covers) {
      shown.tour = tourControls(shown.image, (frame) => {
        shown.frame = frame ?? drawing.frame;
        layOut();
      });
      if (shown.tour) tools.before(shown.tour);
    }
    sheet.classList.toggle("pg-sheet--answered", Boolean(shown));
    sheet.classList.toggle("pg-sheet--covered", Boolean(shown?.covers));
    back.hidden = !shown?.covers || workspace.state.kind === "polygon";
    views.element.hidden = !drawing?.has_views;
    tools.hidden = back.hidden;
    layOut();
  }

  show(null);
  return { element, show };
}
