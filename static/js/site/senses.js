/** What a page that is played on has, besides its picture. */

import { Focus } from "site/focus.js";
import { Keyboard } from "site/keyboard.js";
import { Sound } from "site/sound.js";
import { Speech } from "site/speech.js";

/** @type {import("site/app.js").Screen["senses"]} */
export const SENSES = [Focus, Keyboard, Speech, Sound];
