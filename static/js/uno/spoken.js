/** The table in words, for a player who can't see it. */

import { formatList, gettext, ngettext } from "site/i18n.js";
import { nameOf } from "site/log.js";
import { teamName } from "site/teams.js";
import { absenceOf, absenceSentence, yourAbsence } from "uno/leaving.js";
import { describe } from "uno/narration.js";
import { cardName, colorOf, colorWord, faceName, replacesHand, sortHand } from "uno/notation.js";
import { drawKnocksOut, givesHints, showsAnyPlay, showsPlayable, whyNoDraw } from "uno/offers.js";
import { catchPrompt, prompt } from "uno/prompts.js";
import { codesOf } from "uno/selection.js";

/** @import { GameEvent } from "site/types.js" */
/** @import { Controls } from "uno/controls.js" */
/** @import { Table, View } from "uno/types.js" */

/** @param {string} code */
function cardWords(code) {
  const color = colorOf(code);
  const face = faceName(code);
  return color ? gettext("%(color)s %(face)s", { color: colorWord(color), face }) : face;
}

/** @param {string[]} codes */
function cardList(codes) {
  return formatList(sortHand(codes).map(({ code }) => cardWords(code)));
}

/** @param {View} view */
function youHold({ hand }) {
  return hand.length > 0 ? gettext("You hold %(cards)s.", { cards: cardList(hand) }) : "";
}

/** @type {(table: Table, event: GameEvent) => string} */
function played(table, { seat, card, cards, color, jumped, left }) {
  const values = { name: nameOf(table, seat), card: cardWords(card) };
  if (cards) {
    return ngettext(
      "%(name)s played %(under)s, with %(card)s on top, %(count)s card left.",
      "%(name)s played %(under)s, with %(card)s on top, %(count)s cards left.",
      left,
      { ...values, under: cardList(cards.slice(0, -1)) },
    );
  }
  if (jumped) {
    return ngettext(
      "%(name)s jumped in with %(card)s, %(count)s card left.",
      "%(name)s jumped in with %(card)s, %(count)s cards left.",
      left,
      values,
    );
  }
  if (color) {
    return ngettext(
      "%(name)s played %(card)s, chose %(color)s, %(count)s card left.",
      "%(name)s played %(card)s, chose %(color)s, %(count)s cards left.",
      left,
      { ...values, color: colorWord(color) },
    );
  }
  return ngettext(
    "%(name)s played %(card)s, %(count)s card left.",
    "%(name)s played %(card)s, %(count)s cards left.",
    left,
    values,
  );
}

/** @type {(event: GameEvent) => string} */
function youDrew({ cards: codes, count, reason }) {
  const cards = cardList(codes);
  if (reason === "turn") return gettext("You drew %(card)s.", { card: cards });
  if (reason === "forgot") return gettext("You forgot to call UNO and took %(cards)s.", { cards });
  return ngettext(
    "You took %(count)s card: %(cards)s.",
    "You took %(count)s cards: %(cards)s.",
    count,
    { cards },
  );
}

/**
 * The log leaves out what the picture shows: how many cards are left, and which ones you got.
 * @param {Table} table
 * @param {GameEvent} event
 */
export function describeAloud(table, event) {
  const { type, seat, cards, count } = event;
  if (type === "played") return played(table, event);
  if (type === "drew" && seat === table.seat && cards?.length) return youDrew(event);
  if (replacesHand(event, table.seat))
    return paragraph([describe(table, event) ?? "", youHold(table.view)]);
  if (type !== "pending" || seat === table.seat) return null;
  return gettext("%(name)s faces +%(count)s.", { name: nameOf(table, seat), count });
}

/** @param {View} view */
function pile({ top, color, pending }) {
  const card = cardWords(top);
  return [
    color && !colorOf(top)
      ? gettext("Top card %(card)s, color %(color)s.", { card, color: colorWord(color) })
      : gettext("Top card %(card)s.", { card }),
    pending ? gettext("+%(count)s pending.", { count: pending }) : "",
  ];
}

/** @param {Table} table */
function playableCount(table) {
  if (!givesHints(table)) return "";
  const count = table.view.hand.filter((code) => showsPlayable(table, code)).length;
  return count
    ? ngettext("%(count)s playable card.", "%(count)s playable cards.", count)
    : gettext("No playable cards.");
}

