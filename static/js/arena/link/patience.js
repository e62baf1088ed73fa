/** How long a server has to answer each step of a join (rule 33). */

const PATIENCE_MS = 3000;
const STEP_MS = 100;
/** While the page is stuck, as in compiling shaders, it could not have heard an answer. */
const LONGEST_STEP_MS = 200;

/**
 * @param {() => void} giveUp
 * @returns {() => void} Stops the wait.
 */
export function waitForAnswer(giveUp) {
  let waited = 0;
  let last = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    waited += Math.min(now - last, LONGEST_STEP_MS);
    last = now;
    if (waited < PATIENCE_MS) return;
    clearInterval(timer);
    giveUp();
  }, STEP_MS);
  return () => clearInterval(timer);
}
