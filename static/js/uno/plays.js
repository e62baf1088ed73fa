/** The plays among the legal moves, looked up by their cards. The last card named lies on top. */

/** @typedef {{cards: string[], moves: string[]}} Play A move for each color or seat that it can name. */

const CARD = /^[A-Z]/;

/** @type {WeakMap<string[], Map<string, Play>>} Eight sevens make some two thousand moves. */
const indexes = new WeakMap();

/** @param {string[]} cards */
export function writePlay(cards) {
  return ["play", ...cards.slice(0, -1).sort(), cards.at(-1)].join(" ");
}

/** @param {string[]} legal */
function indexOf(legal) {
  const known = indexes.get(legal);
  if (known) return known;
  /** @type {Map<string, Play>} */
  const index = new Map();
  for (const move of legal.filter((one) => one.startsWith("play "))) {
    const cards = move.split(" ").filter((word) => CARD.test(word));
    const play = index.get(writePlay(cards)) ?? { cards, moves: [] };
    play.moves.push(move);
    index.set(writePlay(cards), play);
  }
  indexes.set(legal, index);
  return index;
}

/** @param {string[]} legal */
export function allPlays(legal) {
  return [...indexOf(legal).values()];
}

/**
 * The legal ways to play just these cards: one, or one for each color or seat that they can name.
 * @param {string[]} legal
 * @param {string[]} cards
 */
export function playsOf(legal, ...cards) {
  return indexOf(legal).get(writePlay(cards))?.moves ?? [];
}

/**
 * Whether some legal play has all these cards in it.
 * @param {string[]} legal
 * @param {string[]} codes
 */
export function goTogether(legal, codes) {
  /** @type {(cards: string[], code: string) => number} */
  const copies = (cards, code) => cards.filter((card) => card === code).length;
  return allPlays(legal).some(({ cards }) =>
    codes.every((code) => copies(cards, code) >= copies(codes, code)),
  );
}
