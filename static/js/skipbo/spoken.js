/** The table in words, for a player who can't see it. */

import { formatList, gettext, ngettext } from "site/i18n.js";
import { nameOf } from "site/log.js";
import { describe, playableSources, stockPrompt } from "skipbo/narration.js";
import {
  buildPlace,
  cardName,
  cardsAt,
  PILES,
  parsePlace,
  partnersOf,
  sortHand,
} from "skipbo/notation.js";

/** @import { Fact } from "site/access-types.js" */
/** @import { GameEvent } from "site/types.js" */
/** @import { Controls } from "skipbo/controls.js" */
/** @import { HeldCard, Table, View } from "skipbo/types.js" */

/** @typedef {Exclude<import("skipbo/notation.js").Place, {kind: "build"}>} Owned */

/** As many as the picture of a discard pile shows under its top. */
const MOST_UNDER = 3;

/** @param {string[]} sentences */
const paragraph = (sentences) => sentences.filter(Boolean).join(" ");

/** @param {string[]} codes */
const cardList = (codes) => formatList(codes.map(cardName));

/** @param {string[]} codes */
const handList = (codes) => cardList(sortHand(codes).map(({ code }) => code));

/** @param {number[]} piles */
const pileList = (piles) => formatList(piles.map((pile) => String(pile + 1)));

/** @param {View} view */
function youHold({ hand }) {
  return hand.length > 0 ? gettext("You hold %(cards)s.", { cards: handList(hand) }) : "";
}

/**
 * The log leaves out what the picture shows: which cards you got.
 * @param {Table} table
 * @param {GameEvent} event
 */
export function describeAloud(table, { type, seat, cards, round, first }) {
  if (type === "drew" && seat === table.seat && cards?.length) {
    return gettext("You drew %(card)s.", { card: handList(cards) });
  }
  if (type !== "dealt") return null;
  return paragraph([describe(table, { type, round, first }) ?? "", youHold(table.view)]);
}

/** @param {number[]} numbers What one build pile takes. */
function either([low, high]) {
  return high ? gettext("%(low)s or %(high)s", { low, high }) : String(low);
}

