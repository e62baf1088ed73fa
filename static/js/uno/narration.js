/** What happened, as sentences for the log. */

import { formatList, gettext, ngettext } from "site/i18n.js";
import { nameOf, namesOf } from "site/log.js";
import { ordinal } from "site/places.js";
import { cardName, colorName } from "uno/notation.js";

/** @import { GameEvent } from "site/types.js" */
/** @import { Table } from "uno/types.js" */

/** @typedef {{name: string, target: string}} Who */

/** @type {(event: GameEvent, who: Who) => string} */
function played({ card: code, cards, color, jumped }, { name }) {
  const card = cardName(code);
  if (cards) {
    const under = formatList(cards.slice(0, -1).map(cardName));
    return gettext("%(name)s played %(under)s, with %(card)s on top.", { name, under, card });
  }
  if (jumped) return gettext("%(name)s jumped in with %(card)s.", { name, card });
  if (!color) return gettext("%(name)s played %(card)s.", { name, card });
  const values = { name, card, color: colorName(color) };
  return gettext("%(name)s played %(card)s and chose %(color)s.", values);
}

/** @type {(event: GameEvent, who: Who) => string} */
function drew({ count, reason, cards }, { name }) {
  if (reason === "forgot") {
    return gettext("%(name)s forgot to call UNO and took %(count)s.", { name, count });
  }
  if (reason !== "turn") {
    return ngettext("%(name)s took %(count)s card.", "%(name)s took %(count)s cards.", count, {
      name,
    });
  }
  if (cards?.length === 1) return gettext("You drew %(card)s.", { card: cardName(cards[0]) });
  return ngettext("%(name)s drew %(count)s card.", "%(name)s drew %(count)s cards.", count, {
    name,
  });
}

/** @type {Record<string, (event: GameEvent, who: Who, table: Table) => string>} */
const SENTENCES = {
  played,
  drew,
  dealt: ({ round, top }) =>
    gettext("Round %(round)s opened with %(card)s.", { round, card: cardName(top) }),
  color: ({ color }, { name }) =>
    gettext("%(name)s chose %(color)s.", { name, color: colorName(color) }),
  passed: (_, who) => gettext("%(name)s passed.", who),
  skipped: (_, who) => gettext("%(name)s missed a turn.", who),
  reversed: () => gettext("Play changed direction."),
  swapped: (_, who) => gettext("%(name)s swapped hands with %(target)s.", who),
  rotated: () => gettext("Every hand moved on one seat."),
  called: (_, who) => gettext("%(name)s called UNO!", who),
  caught: (_, who) => gettext("%(name)s caught %(target)s!", who),
  challenged: ({ honest }, who) =>
    honest
      ? gettext("%(name)s challenged %(target)s, but the +4 was honest.", who)
      : gettext("%(name)s challenged %(target)s. It was a bluff!", who),
  deflected: ({ back, count }, who) =>
    back
      ? gettext("%(name)s sent %(count)s cards back to %(target)s.", { ...who, count })
      : gettext("%(name)s passed %(count)s cards on to %(target)s.", { ...who, count }),
  finished: ({ place }, { name }) =>
    gettext("%(name)s finished %(place)s.", { name, place: ordinal(place) }),
  returned: ({ count }, who) =>
    ngettext(
      "%(name)s handed in %(count)s card.",
      "%(name)s handed in %(count)s cards.",
      count,
      who,
    ),
  knocked_out: (_, who) => gettext("%(name)s went over the hand limit and left the round.", who),
  eliminated: ({ seat }, who, table) =>
    seat === table.seat
      ? gettext("You are out of the match.")
      : gettext("%(name)s is out of the match.", who),
  time_up: () => gettext("Time's up!"),
  reshuffled: () => gettext("The discards were shuffled into a new pile."),
  round_over: ({ winners }, _, table) =>
    gettext("%(names)s won the round.", { names: namesOf(table, winners) }),
  match_over: ({ winners }, _, table) =>
    gettext("%(names)s won the match.", { names: namesOf(table, winners) }),
};

/**
 * @param {Table} table
 * @param {GameEvent} event
 */
export function describe(table, event) {
  const target = event.target === table.seat ? gettext("you") : nameOf(table, event.target);
  return SENTENCES[event.type]?.(event, { name: nameOf(table, event.seat), target }, table) ?? null;
}
