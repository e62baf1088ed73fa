/** How finely and how often to draw, so that a slow device still has time for input and sockets. */

/** From the finest down. `ratio` caps the pixel ratio. */
const LEVELS = [
  { ratio: 2, shadows: true },
  { ratio: 1.5, shadows: true },
  { ratio: 1.25, shadows: true },
  { ratio: 1, shadows: true },
  { ratio: 1, shadows: false },
  { ratio: 0.75, shadows: false },
  { ratio: 0.5, shadows: false },
  { ratio: 0.25, shadows: false },
];

/**
 * The levels that each mode starts on and keeps between, its least time between frames, and how
 * many times its own length a labored frame is followed by rest.
 */
const MODES = {
  high: { finest: 0, first: 0, coarsest: 0, gapMs: 0, rest: 1, antialias: true },
  hardware: { finest: 0, first: 0, coarsest: 6, gapMs: 0, rest: 1, antialias: true },
  software: { finest: 4, first: 6, coarsest: 6, gapMs: 30, rest: 0.5, antialias: false },
  low: { finest: 7, first: 7, coarsest: 7, gapMs: 300, rest: 4, antialias: false },
};

// Below this, names blur and little time is saved, since most of it then goes on triangles.
const FEWEST_PIXELS = 480_000;
const QUICK_MS = 18;
// Above 33, since a phone that saves power shows 30 frames a second however little is drawn.
const SLOW_MS = 36;
const LABORED_MS = 60;
const LONGEST_REST_MS = 800;
const TRIAL_MS = 1000;
const TRIAL_FRAMES = 4;

export class Pace {
  #mode;
  #level;
  /** @type {number | null} When the frame now being timed began. */
  #begunAt = null;
  #restUntil = 0;
  #isLaboring = false;
  #trial = { ms: 0, frames: 0, slow: 0, quick: 0 };
  #quickTrials = 0;
  /** The quick trials in a row that earn a finer level. Each retreat raises it, against seesawing. */
  #proofNeeded = 2;

  /** @param {keyof typeof MODES} mode */
  constructor(mode) {
    this.#mode = MODES[mode];
    this.#level = this.#mode.first;
  }

  get affordsAntialiasing() {
    return this.#mode.antialias;
  }

  get affordsShadows() {
    return LEVELS[this.#level].shadows;
  }

  /**
   * @param {number} deviceRatio
   * @param {number} area The canvas's, in CSS pixels.
   */
  ratio(deviceRatio, area) {
    const least = this.#mode === MODES.low ? 0 : Math.min(1, Math.sqrt(FEWEST_PIXELS / area));
    return Math.min(deviceRatio, Math.max(least, LEVELS[this.#level].ratio));
  }

  /**
   * Whether to draw now.
   * @param {number} now
   * @param {number} unfinished Frames still with the GPU.
   */
  allows(now, unfinished) {
    // A quick GPU works on one frame while the next is prepared.
    const overlap = this.#isLaboring || this.#mode.gapMs ? 0 : 1;
    if (unfinished > overlap) return false;
    if (this.#begunAt !== null) this.#finish(this.#begunAt, now);
    return now >= this.#restUntil;
  }

  /** @param {number} now */
  begin(now) {
    this.#begunAt = now;
  }

  /** The frame being timed was held up by something other than drawing. */
  interrupt() {
    this.#begunAt = null;
  }

  /**
   * @param {number} begunAt
   * @param {number} now
   */
  #finish(begunAt, now) {
    const ms = now - begunAt;
    const isLabored = ms > LABORED_MS;
    // One hitch earns no rest, which would only make it longer.
    const rest =
      isLabored && this.#isLaboring ? Math.min(ms * this.#mode.rest, LONGEST_REST_MS) : 0;
    this.#restUntil = Math.max(now + rest, begunAt + this.#mode.gapMs);
    this.#isLaboring = isLabored;
    this.#begunAt = null;
    this.#judge(ms);
  }

  /** @param {number} ms */
  #judge(ms) {
    const trial = this.#trial;
    trial.ms += ms;
    trial.frames += 1;
    if (ms > SLOW_MS) trial.slow += 1;
    if (ms < QUICK_MS) trial.quick += 1;
    if (trial.ms < TRIAL_MS || trial.frames < TRIAL_FRAMES) return;

    this.#quickTrials = trial.quick > trial.frames * 0.95 ? this.#quickTrials + 1 : 0;
    if (trial.slow > trial.frames * 0.4) {
      this.#level = Math.min(this.#level + (this.#isLaboring ? 2 : 1), this.#mode.coarsest);
      this.#proofNeeded = Math.min(this.#proofNeeded * 2, 60);
    } else if (this.#quickTrials >= this.#proofNeeded) {
      this.#level = Math.max(this.#level - 1, this.#mode.finest);
      this.#quickTrials = 0;
    }
    trial.ms = trial.frames = trial.slow = trial.quick = 0;
  }
}
