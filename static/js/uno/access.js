/** What the UNO board tells speech and the keyboard. See `Access` in site/access-types.js. */

import { gettext } from "site/i18n.js";
import { actions } from "uno/buttons.js";
import { COLORS, choiceOf, colorOf } from "uno/notation.js";
import { whyNoDraw } from "uno/offers.js";
import { alerts, describeAloud, hints, readSeat, readTable } from "uno/spoken.js";

/** @import { Access, Shortcut } from "site/access-types.js" */
/** @import { Controls } from "uno/controls.js" */

/**
 * @param {Controls} controls
 * @returns {Shortcut[]}
 */
function severalShortcuts(controls) {
  const { cards, selection, table } = controls;
  const selectAll = () => {
    const focused = document.activeElement?.getAttribute("data-card");
    const card = cards.find(({ code }) => code === focused) ?? selection.top;
    if (card && controls.companyOf(card).length > 0) controls.selectAll(card);
    else table.notify(gettext("No other card can go with this one now."));
  };
  const play = () =>
    selection.top ? controls.playSelection() : table.notify(gettext("Select some cards first."));
  return [
    { keys: "A", label: gettext("Select all your cards of this number"), run: selectAll },
    { keys: "P", label: gettext("Play the selected cards"), run: play },
  ];
}

/**
 * @param {Controls} controls
 * @returns {Shortcut[]}
 */
function shortcuts(controls) {
  /** @type {(name: string, whyNot: string) => () => void} A dimmed button can't be heard. */
  const press = (name, whyNot) => () => {
    const action = actions(controls).find((candidate) => candidate.name === name);
    if (action?.offered) action.run();
    else controls.table.notify(whyNot);
  };
  const nameColor = (/** @type {number} */ index) => {
    const move = controls.choices.find((choice) => choiceOf(choice) === COLORS[index]);
    const top = controls.selection.cards.find(({ code }) => colorOf(code) === COLORS[index]);
    if (move) controls.choose(move);
    else if (top) controls.putOnTop(top.code);
  };
  return [
    {
      keys: "D",
      label: gettext("Draw, take a penalty or pass"),
      run: press("draw", whyNoDraw(controls.table) || gettext("You can't draw now.")),
    },
    {
      keys: "U",
      label: gettext("Call UNO"),
      run: press("uno", gettext("You can't call UNO now.")),
    },
    {
      keys: "C",
      label: gettext("Catch a missed call"),
      run: press("catch", gettext("You can't catch anyone now.")),
    },
    {
      keys: "X",
      label: gettext("Challenge a +4"),
      run: press("challenge", gettext("There is nothing to challenge.")),
    },
    { keys: "1234", label: gettext("Choose red, yellow, green or blue"), run: nameColor },
    ...(controls.table.rules.multi_play ? severalShortcuts(controls) : []),
  ];
}

/**
 * @param {Controls} controls
 * @returns {Access}
 */
export function createAccess(controls) {
  return {
    describe: describeAloud,
    alerts,
    hints: () => hints(controls),
    readTable,
    readSeat,
    shortcuts: () => shortcuts(controls),
    question: () => (controls.choices.length > 0 ? ".color-picker button, .seat-action" : null),
    cancel: () => controls.cancel(),
  };
}
