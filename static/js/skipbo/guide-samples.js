/** The cards on Skip-Bo's rules page. `W=4` is a wild that has been built as a 4. */

import { drawSamples } from "guide/samples.js";
import { cardFace } from "skipbo/cards.js";

drawSamples((sample) => {
  const [code, value] = sample.split("=");
  return cardFace(code, value ? Number(value) : null);
});