/** @param {View} view */
function pilesNeed({ needs }) {
  const [a, b, c, d] = needs.map(either);
  if (new Set([a, b, c, d]).size === 1)
    return gettext("Every pile needs %(number)s.", { number: a });
  return gettext("The piles need %(a)s, %(b)s, %(c)s, %(d)s.", { a, b, c, d });
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function stockOf(table, seat) {
  const { stocks, stock_sizes: sizes } = table.view;
  const event = { type: "turned_up", seat, card: stocks[seat][0] ?? null, left: sizes[seat] };
  return describe(table, event) ?? "";
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function discardsOf({ view }, seat) {
  const tops = view.discards[seat].flatMap((pile) => pile.slice(-1));
  if (tops.length === 0) return gettext("No discards.");
  return gettext("Discards: %(cards)s.", { cards: cardList(tops) });
}

/** @param {Table} table */
function options(table) {
  if (table.legal.includes("pass")) return gettext("Nothing to play, so pass.");
  const sources = playableSources(table);
  const onPiles = sources.filter(parsePlace);
  const count = onPiles.length + table.view.hand.filter((code) => sources.includes(code)).length;
  return count
    ? ngettext("%(count)s playable card.", "%(count)s playable cards.", count)
    : gettext("No playable cards.");
}

/**
 * A turn has many moves. Its key stays the same through them, so only its beginning is spoken.
 * @param {Table} table
 * @returns {Fact[]}
 */
export function alerts(table) {
  const { view, legal, seat } = table;
  if (seat === null || view.turn !== seat || legal.length === 0) return [];
  const words = [gettext("Your turn."), stockOf(table, seat), pilesNeed(view), options(table)];
  return [[`turn of ${seat}`, paragraph(words)]];
}

/** @param {Controls} controls */
function selection(controls) {
  const code = controls.selected && controls.codeOf(controls.selected);
  if (!code) return "";
  const card = cardName(code);
  const piles = PILES.filter((pile) => controls.isTarget(buildPlace(pile)));
  if (piles.length === 0) return gettext("%(card)s selected. It fits no build pile.", { card });
  return ngettext(
    "%(card)s selected. It fits build pile %(piles)s.",
    "%(card)s selected. It fits build piles %(piles)s.",
    piles.length,
    { card, piles: pileList(piles) },
  );
}

/**
 * @param {Controls} controls
 * @returns {Fact[]}
 */
export function hints(controls) {
  const { table, question, selected } = controls;
  return [
    stockPrompt(table),
    [selected ?? "no selection", selection(controls)],
    (question && controls.prompt()) ?? "",
  ];
}

/** @param {Table} table */
function whoseTurn(table) {
  const { turn } = table.view;
  if (turn === null) return [gettext("The round is over.")];
  if (turn === table.seat) return [gettext("Your turn."), options(table)];
  return [gettext("It is %(name)s's turn.", { name: nameOf(table, turn) })];
}

/** @param {Table} table */
export function readTable(table) {
  const { view, seat } = table;
  const down = pileList(view.down);
  return paragraph([
    pilesNeed(view),
    down &&
      ngettext("Pile %(piles)s runs down.", "Piles %(piles)s run down.", view.down.length, {
        piles: down,
      }),
    ...whoseTurn(table),
    ...(seat === null ? [] : [stockOf(table, seat), youHold(view), discardsOf(table, seat)]),
    ngettext(
      "%(count)s card in the draw pile.",
      "%(count)s cards in the draw pile.",
      view.draw_count,
    ),
  ]);
}

/**
 * @param {Table} table
 * @param {number} seat
 */
export function readSeat(table, seat) {
  const { hand_sizes: sizes } = table.view;
  if (seat >= sizes.length) return "";
  return paragraph([
    stockOf(table, seat),
    discardsOf(table, seat),
    ngettext("%(count)s card in hand.", "%(count)s cards in hand.", sizes[seat]),
    partnersOf(table.view, table.seat).includes(seat)
      ? gettext("%(name)s is your partner.", { name: nameOf(table, seat) })
      : "",
  ]);
}

/**
 * @param {Controls} controls
 * @param {HeldCard} held
 */
export function cardLabel(controls, { key, code }) {
  const { cards } = controls;
  const place = cards.findIndex((card) => card.key === key) + 1;
  const values = { card: cardName(code), place, count: cards.length };
  return controls.isPlayable(key)
    ? gettext("%(card)s, playable, %(place)s of %(count)s", values)
    : gettext("%(card)s, %(place)s of %(count)s", values);
}

/**
 * @param {View} view
 * @param {number} pile
 */
function buildLabel({ needs, down }, pile) {
  const values = { pile: pile + 1, number: either(needs[pile]) };
  return down.includes(pile)
    ? gettext("Build pile %(pile)s, runs down, needs %(number)s", values)
    : gettext("Build pile %(pile)s, needs %(number)s", values);
}

/** @type {(table: Table, place: Owned) => string} */
function pileName(table, { kind, seat, pile }) {
  const values = { name: nameOf(table, seat), pile: pile + 1 };
  if (kind === "stock") {
    return seat === table.seat ? gettext("Your stock") : gettext("%(name)s's stock", values);
  }
  return seat === table.seat
    ? gettext("Your discard pile %(pile)s", values)
    : gettext("%(name)s's discard pile %(pile)s", values);
}

/** @type {(table: Table, place: Owned, cards: string[]) => string} */
function ownedLabel(table, place, cards) {
  const pile = pileName(table, place);
  const [top, ...under] = cards.toReversed();
  if (!top) return gettext("%(pile)s, empty", { pile });
  const count = place.kind === "stock" ? table.view.stock_sizes[place.seat] : cards.length;
  const values = { pile, card: cardName(top), count, under: cardList(under.slice(0, MOST_UNDER)) };
  if (under.length > 0) {
    return gettext("%(pile)s, %(card)s on top of %(under)s, %(count)s cards", values);
  }
  return ngettext(
    "%(pile)s, %(card)s, %(count)s card",
    "%(pile)s, %(card)s on top, %(count)s cards",
    count,
    values,
  );
}

/**
 * @param {Controls} controls
 * @param {string} place Also "draw" or "aside".
 */
export function pileLabel(controls, place) {
  const { table } = controls;
  const { draw_count: toDraw, aside_count: aside } = table.view;
  if (place === "draw") {
    return ngettext("Draw pile, %(count)s card", "Draw pile, %(count)s cards", toDraw);
  }
  const parsed = parsePlace(place);
  if (!parsed) return ngettext("%(count)s card set aside", "%(count)s cards set aside", aside);
  if (parsed.kind === "build") {
    const pile = buildLabel(table.view, parsed.pile);
    return controls.isTarget(place) ? gettext("%(pile)s, play here", { pile }) : pile;
  }
  const pile = ownedLabel(table, parsed, cardsAt(table.view, place));
  if (controls.isTarget(place)) return gettext("%(pile)s, end turn here", { pile });
  return controls.isPlayable(place) ? gettext("%(pile)s, playable", { pile }) : pile;
}
