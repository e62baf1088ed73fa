/** Draws a game's own cards wherever its rules page names some. */

import { html, render } from "lit-html";
import { cardBack } from "site/cards.js";
import { cssVars } from "site/css.js";

/** @param {(code: string) => import("site/types.js").Markup} cardFace */
export function drawSamples(cardFace) {
  for (const place of document.querySelectorAll("[data-cards]")) {
    if (!(place instanceof HTMLElement)) continue;
    const codes = place.dataset.cards?.split(" ") ?? [];
    const cards = codes.map(
      (code, at) => html`<span class=${code === place.dataset.marked ? "marked" : ""}
        .style=${cssVars({ lean: at - (codes.length - 1) / 2 })}>
        ${code === "back" ? cardBack() : cardFace(code)}
      </span>`,
    );
    render(cards, place);
  }
}
