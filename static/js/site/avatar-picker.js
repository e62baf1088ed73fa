/** The dialog in which you pick your avatar, for this room and later ones. */

import { html } from "lit-html";
import { avatar } from "site/avatar.js";
import { button } from "site/buttons.js";
import { gettext } from "site/i18n.js";

/** @import { App } from "site/app.js" */
/** @import { Room } from "site/types.js" */

/**
 * @param {App} app
 * @param {Room} room
 */
export function avatarPicker(app, { you }) {
  const pick = (/** @type {string} */ name) => {
    app.open(null);
    app.ask("set_avatar", { avatar: name });
  };
  return html`<div class="avatar-picker">
      ${app.page.avatars.map(
        ({ name, label }) => html`<button type="button" aria-pressed=${name === you.avatar}
          @click=${() => pick(name)}>${avatar({ name, avatar: name })}${label}</button>`,
      )}
    </div>
    ${button(gettext("Surprise me"), () => pick(""))}`;
}
