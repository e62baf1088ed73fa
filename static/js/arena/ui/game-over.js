/** The end of a match: who won, everyone's score, and playing again. */

import { armedButton } from "arena/ui/arming.js";
import { portrait } from "arena/ui/heroes.js";
import { ranked } from "arena/ui/scores.js";
import { html, nothing } from "lit-html";
import { nameTag } from "site/avatar.js";
import { cssVars } from "site/css.js";
import { formatList, gettext, ngettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { settingsTitle } from "site/settings.js";

/** @import { Standing, View } from "arena/types.js" */
/** @import { ArenaApp } from "arena/ui/app.js" */

/** More winners than this fit neither the headline nor the podium. */
const NAMED = 3;

/**
 * @param {Standing[]} standings
 * @param {number | null} you
 */
export function outcome(standings, you) {
  const winners = standings.filter(({ won }) => won);
  const count = winners.length;
  if (count === 0) return gettext("Nobody wins");
  if (count > NAMED) return gettext("%(count)s players share the win!", { count });
  if (count === 1 && winners[0].id === you) return gettext("You win the match!");
  const others = winners.filter(({ id }) => id !== you).map(({ name }) => name);
  const names = formatList(others.length < count ? [gettext("You"), ...others] : others);
  return count > 1
    ? gettext("%(names)s share the win!", { names })
    : ngettext("%(names)s wins the match!", "%(names)s win the match!", count, { names });
}

/** @param {Standing[]} standings */
function byline(standings) {
  const best = Math.max(...standings.map(({ score }) => score));
  if (standings.some(({ won, score }) => won && score === best)) return nothing;
  return html`<p class="hint">${gettext("Only those still standing can win.")}</p>`;
}

/** @param {ArenaApp} app */
function waysOn(app) {
  const { match, page, client } = app;
  if (match.you === null) return nothing;
  /** @type {(dialog: "hero" | "settings", label: string) => unknown} */
  const opener = (dialog, label) =>
    html`<button type="button" class="button" data-opens=${dialog}
      @click=${() => app.open(dialog)}>${label}</button>`;
  return html`<div class="results-buttons">
    ${armedButton(app, "next", gettext("Play again"))} ${opener("hero", gettext("Change class"))}
    ${page.settings && client.room?.you.host ? opener("settings", settingsTitle(page)) : nothing}
  </div>`;
}

/**
 * @param {ArenaApp} app
 * @param {View} view
 */
export function gameOver(app, { standings }) {
  const { you } = app.match;
  const winners = standings.filter(({ won }) => won).slice(0, NAMED);
  /** @type {(row: {entry: Standing, place: number}) => unknown} */
  const row = ({ entry: { id, name, hero, color, score, won }, place }) =>
    html`<li class="${id === you ? "yours" : ""} ${won ? "won" : ""}" .style=${cssVars({ color })}>
      <span class="place">${place}</span>${portrait(hero)}${nameTag(name)}
      ${won ? html`<span role="img" aria-label=${gettext("Winner")}>${icon("crown")}</span>` : nothing}
      <b>${score}</b>
    </li>`;
  return html`<section class="overlay game-over" data-overlay="game-over" aria-labelledby="outcome">
    <div class="results panel">
      <header>
        <div class="winners">
          ${icon(winners.length > 0 ? "crown" : "flag")}${winners.map(({ hero }) => portrait(hero))}
        </div>
        <h2 id="outcome">${outcome(standings, you)}</h2>
        ${byline(standings)}
      </header>
      <ol class="standings" tabindex="0" aria-label=${gettext("Scores")}>
        ${ranked(standings).map(row)}
      </ol>
      ${waysOn(app)}
    </div>
  </section>`;
}
