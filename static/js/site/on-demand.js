/** Parts of the page that most visits never open, and so are fetched when they are first wanted. */

import { html } from "lit-html";
import { button } from "site/buttons.js";
import { gettext } from "site/i18n.js";

/** @typedef {{redraw: () => void}} Drawer */

/** A browser remembers that an import failed, so only a new page can try again. */
function trouble() {
  return html`<p class="errorlist nonfield" role="alert">
      ${gettext("This didn't load. Check your connection, then reload. You keep your seat.")}
    </p>
    ${button(gettext("Reload"), () => location.reload())}`;
}

/** @template Module */
export class OnDemand {
  /** @type {Module | null} */
  #module = null;
  /** @type {Promise<void> | null} */
  #fetching = null;
  #failed = false;
  #load;

  /** @param {() => Promise<Module>} load */
  constructor(load) {
    this.#load = load;
  }

  /** @param {Drawer} app */
  fetch(app) {
    this.#fetching ??= this.#load()
      .then(
        (module) => (this.#module = module),
        () => (this.#failed = true),
      )
      .then(() => app.redraw());
  }

  /**
   * A spinner, until the module is there to draw with.
   * @param {Drawer} app
   * @param {(module: Module) => unknown} draw
   */
  show(app, draw) {
    if (this.#module) return draw(this.#module);
    this.fetch(app);
    return this.#failed ? trouble() : html`<span class="spinner on-demand"></span>`;
  }
}
