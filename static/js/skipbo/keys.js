/** Skip-Bo's keys. Each stands for a tap, and they lie on the keyboard much as the piles do. */

import { gettext } from "site/i18n.js";
import { buttonOf } from "skipbo/focusing.js";
import { buildPlace, discardPlace, partnersOf, stockPlace } from "skipbo/notation.js";

/** @import { Shortcut } from "site/access-types.js" */
/** @import { Controls } from "skipbo/controls.js" */

/**
 * Z is the stock, and the rest are the discard piles.
 * @param {Controls} controls
 * @param {number[]} partners
 * @returns {Shortcut[]}
 */
function partnerKeys(controls, partners) {
  const shown = partners.indexOf(controls.enlarged ?? -1);
  const partner = partners[Math.max(0, shown)];
  const tap = (/** @type {string} */ place) => {
    if (!buttonOf(controls, place)) controls.enlarge(partner);
    controls.tap(place);
  };
  return [
    { keys: "Z", label: gettext("Your partner's stock"), run: () => tap(stockPlace(partner)) },
    {
      keys: "XCVB",
      label: gettext("Your partner's discard piles"),
      run: (pile) => tap(discardPlace(partner, pile)),
    },
    {
      keys: "M",
      label: gettext("Show the next partner's piles"),
      run: () => controls.enlarge(partners[shown + 1] ?? null),
    },
  ];
}

/**
 * @param {Controls} controls
 * @returns {Shortcut[]}
 */
export function shortcuts(controls) {
  const { table, cards } = controls;
  // The list of keys can be opened before the deal.
  const { view, seat = null, rules = {} } = table;
  const you = seat ?? 0;
  const partners = view ? partnersOf(view, seat) : [];
  const answer = (/** @type {string} */ name) =>
    controls.question?.answers.find((offered) => offered.name === name)?.run();
  const direction = {
    keys: "UJ",
    label: gettext("Start a pile with a wild: up or down"),
    run: (/** @type {number} */ at) => answer(["up", "down"][at]),
  };
  return [
    {
      keys: "123456789".slice(0, Number(rules.hand_size ?? 5)),
      label: gettext("A card in your hand"),
      run: (at) => cards[at] && controls.tap(cards[at].key),
    },
    { keys: "0", label: gettext("Your stock"), run: () => controls.tap(stockPlace(you)) },
    {
      keys: "QWER",
      label: gettext("Your discard piles"),
      run: (pile) => controls.tap(discardPlace(you, pile)),
    },
    {
      keys: "ASDF",
      label: gettext("The build piles"),
      run: (pile) => controls.tap(buildPlace(pile)),
    },
    ...(partners.length > 0 ? partnerKeys(controls, partners) : []),
    ...(rules.bidirectional === false ? [] : [direction]),
    {
      keys: "YN",
      label: gettext("End the turn when asked: yes or no"),
      run: (at) => answer(["end", "back"][at]),
    },
    {
      keys: "P",
      label: gettext("Pass, when you have no move"),
      run: () =>
        controls.canPass ? controls.pass() : table.notify(gettext("You can't pass now.")),
    },
  ];
}
