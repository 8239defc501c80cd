// Weights for tiles, orientations and the volume. The state has one text, which Python deals out to these fields.
import { field, html } from "../assets/js/dom.js";
import { call } from "../assets/js/python.js";
import { fold, hint, noteOn, textInput } from "./controls.js";
import { gridOf, isWeighted, setupOf } from "./format.js";
import { icon } from "./tile-terms.js";

/** The text of a `form` of tilings/browser/playground_weights.py. */
function spell({ rows, volume, other }) {
  const fields = rows.flatMap(({ tile, orientations, all_or_none }) => {
    const blank = all_or_none && orientations.some(({ value }) => value) ? "1" : "";
    return [tile, ...orientations.map(({ key, value }) => ({ key, value: value || blank }))];
  });
  return [...[...fields, volume].flatMap(({ key, value }) => (value ? `${key}=${value}` : [])), ...other].join(",");
}

export function createWeightPanel(workspace) {
  const fields = html("div", { class: "pg-weights" });
  const text = textInput((weights) => workspace.update({ weights }), { placeholder: "domino=2,volume=1/2" });
  const element = fold(
    "Weights",
    hint("A tiling weighs the product of its pieces' weights. Give a number, or a pattern that repeats: [1\u00a02;\u00a02\u00a01]."),
    fields,
    field("All weights, as text", text),
  );
  /** What the fields stand for. They stay while it holds, so that the one being edited keeps the focus. */
  let drawnFor = null;
  const subject = ({ kind, tiles, orient, weights }) => JSON.stringify([kind, tiles, orient, weights]);

  function draw(form) {
    function line(entry, label, ...name) {
      function reweigh(value) {
        entry.value = value;
        const weights = spell(form);
        drawnFor = subject({ ...workspace.state, weights });
        workspace.update({ weights });
      }
      const input = textInput(reweigh, { value: entry.value, placeholder: "1", "aria-label": `Weight of ${label}` });
      return html("label", { class: "pg-weights__row" }, html("span", { class: "pg-chosen__name" }, name), input);
    }
    const drawing = (picture) => icon(gridOf(workspace.state), picture);
    const rows = form.rows.flatMap(({ name, picture, tile, orientations }) => {
      const own = line(tile, name, drawing(picture), html("span", {}, name));
      if (orientations.length === 0) return own;
      const ways = fold("By orientation", ...orientations.map((way) => line(way, `${name} as ${way.key}`, drawing(way.key))));
      ways.open = orientations.some(({ value }) => value);
      return [own, ways];
    });
    const volume = line(form.volume, "the volume", "Volume");
    fields.replaceChildren(...rows, volume, hint("For dominoes or lozenges alone: a factor for each step of height."));
  }

  async function refresh() {
    const wanted = subject(workspace.state);
    if (!element.open || workspace.state.kind === "polygon" || wanted === drawnFor) return;
    drawnFor = wanted;
    fields.replaceChildren(hint("Listing the tiles…"));
    try {
      // This is no job, since it must not end a long count.
      const form = await call("playground_weights.form", { setup: setupOf(workspace.state) });
      if (wanted === drawnFor) draw(form);
    } catch (error) {
      if (wanted !== drawnFor) return;
      drawnFor = null;
      if (error.kind === "stopped") await refresh();
      else fields.replaceChildren(hint(error.message));
    }
  }

  element.addEventListener("toggle", refresh);
  workspace.watch((state, changed) => {
    element.hidden = state.kind === "polygon";
    noteOn(element, isWeighted(state) && `weighted by ${state.weights}`);
    if ("weights" in changed) text.value = state.weights;
    refresh();
  });
  return element;
}
