// Asks Python the questions about the board, and holds the answers for as long as they are true.
import { newSeed } from "../assets/js/seeds.js";
import { altersProblem, altersStyle, isWeighted, setupOf } from "./format.js";
import { isRetired } from "./jobs.js";

const ABOUT_LENGTHS = ["recurrence", "term"];
/** The questions whose answers are numbers: symmetry changes them, and colours do not. */
const COUNTING = ["count", ...ABOUT_LENGTHS];

const nothing = () => ({
  /** The latest question: {verb}, with a `seed` and perhaps a `method` for "sample", an `index` for "list", what "most"
   * and "fewest" are `of`, and for "recurrence" a `family` and perhaps the `n` and `modulus` of a far term. */
  question: null,
  /** The reply of `count` in tilings/browser/playground.py. */
  count: null,
  /** The answer whose picture is on the board, and the question that led to it. */
  shown: null,
  shownFor: null,
  /** The tilings that have been stepped to, by index, and the length of their list once that is known. */
  seen: new Map(),
  total: null,
  /** The index that the reader has stepped to, while its picture is on the way. */
  awaited: null,
  /** The sides that can grow, the one that does, its recurrence and a far term, as in playground_lengths.py. */
  sides: null,
  side: null,
  recurrence: null,
  term: null,
  /** Sentences on settings that do not hold as the page shows them. */
  caveats: [],
  /** If Python gave up, its `message` and `reason`. */
  gaveUp: null,
  /** Whether a sample was given up or stopped, on a problem that the method "mix" takes. */
  offersMix: false,
});

