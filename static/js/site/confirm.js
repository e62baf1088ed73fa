/** The questions asked before a step that is hard to undo. */

import { html } from "lit-html";
import { button } from "site/buttons.js";
import { gettext } from "site/i18n.js";

/** @import { App, RoomApp } from "site/app.js" */
/** @import { Contents } from "site/dialogs.js" */
/** @import { Room } from "site/types.js" */

/**
 * @param {string} consequence
 * @param {unknown[]} answers
 */
export function question(consequence, ...answers) {
  return html`<p class="dialog-lead">${consequence}</p>
    <div class="dialog-buttons">${answers}</div>`;
}

/**
 * With a warning where the match may be rated.
 * @param {Room} room
 * @param {string} consequence
 */
function costing(room, consequence) {
  if (!room.public || room.teaching) return consequence;
  return `${consequence} ${gettext("In a rated match, this puts you in last place.")}`;
}

/** @type {(app: App, room: Room) => Contents} */
export function confirmLeaving(app, room) {
  if (room.status !== "playing") return null;
  return [
    gettext("Leave the match?"),
    question(
      gettext(
        "A bot will play your cards, and you come last. Open this room again to take them back.",
      ),
      button(gettext("Stay"), () => app.open(null)),
      button(gettext("Leave"), () => app.leave(), "primary"),
    ),
  ];
}

/** @type {(app: App, room: Room) => Contents} */
export function confirmEnding(app, room) {
  if (!room.you.host || room.status !== "playing") return null;
  return [
    gettext("End the match?"),
    question(
      costing(room, gettext("Nobody wins, and the scores are dropped. Everyone keeps their seat.")),
      button(gettext("Play on"), () => app.open(null)),
      button(gettext("End match"), () => app.ask("end_match"), "danger"),
    ),
  ];
}

/** @type {(app: RoomApp, room: Room, botsCover?: boolean) => Contents} */
export function confirmRemoving(app, room, botsCover = true) {
  const isSubject = (/** @type {{id: number | null}} */ { id }) => id === app.subject;
  const seat = room.seats.find(isSubject);
  const person = seat ?? room.watchers.find(isSubject);
  if (!room.you.host || !person) return null;
  const { id: player, name } = person;
  const remove = () => {
    app.open("people");
    app.ask("remove", { player });
  };
  const isPlaying = seat && room.status === "playing";
  const consequence =
    botsCover && isPlaying
      ? gettext("They can't come back to this room. A bot will play their cards.")
      : gettext("They can't come back to this room.");
  return [
    gettext("Remove %(name)s?", { name }),
    question(
      isPlaying ? costing(room, consequence) : consequence,
      button(gettext("Cancel"), () => app.open("people", player)),
      button(gettext("Remove"), remove, "danger"),
    ),
  ];
}
