/** What happens next, for the status line. */

import { formatChoices, gettext, ngettext } from "site/i18n.js";
import { nameOf } from "site/log.js";
import { prefers } from "site/preferences.js";
import { COLORS, cardName, choiceOf, colorOf, colorWord, faceName, faceOf } from "uno/notation.js";
import { givesHints, showsAnyPlay } from "uno/offers.js";
import { allPlays } from "uno/plays.js";

/** @import { Controls } from "uno/controls.js" */
/** @import { Table } from "uno/types.js" */

/**
 * The ways to answer a penalty, where they are more than stacking.
 * @param {Table} table
 */
function answers(table) {
  const { legal, rules } = table;
  if (!givesHints(table))
    return rules.deflect || rules.stacking !== "off" ? [gettext("answer")] : [];
  const faces = new Set(allPlays(legal).map(({ cards }) => faceOf(cards[0])));
  if (!faces.has("R") && !faces.has("S")) return [];
  return [
    faces.has("D") || faces.has("W4") ? gettext("stack one") : "",
    faces.has("R") ? gettext("send it back") : "",
    faces.has("S") ? gettext("pass it on") : "",
  ].filter(Boolean);
}

/** @param {Table} table */
function penaltyPrompt(table) {
  const count = table.view.pending;
  const canChallenge = table.legal.includes("challenge");
  const ways = answers(table);
  if (ways.length > 0) {
    if (canChallenge) ways.push(gettext("challenge"));
    const choices = formatChoices([...ways, gettext("take %(count)s", { count })]);
    return gettext("Your turn: %(choices)s", { choices });
  }
  if (canChallenge) {
    return showsAnyPlay(table)
      ? gettext("Stack one, challenge or take %(count)s", { count })
      : gettext("Challenge or take %(count)s", { count });
  }
  return showsAnyPlay(table)
    ? gettext("Stack one or take %(count)s", { count })
    : gettext("Your turn: take %(count)s", { count });
}

/** @param {Table} table */
function yourPrompt(table) {
  const { view, legal } = table;
  if (view.color === null) return gettext("Choose the first color");
  if (view.pending) return penaltyPrompt(table);
  if (view.drawn) {
    const card = cardName(view.drawn);
    return legal.includes("pass")
      ? gettext("Play %(card)s or pass", { card })
      : gettext("You must play %(card)s", { card });
  }
  if (!givesHints(table)) return gettext("Your turn");
  if (!showsAnyPlay(table)) {
    return legal.includes("pass")
      ? gettext("Nothing to play or draw: pass")
      : gettext("Your turn: draw a card");
  }
  const [color, face] = [colorWord(view.color), faceName(view.top)];
  if (!colorOf(view.top)) return gettext("Your turn: play %(color)s", { color });
  if (face === "8") return gettext("Your turn: %(color)s or an 8", { color });
  return gettext("Your turn: %(color)s or a %(face)s", { color, face });
}

/**
 * Empty unless there is someone to catch.
 * @param {Table} table
 */
export function catchPrompt(table) {
  const { exposed } = table.view;
  if (exposed === null || !table.legal.includes(`catch ${exposed}`)) return "";
  return gettext("%(name)s hasn't called UNO. Catch them!", { name: nameOf(table, exposed) });
}

/**
 * Who acts, and what you can do.
 * @param {Table} table
 */
export function prompt(table) {
  const { view, legal, seat } = table;
  if (view.turn === null)
    return view.time_up ? gettext("Time's up!") : gettext("The round is over");
  if (legal.includes("uno")) return gettext("One card left: call UNO!");
  if (view.turn === seat) return legal.length ? yourPrompt(table) : gettext("Your turn");
  const name = nameOf(table, view.turn);
  if (showsAnyPlay(table)) return gettext("%(name)s's turn. You can jump in!", { name });
  if (view.color === null) return gettext("%(name)s is choosing a color", { name });
  if (view.pending) return gettext("%(name)s faces +%(count)s", { name, count: view.pending });
  return catchPrompt(table) || gettext("%(name)s's turn", { name });
}

/**
 * As `prompt`, or the rest of a play that has been begun.
 * @param {Controls} controls
 */
export function nextStep(controls) {
  const { selection, choices, table, cards } = controls;
  if (!selection.top) {
    const step = prompt(table);
    const needsHold = prefers("oneTap") && cards.some((card) => controls.companyOf(card).length);
    return needsHold ? gettext("%(step)s. Hold a card to play several.", { step }) : step;
  }
  const card = cardName(selection.top.code);
  const hasMore = cards.some((other) => selection.takes(table, other));
  if (COLORS.some((color) => color === choiceOf(choices[0] ?? "")))
    return gettext("Choose a color");
  if (choices.length > 0) {
    return hasMore
      ? gettext("Tap a player to swap hands, or add a card marked +")
      : gettext("Tap a player to swap hands");
  }
  if (givesHints(table) && controls.plays.length === 0) return gettext("Add a card that fits");
  if (selection.isSeveral) {
    const { length } = selection.cards;
    return ngettext(
      "%(count)s card, with %(card)s on top",
      "%(count)s cards, with %(card)s on top",
      length,
      { card },
    );
  }
  return hasMore
    ? gettext("Tap again to play %(card)s, or add a card marked +", { card })
    : gettext("Tap again to play %(card)s", { card });
}
