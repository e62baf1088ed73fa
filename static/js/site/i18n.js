/** Translation, over the catalog that Django serves as a classic script. */

/** @typedef {Record<string, string | number>} Values */

const catalog = /** @type {any} */ (window).django;

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * As `<bdi>` does, so that a right-to-left name can't reorder the words around it.
 * @param {string} text
 */
function isolate(text) {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/**
 * @param {string} text
 * @param {Values} values
 */
function fill(text, values) {
  return text.replace(/%\((\w+)\)s/g, (_, key) => isolate(String(values[key])));
}

/**
 * @param {string} message
 * @param {Values} [values] For the message's `%(name)s` placeholders.
 */
export function gettext(message, values = {}) {
  return fill(catalog.gettext(message), values);
}

/**
 * @param {string} context Tells apart the meanings of one English word.
 * @param {string} message
 * @param {Values} [values]
 */
export function pgettext(context, message, values = {}) {
  return fill(catalog.pgettext(context, message), values);
}

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} count Also fills `%(count)s`.
 * @param {Values} [values]
 */
export function ngettext(singular, plural, count, values = {}) {
  return fill(catalog.ngettext(singular, plural, count), { count, ...values });
}

const language = document.documentElement.lang || undefined;
const times = new Intl.DateTimeFormat(language, { timeStyle: "short" });
const lists = new Intl.ListFormat(language);
const choices = new Intl.ListFormat(language, { type: "disjunction" });

/** @param {string} iso */
export function formatTime(iso) {
  return times.format(new Date(iso));
}

/** @param {string[]} items */
export function formatList(items) {
  return lists.format(items.map(isolate));
}

/** @param {string[]} items Joined with "or". */
export function formatChoices(items) {
  return choices.format(items);
}