/** @param {Table} table */
function options(table) {
  if (table.view.color === null) return [gettext("Choose the first color.")];
  return [
    playableCount(table),
    table.legal.includes("challenge") ? gettext("You can challenge.") : "",
    whyNoDraw(table) ? gettext("You have to play.") : "",
    drawKnocksOut(table) ? gettext("Drawing would put you out of the round.") : "",
  ];
}

/** @param {string[]} sentences */
function paragraph(sentences) {
  return sentences.filter(Boolean).join(" ");
}

/** @param {Table} table */
export function alerts(table) {
  const { view, legal, seat } = table;
  const turnBegins = view.turn === seat && legal.length > 0 && !view.drawn;
  return [
    catchPrompt(table),
    turnBegins ? paragraph([gettext("Your turn."), ...pile(view), ...options(table)]) : "",
  ];
}

/** @param {Controls} controls */
function selectionText(controls) {
  const { selection, choices, plays, table } = controls;
  if (!selection.top) return "";
  const card = cardName(selection.top.code);
  const fits = plays.length > 0 || !givesHints(table);
  const more = controls.cards.filter((other) => selection.takes(table, other));
  const adding =
    more.length > 0 ? gettext("You can add %(cards)s.", { cards: cardList(codesOf(more)) }) : "";
  if (selection.isSeveral) {
    const { length } = selection.cards;
    return paragraph([
      ngettext(
        "%(count)s card selected, %(card)s on top.",
        "%(count)s cards selected, %(card)s on top.",
        length,
        { card: cardWords(selection.top.code) },
      ),
      fits && choices.length === 0 ? gettext("To play them, press P or the Play button.") : "",
      adding,
    ]);
  }
  const playsAlone = fits && choices.length === 0;
  return paragraph([
    playsAlone ? gettext("%(card)s selected. Press again to play it.", { card }) : "",
    adding,
  ]);
}

/** @param {Controls} controls */
export function hints(controls) {
  const { table, armed, shownHand } = controls;
  const { view, legal, seat } = table;
  const outOfTurn = showsAnyPlay(table) && view.turn !== seat;
  const prompted = legal.includes("uno") || outOfTurn || (view.drawn && legal.length > 0);
  return [
    shownHand
      ? gettext("%(name)s was holding %(cards)s.", {
          name: nameOf(table, shownHand.seat),
          cards: cardList(shownHand.hand),
        })
      : "",
    prompted ? prompt(table) : "",
    armed ? gettext("You will call UNO with your next play.") : "",
    selectionText(controls),
  ];
}

/** @param {Table} table */
function whoseTurn(table) {
  const { turn } = table.view;
  if (turn === null) return [gettext("The round is over.")];
  if (turn === table.seat) return [gettext("Your turn."), ...options(table)];
  return [gettext("It is %(name)s's turn.", { name: nameOf(table, turn) })];
}

/** @param {Table} table */
export function readTable(table) {
  const { direction, draw_count: stock } = table.view;
  return paragraph([
    ...pile(table.view),
    ...whoseTurn(table),
    yourAbsence(table)?.title ?? youHold(table.view),
    direction === 1 ? gettext("Play goes clockwise.") : gettext("Play goes counterclockwise."),
    ngettext("%(count)s card in the draw pile.", "%(count)s cards in the draw pile.", stock),
  ]);
}

/**
 * @param {Table} table
 * @param {number} seat
 */
export function readSeat(table, seat) {
  const { hand_sizes: sizes, called, teams } = table.view;
  if (seat >= sizes.length) return "";
  const who = { name: nameOf(table, seat) };
  const absence = absenceOf(table.view, seat);
  const team = teams.findIndex((members) => members.includes(seat));
  const together = teams[team]?.includes(table.seat ?? -1);
  const namesTeam = !together && teams.length > (table.seat === null ? 0 : 2);
  return paragraph([
    absence
      ? absenceSentence(absence, who.name)
      : ngettext("%(name)s has %(count)s card.", "%(name)s has %(count)s cards.", sizes[seat], who),
    called.includes(seat) ? gettext("%(name)s called UNO!", who) : "",
    together ? gettext("%(name)s is your partner.", who) : "",
    namesTeam ? gettext("%(name)s plays for %(team)s.", { ...who, team: teamName(team) }) : "",
  ]);
}