export function createAnswers(workspace, jobs) {
  const listeners = [];
  let known = nothing();
  /** The job that is listing tilings, if there is one. Further steps join it, since stopping it would lose its place. */
  let listing = null;
  /** The verb of the latest job. */
  let working = null;
  let onAsk = null;

  function learn(facts) {
    known = { ...known, ...facts };
    listeners.forEach((listener) => listener(known));
  }

  function show(shown, question) {
    // Weights of zero may forbid tilings that the list still has.
    const isEmpty = shown?.kind === "proof" && (question.verb === "solve" || !isWeighted(workspace.state));
    learn({ shown, shownFor: question, total: isEmpty ? 0 : known.total });
  }

  async function count(call, setup) {
    const answer = await call("playground.count", { setup });
    learn({ count: answer, total: answer.weighted ? known.total : Number(answer.digits) });
    // A bare zero explains nothing.
    if (answer.digits === "0") show(await call("playground.solve", { setup }), { verb: "solve" });
  }

  /** Show the tiling that is awaited, if it has been seen. */
  function arrive() {
    const question = { verb: "list", index: known.awaited };
    if (!known.seen.has(question.index)) return;
    learn({ question, awaited: null });
    show(known.seen.get(question.index), question);
  }

  async function list(call) {
    while (known.awaited !== null) {
      const { awaited: index, seen } = known;
      const setup = setupOf(workspace.state);
      const { shown, total } = await call("playground.browse", { setup, index });
      if (shown) seen.set(index, shown);
      else if (total > 0) learn({ total, awaited: known.awaited && Math.min(known.awaited, total - 1) });
      else {
        learn({ awaited: null });
        show(await call("playground.solve", { setup }), { verb: "solve" });
      }
      // A reader who has stepped further on gets to see this one meanwhile.
      if (shown && index < known.awaited) show(shown, { verb: "list", index });
      arrive();
    }
  }

  async function draw(call, setup, question) {
    const { verb, ...details } = question;
    // Most and Fewest send their best tiling as they go, since Python has no last word when it is stopped.
    let best = null;
    let isMixable = false;
    function onEvent(type, { shown }) {
      if (type === "best") best = shown;
      if (type === "mixable") isMixable = true;
    }
    try {
      show(await call(`playground.${verb}`, { setup, ...details }, onEvent), question);
    } catch (error) {
      if (isRetired(error)) throw error;
      if (isMixable && ["gave-up", "stopped", "crash"].includes(error.kind)) learn({ offersMix: true });
      if (!best) throw error;
      show(best, question);
      if (error.kind !== "stopped") throw error;
    }
  }

  /** Every length of the side that has this name, or of the usual one. */
  async function recurrence(call, setup, { verb, name }) {
    const { sides, usual } = await call("playground_lengths.sides", { setup });
    const side = sides.find((each) => each.name === (name ?? usual));
    const { family } = side;
    learn({ question: { verb, family }, sides: known.sides ?? sides, side, recurrence: null, term: null });
    learn({ recurrence: await call("playground_lengths.recurrence", { setup, family }) });
  }

  async function term(call, setup, { n, modulus }) {
    const { family } = known.side;
    learn({ question: { verb: "recurrence", family }, term: null });
    try {
      const found = await call("playground_lengths.term", { setup, family, n, modulus });
      learn({ question: { verb: "recurrence", family, n: found.n, modulus: found.modulus }, term: found });
    } catch (error) {
      if (error.kind !== "input") throw error;
      learn({ term: { refusal: error.message } });
    }
  }

  function ask(question) {
    const job = question.verb === "list" ? question : null;
    const join = () => {
      if (!job || listing === job) return;
      listing = job;
      learn({ awaited: job.index });
    };
    jobs.run(async (call) => {
      // Retry starts here.
      join();
      // A question about lengths is known in full, and can be copied, only once it has a family.
      learn({ question: ABOUT_LENGTHS.includes(question.verb) ? known.question : question, gaveUp: null });
      working = question.verb;
      const setup = setupOf(workspace.state);
      try {
        learn({ caveats: await call("playground_setup.caveats", { setup }) });
        await ({ count, list, recurrence, term }[question.verb] ?? draw)(call, setup, question);
      } catch (error) {
        if (error.kind !== "gave-up") throw error;
        learn({ gaveUp: error });
        jobs.status.say("");
      } finally {
        if (job && listing === job) {
          listing = null;
          learn({ awaited: null });
        }
      }
    });
    join();
  }

  function goTo(index) {
    const isSeen = known.seen.has(index);
    if (!listing && isSeen) jobs.retire();
    learn({ awaited: index, gaveUp: null });
    if (isSeen) arrive();
    else if (!listing) ask({ verb: "list", index });
  }

  const position = () => known.awaited ?? (known.shownFor?.verb === "list" ? known.shownFor.index : -1);
  const canStep = (by) => position() + by >= 0 && position() + by < (known.total ?? Infinity);

  jobs.onRetire(() => {
    if (listing) learn({ awaited: null });
    listing = null;
  });

  workspace.watch((_, changed) => {
    if (altersProblem(changed)) {
      jobs.retire();
      learn(nothing());
      return;
    }
    if ("up_to_symmetry" in changed) {
      if (COUNTING.includes(working)) jobs.retire();
      if (listing) jobs.retire();
      // The pager lists one tiling of each class, or all.
      learn({ count: null, sides: null, recurrence: null, term: null, seen: new Map(), total: null });
      if (known.shownFor?.verb === "list") goTo(0);
    }
    if (altersStyle(changed)) {
      learn({ seen: new Map() });
      // A long count is worth more than new colours, which the next picture will have.
      const counting = jobs.isBusy() && COUNTING.includes(working);
      if (counting) return;
      if (position() >= 0) goTo(position());
      else if (known.shown) ask(known.shownFor);
    }
  });

  return {
    get known() {
      return known;
    },
    ask(verb, details) {
      ask(verb === "sample" ? { verb, ...details, seed: newSeed() } : { verb, ...details });
      onAsk();
    },
    grow(name = known.side?.name) {
      ask({ verb: "recurrence", name });
      onAsk();
    },
    findTerm: (n, modulus) => ask({ verb: "term", n, modulus }),
    step(by) {
      if (!canStep(by)) return;
      goTo(position() + by);
      onAsk({ again: true });
    },
    onAsk: (listener) => (onAsk = listener),
    putAway: () => show(null, null),
    position,
    canStep,
    watch(listener) {
      listeners.push(listener);
      listener(known);
    },
  };
}
