/** The replay's controls: the row of buttons with the slider, and the choices in the bar. */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { viewpointsOf } from "replay/address.js";
import { projector, replay, transport } from "replay/show.js";
import { SPEEDS } from "replay/transport.js";
import { position, viewpointName } from "replay/words.js";
import { cssVars } from "site/css.js";
import { gettext, pgettext } from "site/i18n.js";
import { lineIcon } from "site/icons.js";

/** The notches of more rounds than this would leave nothing of the track. */
const MOST_NOTCHED = 20;

/** Icons that no other page needs. */
const GLYPHS = {
  back: "M15 5l-7 7 7 7",
  on: "M9 5l7 7-7 7",
  "round-back": "M18 6l-9 6 9 6zM6 6v12",
  "round-on": "M6 6l9 6-9 6zM18 6v12",
  play: "M8 5l11 7-11 7z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  download: "M12 3v12M7 10l5 5 5-5M5 20h14",
};

/** @param {keyof typeof GLYPHS} name */
export function glyph(name) {
  return lineIcon(GLYPHS[name]);
}

/**
 * aria-disabled, unlike disabled, lets a button keep the focus at either end of the match.
 * @param {keyof typeof GLYPHS} name
 * @param {string} label
 * @param {() => void} run
 * @param {boolean} [idle]
 */
function key(name, label, run, idle = false) {
  return html`<button type="button" class="icon-button" data-deck=${name} aria-label=${label}
    title=${label} aria-disabled=${idle} @click=${run}>${glyph(name)}</button>`;
}

/**
 * @param {string} name
 * @param {string} label
 * @param {[value: string, text: string][]} options
 * @param {string} chosen
 * @param {(value: string) => void} onChange
 */
function choice(name, label, options, chosen, onChange) {
  return html`<select class="choice" name=${name} aria-label=${label} title=${label}
    @change=${(/** @type {any} */ { target }) => onChange(target.value)}>
    ${options.map(
      ([value, text]) =>
        html`<option value=${value} .selected=${value === chosen}>${text}</option>`,
    )}
  </select>`;
}

export function roundChoice() {
  const { rounds } = replay.match;
  /** @type {[string, string][]} */
  const options = rounds.map((deal, at) => [
    `${deal}`,
    gettext("Round %(round)s", { round: at + 1 }),
  ]);
  const seek = (/** @type {string} */ deal) => transport.seek(Number(deal));
  return choice("round", gettext("Go to a round"), options, `${rounds[transport.round]}`, seek);
}

export function viewpointChoice() {
  /** @type {[string, string][]} */
  const options = viewpointsOf(replay).map((name) => [name, viewpointName(name)]);
  const look = (/** @type {string} */ viewpoint) => projector.go({ viewpoint });
  return choice("view", gettext("Whose cards to show"), options, projector.wanted.viewpoint, look);
}

function speedChoice() {
  /** @type {[string, string][]} */
  const options = SPEEDS.map((speed) => [`${speed}`, `${speed === 0.5 ? "½" : speed}×`]);
  const set = (/** @type {string} */ speed) => transport.setSpeed(Number(speed));
  return choice("speed", gettext("Playback speed"), options, `${transport.speed}`, set);
}

function slider() {
  const { last, rounds } = replay.match;
  const { at } = transport;
  const along = (/** @type {number} */ step) => cssVars({ along: step / Math.max(1, last) });
  const notches = rounds.length > MOST_NOTCHED ? [] : rounds.slice(1);
  return html`<div class="slider" .style=${along(at)}>
    ${notches.map((deal) => html`<i .style=${along(deal)}></i>`)}
    <input type="range" min="0" max=${last} .value=${live(`${at}`)}
      aria-label=${gettext("Position in the match")} aria-valuetext=${position(at)}
      @pointerdown=${() => transport.pause()}
      @input=${(/** @type {any} */ { target }) => transport.seek(target.valueAsNumber)} />
  </div>`;
}

export function deck() {
  const { at, isPlaying } = transport;
  const [atStart, atEnd] = [at === 0, at === replay.match.last];
  const playLabel = isPlaying ? gettext("Pause") : pgettext("replay", "Play");
  return html`<section class="deck" aria-label=${gettext("Replay controls")}>
    ${key("round-back", gettext("Previous round"), () => transport.previousRound(), atStart)}
    ${key("back", gettext("Previous move"), () => transport.step(-1), atStart)}
    ${key(isPlaying ? "pause" : "play", playLabel, () => transport.toggle())}
    ${key("on", gettext("Next move"), () => transport.step(1), atEnd)}
    ${key("round-on", gettext("Next round"), () => transport.nextRound(), atEnd)}
    ${slider()} ${speedChoice()}
  </section>`;
}
