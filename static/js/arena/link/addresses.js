/** Reads what people type, or paste, for a server and a room. */

import { JoinRefused } from "arena/link/refusals.js";
import { gettext } from "site/i18n.js";

const CODE = /^[A-HJ-NP-Z2-9]{6}$/;
const CODE_IN_PATH = /\/(?:r|rooms)\/(\w+)/;
const SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const LOOPBACK = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/;
/** An IP address, a bare name or a `.local` one, which seldom have a certificate. */
const NEARBY = /^(?:[\d.]+|[^.]+|.+\.(?:local|localhost))$/;
const HOST = /^(?:[\w.-]+|\[[\da-f:]+\])$/;

/**
 * A Chinese keyboard types full-width letters and stops.
 * @param {string} typed
 */
const plain = (typed) => typed.normalize("NFKC").replaceAll("。", ".").trim();

/**
 * @param {string} typed Such as `host:8000`, `wss://host/` or an invite link.
 * @returns {URL | null} As http or https.
 */
function addressIn(typed) {
  const text = plain(typed);
  try {
    if (SCHEME.test(text)) return new URL(text.replace(/^ws/i, "http"));
    const address = new URL(`http://${text.replace(/^\/\//, "")}`);
    const isPlain = NEARBY.test(address.hostname) || location.protocol === "http:";
    return isPlain && address.port !== "443" ? address : new URL(`https${address.href.slice(4)}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} typed
 * @returns {{origin: string, code: string}} `code` is blank unless an invite link was typed.
 */
export function readServer(typed) {
  const link = addressIn(typed);
  // The static client's own invite links carry the server as a parameter.
  const inner = link?.searchParams.get("server");
  const address = inner ? addressIn(inner) : link;
  if (!address || !/^https?:$/.test(address.protocol) || !HOST.test(address.hostname)) {
    const message = gettext("That is not a server's address. One looks like %(example)s.", {
      example: "https://games.example.com",
    });
    throw new JoinRefused(message, { field: "server" });
  }
  const isMixed = location.protocol === "https:" && address.protocol === "http:";
  if (isMixed && !LOOPBACK.test(address.hostname)) {
    const message = gettext(
      "This page is on https, so the browser won't let it reach a server on http. Use the server's https address, or play at %(address)s.",
      { address: `${address.origin}/arena/` },
    );
    throw new JoinRefused(message, { field: "server" });
  }
  return { origin: address.origin, code: codeInLink(typed) };
}

/**
 * @param {string} typed A code in any case, or an invite link.
 * @returns {string} Blank for none.
 */
export function readCode(typed) {
  const code = (codeInLink(typed) || plain(typed)).replace(/[\s-]/g, "").toUpperCase();
  if (!code || CODE.test(code)) return code;
  const message = gettext("A room code is six letters and digits, with no 0, 1, I or O.");
  throw new JoinRefused(message, { field: "code" });
}

/** @param {string} typed */
function codeInLink(typed) {
  const link = addressIn(typed);
  return link?.searchParams.get("room") ?? link?.pathname.match(CODE_IN_PATH)?.[1] ?? "";
}
