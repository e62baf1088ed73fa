/** The cards on UNO's rules page. */

import { drawSamples } from "guide/samples.js";
import { cardFace } from "uno/cards.js";

drawSamples(cardFace);
