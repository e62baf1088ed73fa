/** Where the log and the chat fit beside the table. The style sheets use the same query. */
export const WIDE = matchMedia("(min-width: 1000px) and (min-height: 600px)");

/**
 * Custom properties for a `.style=${…}` binding. That assigns through the CSSOM, which the
 * content security policy allows; `styleMap` first writes an attribute, which it blocks.
 * @param {Record<string, string | number>} values
 */
export function cssVars(values) {
  return Object.entries(values)
    .map(([name, value]) => `--${name}:${value}`)
    .join(";");
}

/** @param {import("site/types.js").Clock} clock For the `drain` animations. */
export function clockVars({ left, total, frozen }) {
  const running = frozen ? "paused" : "running";
  return cssVars({ total: `${total}ms`, elapsed: `${total - left}ms`, running });
}
