/** What happened, as sentences for the log, and what happens next, for the status line. */

import { gettext, ngettext } from "site/i18n.js";
import { nameOf, namesOf } from "site/log.js";
import { cardName, parseMove, parsePlace, stockPlace, WILD } from "skipbo/notation.js";

/** @import { GameEvent } from "site/types.js" */
/** @import { Table } from "skipbo/types.js" */

/** @typedef {(event: GameEvent, table: Table) => string | null} Sentence */

/** @type {(event: GameEvent, table: Table) => string} */
function playedFrom({ seat, card: code, source, pile, value }, table) {
  const card = code === WILD ? gettext("Wild as %(value)s", { value }) : code;
  const play = { name: nameOf(table, seat), card, pile: pile + 1 };
  const place = parsePlace(source);
  if (!place) return gettext("%(name)s played %(card)s on pile %(pile)s.", play);
  const [owner, isStock] = [place.seat ?? seat, place.kind === "stock"];
  if (owner === seat) {
    return isStock
      ? gettext("%(name)s played %(card)s from the stock onto pile %(pile)s.", play)
      : gettext("%(name)s played %(card)s from the discards onto pile %(pile)s.", play);
  }
  if (owner === table.seat) {
    return isStock
      ? gettext("%(name)s played %(card)s from your stock onto pile %(pile)s.", play)
      : gettext("%(name)s played %(card)s from your discards onto pile %(pile)s.", play);
  }
  const borrowed = { ...play, owner: nameOf(table, owner) };
  return isStock
    ? gettext("%(name)s played %(card)s from %(owner)s's stock onto pile %(pile)s.", borrowed)
    : gettext("%(name)s played %(card)s from %(owner)s's discards onto pile %(pile)s.", borrowed);
}

/** @type {Sentence} */
function played(event, table) {
  const sentence = playedFrom(event, table);
  const startsDown = event.down && event.value === 12;
  return startsDown ? `${sentence} ${gettext("It runs down.")}` : sentence;
}

/** @type {Sentence} */
function turnedUp({ seat, card: code, left }, table) {
  const isYours = seat === table.seat;
  const name = nameOf(table, seat);
  if (code === null) {
    return isYours
      ? gettext("Your stock is empty.")
      : gettext("%(name)s's stock is empty.", { name });
  }
  const stock = { name, card: cardName(code), count: left };
  return isYours
    ? gettext("Your stock shows %(card)s (%(count)s left).", stock)
    : gettext("%(name)s's stock shows %(card)s (%(count)s left).", stock);
}

/** @type {Sentence} */
function discarded({ seat, card, owner }, table) {
  const discard = { name: nameOf(table, seat), card: cardName(card), owner: nameOf(table, owner) };
  if (owner === seat) return gettext("%(name)s discarded %(card)s.", discard);
  return owner === table.seat
    ? gettext("%(name)s discarded %(card)s on your pile.", discard)
    : gettext("%(name)s discarded %(card)s on %(owner)s's pile.", discard);
}

/** @type {Sentence} Nearly every turn begins with a draw, so only a whole new hand is news. */
function drew({ seat, count }, table) {
  if (count < Number(table.rules.hand_size)) return null;
  return ngettext("%(name)s drew %(count)s card.", "%(name)s drew %(count)s cards.", count, {
    name: nameOf(table, seat),
  });
}

/**
 * Partners win together, which is not a tie.
 * @param {Table} table
 * @param {number[]} winners
 */
function isTie({ view: { teams } }, winners) {
  return winners.length > (teams[0]?.length ?? 1);
}

/** @type {Sentence} */
function roundOver({ winners, stalemate }, table) {
  const who = { names: namesOf(table, winners) };
  // Winning the only round is told as winning the match.
  if (!stalemate) return table.view.target ? gettext("%(names)s won the round.", who) : null;
  return isTie(table, winners)
    ? gettext("Stalemate. %(names)s share the round, with the fewest stock cards.", who)
    : gettext("Stalemate. %(names)s won the round, with the fewest stock cards.", who);
}

/** @type {Sentence} */
function matchOver({ winners }, table) {
  const who = { names: namesOf(table, winners) };
  return isTie(table, winners)
    ? gettext("%(names)s share the win.", who)
    : gettext("%(names)s won the match.", who);
}

/** @type {Record<string, Sentence>} */
const SENTENCES = {
  dealt: ({ round, first }, table) =>
    first === table.seat
      ? gettext("Round %(round)s: you start.", { round })
      : gettext("Round %(round)s: %(name)s starts.", { round, name: nameOf(table, first) }),
  played,
  completed: ({ pile }) => gettext("Pile %(pile)s is complete.", { pile: pile + 1 }),
  turned_up: turnedUp,
  discarded,
  passed: ({ seat }, table) => gettext("%(name)s passed.", { name: nameOf(table, seat) }),
  reshuffled: () => gettext("The set-aside cards were shuffled into a new draw pile."),
  drew,
  round_over: roundOver,
  match_over: matchOver,
};

/**
 * @param {Table} table
 * @param {GameEvent} event
 */
export function describe(table, event) {
  return SENTENCES[event.type]?.(event, table) ?? null;
}

/**
 * The hand cards and the places that have a play.
 * @param {Table} table
 */
export function playableSources({ legal }) {
  const plays = legal.map(parseMove).filter(({ verb }) => verb === "play");
  return [...new Set(plays.map(({ from }) => from))];
}

/**
 * Empty unless a stock card can be played, yours before a partner's.
 * @param {Table} table
 */
export function stockPrompt(table) {
  const sources = playableSources(table);
  const seats = [...table.view.stocks.keys()].filter((seat) => sources.includes(stockPlace(seat)));
  if (seats.length === 0) return "";
  return seats.some((seat) => seat === table.seat)
    ? gettext("Your turn: your stock card fits!")
    : gettext("Your turn: %(name)s's stock card fits!", { name: nameOf(table, seats[0]) });
}

/** @param {Table} table */
function yourPrompt(table) {
  if (table.legal.includes("pass")) return gettext("Your turn: nothing to play, so pass");
  if (table.view.hand.length === 0) return gettext("Your turn: play from a discard pile");
  const places = playableSources(table).map(parsePlace);
  if (places.length === 0) return gettext("Nothing fits: discard to end your turn");
  if (places.includes(null)) return gettext("Your turn: play a card or discard");
  // Nothing in the hand fits, and a play from a pile is easily missed.
  return places.some((place) => place?.seat === table.seat)
    ? gettext("Your turn: one of your discards fits")
    : gettext("Your turn: %(name)s's discard fits", { name: nameOf(table, places[0]?.seat ?? 0) });
}

/**
 * Who acts, and what you can do.
 * @param {Table} table
 */
export function prompt(table) {
  const { view, legal, seat } = table;
  if (view.stalemate) return gettext("Stalemate: nobody can move");
  if (view.turn === null) return gettext("The round is over");
  if (view.turn !== seat) return gettext("%(name)s's turn", { name: nameOf(table, view.turn) });
  return legal.length > 0 ? stockPrompt(table) || yourPrompt(table) : gettext("Your turn");
}
