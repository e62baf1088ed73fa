/** What the page knows of its line to a match, wherever that is run. */

/** @import { Constants, Hero, InputMessage, Snapshot } from "arena/types.js" */
/** @import { Message } from "site/types.js" */

/**
 * The part of the page's facts that joining reads, and fills in.
 * @typedef {object} LinkPage
 * @property {Constants} constants
 * @property {boolean} [exported] This is the static client.
 * @property {string | null} [code]
 * @property {string | null} [socket]
 * @property {string | null} [invite]
 * @property {{id: number, name: string, canRename: boolean} | null} [player]
 * @property {string} [identify]
 * @property {string} [playNow]
 * @property {boolean} [byPlayNow] The server chose this arena, so any other would do.
 */

/**
 * What the join form holds.
 * @typedef {object} Wish
 * @property {string} name
 * @property {Hero} hero
 * @property {boolean} [watch]
 * @property {string} [server] As typed, in the static client. Blank is solo.
 * @property {string} [code] As typed, in the static client. Blank is Play now.
 */

/**
 * It hears nothing until `join` has returned the link.
 * @typedef {object} LinkListener
 * @property {(playerId: number | null) => void} onSeat After each connect or change of seat.
 * @property {(snapshot: Snapshot) => void} onSnapshot
 * @property {(message: Message) => void} onMessage Any text frame that is not an answer.
 * @property {() => void} onOpen
 * @property {(imposedWait: number | null) => void} onDrop The link is trying again.
 * @property {(closeCode: number) => void} onEnd The server has shut this person out.
 */

/**
 * @typedef {object} Link
 * @property {boolean} solo
 * @property {URL} url Its `class` and `watch` are read at each connect.
 * @property {(message: InputMessage) => void} input
 * @property {(type: string, fields?: Record<string, unknown>) => Promise<Message>} request
 *   Resolves with the ack or the error.
 * @property {() => void} retry Reconnect now, without waiting for the next try.
 * @property {() => void} close The listener hears nothing more.
 */

/**
 * Where a socket goes, and what it shows there.
 * @typedef {{url: URL, protocols?: string[]}} Ticket
 */

/**
 * A way into a server's arenas: by this site's session, or from another site by a token.
 * @typedef {object} Door
 * @property {boolean} anyArena The person asked for no arena in particular.
 * @property {boolean} byToken It is the static client's, which has no logging out and no cards.
 * @property {() => Promise<Ticket>} ticket Throws JoinRefused or NoServer.
 * @property {() => void} forgetPlayer The server no longer knows them.
 * @property {() => void} entered The last ticket was good.
 */

export {};
