/** Asking the HTTP API, as this page's session. */

import { csrfToken } from "lobby/csrf.js";
import { gettext } from "site/i18n.js";

const PATIENCE_MS = 15000;

/**
 * Resolves with the answer's body, or rejects with an error that says why in words.
 * @param {string | URL} address
 * @param {string} [method]
 * @returns {Promise<any>}
 */
export async function request(address, method = "GET") {
  const headers = { "X-CSRFToken": csrfToken() };
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const answer = await fetch(address, { method, headers, signal }).catch(() => null);
  if (answer?.status === 204) return null;
  const body = await answer?.json().catch(() => null);
  if (answer?.ok && body) return body;
  throw new Error(body?.message ?? gettext("The server can't be reached."));
}
