/** Where the coach points in Skip-Bo's guided hand, and which other moves are as good. */

import { gettext } from "site/i18n.js";
import { cardsAt, parseMove, parsePlace, WILD } from "skipbo/notation.js";

/** @import { Message } from "site/types.js" */
/** @import { View } from "skipbo/types.js" */

/** @param {string} place */
const pileButton = (place) => document.querySelector(`button[data-pile="${place}"]`);

/** @param {string} from A held card's code, or a place. */
function pickUp(from) {
  const kind = parsePlace(from)?.kind;
  if (kind === "stock") return gettext("Tap your stock.");
  if (kind === "discard") return gettext("Tap the discard pile.");
  return from === WILD ? gettext("Tap the Wild.") : gettext("Tap the %(card)s.", { card: from });
}

/** @param {string} verb */
function putDown(verb) {
  if (document.querySelector("[data-dragging]")) return gettext("Drop it on the pile.");
  return verb === "play" ? gettext("Now tap the build pile.") : gettext("Now tap a discard pile.");
}

/** @type {import("guide/coach.js").NextTap} */
export function nextTap(move) {
  const { verb, from, to } = parseMove(move);
  const isHeld = !parsePlace(from);
  const source = isHeld
    ? document.querySelector(`[data-hand] [data-card="${from}"]`)
    : pileButton(from);
  const selected = document.querySelector(":is([data-card], [data-pile])[aria-pressed='true']");
  /** @type {(target: Element | null, label: string) => import("guide/coach.js").Tap | null} */
  const tap = (target, label) => target && { target, label };
  if (selected === source) return tap(pileButton(to), putDown(verb));
  // With a hand card selected, a tap on a discard pile would discard it.
  if (selected?.matches("[data-card]") && parsePlace(from)?.kind === "discard") {
    return tap(selected, gettext("Tap this card to put it back."));
  }
  return tap(source, pickUp(from));
}

/**
 * A state as it would be with two piles of one row in each other's place.
 * @param {Message} state
 * @param {(place: string) => string} rename
 * @returns {Message}
 */
function rearranged(state, rename) {
  /** @type {(row: string, pile: number) => number} */
  const moved = (row, pile) => Number(rename(`${row}${pile}`).slice(row.length));
  /** @type {<T>(row: string, piles: T[]) => T[]} */
  const reorder = (row, piles) => piles.map((_, pile) => piles[moved(row, pile)]);
  /** @type {View} */
  const view = state.view;
  return {
    ...state,
    view: {
      ...view,
      builds: reorder("b", view.builds),
      needs: reorder("b", view.needs),
      down: view.down.map((pile) => moved("b", pile)),
      discards: view.discards.map((piles, seat) => reorder(`d${seat}.`, piles)),
    },
    legal: state.legal.map(rename),
    events: state.events.map((/** @type {Message} */ event) => {
      if (!("pile" in event)) return event;
      const pile = moved(event.type === "discarded" ? `d${event.owner}.` : "b", event.pile);
      return { ...event, pile, source: event.source && rename(event.source) };
    }),
  };
}

/**
 * One empty pile is as good as another in its row, so the rest of the lesson follows the learner.
 * @type {import("guide/lesson.js").Adapt}
 */
export function adapt(steps, move, view) {
  const [made, asked] = [move, steps[0].move].map(parseMove);
  const sameRow = made.to.slice(0, -1) === asked.to.slice(0, -1);
  const bothEmpty = [made, asked].every(({ to }) => cardsAt(view, to).length === 0);
  if (made.from !== asked.from || !sameRow || !bothEmpty) return null;
  const swaps = { [made.to]: asked.to, [asked.to]: made.to };
  const rename = (/** @type {string} */ text) =>
    text.replace(/\S+/g, (word) => swaps[word] ?? word);
  return steps.map((step) => ({
    ...step,
    move: rename(step.move),
    states: step.states.map((state) => rearranged(state, rename)),
  }));
}
