/** One HTTP request on the way into an arena. */

import { waitForAnswer } from "arena/link/patience.js";
import { failureOf, JoinRefused, NoServer, UNAVAILABLE } from "arena/link/refusals.js";
import { CLOSED } from "site/close-codes.js";
import { gettext } from "site/i18n.js";

/** What a proxy says when nothing is behind it. */
const BAD_GATEWAYS = [502, 503, 504, 530];

/** The request failed outright. A browser doesn't say whether the network or CORS was the cause. */
export class Unreachable extends NoServer {}

/**
 * @param {string | URL} address
 * @param {RequestInit} request
 * @returns {Promise<any>} The answer's JSON. Throws JoinRefused or NoServer.
 */
export async function ask(address, request) {
  const { ok, status, body } = await answerTo(address, request);
  if (ok && body) return body;
  if (body?.code === "csrf_failed" || body?.code === "unauthorized") {
    throw failureOf(CLOSED.signedOut);
  }
  if (typeof body?.message === "string") {
    const [aboutName] = body.fields?.name ?? [];
    if (aboutName) throw new JoinRefused(aboutName, { field: "name" });
    const closeCode = body.code === "not_found" ? CLOSED.gone : undefined;
    throw new JoinRefused(body.message, { closeCode });
  }
  if (BAD_GATEWAYS.includes(status)) throw new NoServer();
  if (status >= 500) throw failureOf(UNAVAILABLE);
  throw new JoinRefused(
    gettext("The server gave an answer that this page can't use (HTTP %(status)s).", { status }),
  );
}

/**
 * @param {string | URL} address
 * @param {RequestInit} request
 */
async function answerTo(address, request) {
  const silence = new AbortController();
  const stopWaiting = waitForAnswer(() => silence.abort());
  try {
    const answer = await fetch(address, { ...request, signal: silence.signal });
    return { ok: answer.ok, status: answer.status, body: parsed(await answer.text()) };
  } catch {
    throw silence.signal.aborted ? new NoServer() : new Unreachable();
  } finally {
    stopWaiting();
  }
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
