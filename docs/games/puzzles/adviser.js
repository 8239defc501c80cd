// What Python says of a position. Moves never wait for it and never stop it: a count that is out of date runs to its
// end, and then only the latest position is counted. No position is counted twice.
import { createTrays } from "../../assets/js/trays.js";
import { built, labelsOf } from "./collection.js";

export const trays = createTrays(built.trays);

const UNCOUNTED = { title: "Not counted yet", text: "That takes too long. Lay more pieces." };
const keyOf = ({ puzzle, pieces }) => JSON.stringify([puzzle, pieces.toSorted()]);

/** A Setup of tilings/browser/playground_setup.py. */
function setupOf({ puzzle, pieces }, time_limit) {
  const { rows, clues, ...rest } = puzzle;
  return { ...built.setup, ...rest, layers: [rows], placed: [...clues, ...pieces], labels: labelsOf(puzzle), time_limit };
}

/**
 * @param {function} now - Gives the position in view: {puzzle, pieces}.
 * @param {function} onNews - Told when more is known.
 */
export function createAdviser(status, now, onNews) {
  const [verdicts, conditions] = [new Map(), new Map()];
  let [isCounting, isAsking] = [false, false];

  const verdict = () => verdicts.get(keyOf(now()));
  const isPlain = ({ orient, tiles, rules }) => orient === "free" && !tiles.includes("@") && rules.length === 0;

  async function count(call, position) {
    const { puzzle } = position;
    const setup = setupOf(position, built.seconds_to_count);
    if (await trays.load(call, puzzle)) onNews();
    if (!isPlain(puzzle) && !conditions.has(JSON.stringify(puzzle))) {
      conditions.set(JSON.stringify(puzzle), await call("hand.conditions", { setup }));
      onNews();
    }
    return call("hand.verdict", { setup, explain: false });
  }

  async function catchUp(call) {
    if (isCounting) return;
    isCounting = true;
    try {
      while (!verdict()) {
        const position = now();
        const found = await count(call, position).catch((error) => {
          if (error.kind === "gave-up") return UNCOUNTED;
          if (error.kind === "input") return { title: "This cannot be played", text: error.message };
          throw error;
        });
        verdicts.set(keyOf(position), found);
        onNews();
      }
    } finally {
      isCounting = false;
    }
  }

  return {
    /** A verdict of tilings/browser/hand.py on the position in view, if there is one yet. */
    verdict,
    /** Take the verdict on the position in view from elsewhere. */
    learn: (found) => verdicts.set(keyOf(now()), found),
    update: () => verdict() || isCounting || status.run(catchUp),
    /** The rules of the puzzle in view, in words, if it has any. */
    conditions: () => conditions.get(JSON.stringify(now().puzzle)) ?? "",

    /** Ask a function of tilings/browser/hand.py. Its answer is dropped if a move comes first. */
    ask(name, details, onAnswer) {
      if (isAsking) return;
      status.run(async (call) => {
        const position = now();
        isAsking = true;
        const asked = call(`hand.${name}`, { setup: setupOf(position, built.seconds_to_answer), ...details });
        const answer = await asked.finally(() => (isAsking = false));
        if (keyOf(position) === keyOf(now())) onAnswer(answer);
      });
    },
  };
}
