/** What this page knows about its room, kept up to date from the socket. It draws nothing. */

import { localTime } from "site/time.js";

/** @import { ChatLine, Clock, GameEvent, Notice, Reaction, Refusal, Room, State } from "site/types.js" */

/** @import { RoomSocket, SocketListener } from "site/socket.js" */

/** @typedef {(listener: SocketListener) => Pick<RoomSocket, "url" | "request" | "check">} OpenSocket */

/**
 * @typedef {object} ClientListener
 * @property {(events: GameEvent[]) => void} onState
 * @property {(line: ChatLine | Notice) => void} onChat A line said just now, not one from the history.
 * @property {(reaction: Reaction) => void} onReaction
 * @property {() => void} onChange
 */

const OFFLINE_AFTER_MS = 2000;
const KEPT_LINES = 200;

/**
 * @param {Room} room
 * @param {number} seat
 */
function teamOf({ teams }, seat) {
  const team = teams.findIndex((members) => members.includes(seat));
  return team < 0 ? null : team;
}

/**
 * @param {Room} before
 * @param {Room} after
 */
function seatsChange(before, after) {
  const isRematch = before.status === "finished" && after.status === "playing";
  return isRematch || before.seat !== after.seat || before.seats.length !== after.seats.length;
}

export class RoomClient {
  /** @type {Room | null} */
  room = null;
  /** @type {State | null} */
  state = null;
  /** @type {Clock | null} */
  clock = null;
  /** @type {(ChatLine | Notice)[]} Oldest first. */
  chat = [];
  /** @type {GameEvent[]} Oldest first. */
  log = [];
  connected = false;
  /** Disconnected for long enough to say so. */
  offline = false;
  /** @type {number | null} When the next try is, if the server asked this page to slow down. */
  slowedUntil = null;
  /** @type {number | null} Why the server closed the socket for good. */
  closeCode = null;

  #socket;
  #listener;
  #offlineTimer = 0;
  #mayHaveMissed = true;
  /** @type {Room | null} It is held back until the state that follows it. */
  #earlyRoom = null;

  /**
   * @param {OpenSocket} openSocket
   * @param {ClientListener} listener
   */
  constructor(openSocket, listener) {
    this.#listener = listener;
    this.#socket = openSocket({
      onMessage: (message) => this.#receive(message),
      onOpen: () => this.#opened(),
      onDrop: (imposedWait) => this.#dropped(imposedWait),
      onEnd: (code) => {
        this.closeCode = code;
        listener.onChange();
      },
    });
  }

  /**
   * Resolves with the whole answer.
   * @param {string} type
   * @param {Record<string, unknown>} [fields]
   */
  request(type, fields) {
    return this.#socket.request(type, fields);
  }

  /**
   * Resolves with null once the server has accepted the request.
   * @param {string} type
   * @param {Record<string, unknown>} [fields]
   * @returns {Promise<Refusal | null>}
   */
  async ask(type, fields) {
    const answer = await this.request(type, fields);
    return answer.type === "error" ? { code: answer.code, message: answer.message } : null;
  }

  retry() {
    this.#socket.check();
  }

  /**
   * Whether a reconnect or a refresh only watches, or comes back to a seat or the queue.
   * @param {boolean} watching
   */
  comeBackToWatch(watching) {
    const address = new URL(location.href);
    for (const { searchParams } of [address, this.#socket.url]) {
      if (watching) searchParams.set("watch", "1");
      else searchParams.delete("watch");
    }
    if (address.href !== location.href) history.replaceState(null, "", address);
  }

  #opened() {
    clearTimeout(this.#offlineTimer);
    this.#offlineTimer = 0;
    this.connected = true;
    this.offline = false;
    this.#mayHaveMissed = true;
  }

  /** @param {number | null} imposedWait */
  #dropped(imposedWait) {
    this.connected = false;
    this.slowedUntil = imposedWait && Date.now() + imposedWait;
    this.offline ||= imposedWait !== null;
    this.#offlineTimer ||= window.setTimeout(() => {
      this.offline = true;
      this.#listener.onChange();
    }, OFFLINE_AFTER_MS);
    this.#listener.onChange();
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "room") this.#meetRoom(message);
    else if (message.type === "state") this.#takeState(message);
    else if (message.type === "chat" || message.type === "notice") this.#takeChat(message);
    else if (message.type === "reaction") this.#listener.onReaction(message);
    this.#listener.onChange();
  }

  /**
   * New seats come in `room`, and their cards in the next `state`. Drawn in between, the old cards
   * would lie at the wrong seats, or at none.
   * @param {Room} room
   */
  #meetRoom(room) {
    const { room: known, state } = this;
    const isEarly = known && state && room.status !== "waiting" && seatsChange(known, room);
    this.#earlyRoom = isEarly ? room : null;
    if (!isEarly) this.#takeRoom(room);
  }

  /** @param {Room} room */
  #takeRoom(room) {
    const seats = room.seats.map((seat, index) => ({
      ...seat,
      host: index === room.host,
      team: teamOf(room, index),
      away_until: localTime(seat.away_until, room.now),
    }));
    if (this.room && this.room.seat !== room.seat) {
      // The log is as one seat saw it, with that seat's secrets.
      if (this.room.seat !== null) this.log = [];
      this.#mayHaveMissed = true;
    }
    const { bot_offer: offer } = room;
    const offered = offer && { ...offer, at: localTime(offer.at, room.now) };
    this.room = { ...room, seats, bot_offer: offered };
    if (room.status === "waiting") this.state = null;
    if (room.seat !== null) this.comeBackToWatch(false);
  }

  /** @param {State} state */
  #takeState(state) {
    if (this.#earlyRoom) {
      this.#takeRoom(this.#earlyRoom);
      this.#earlyRoom = null;
      // The room may have changed its game, and then this state is not for this page's board.
      this.#listener.onChange();
    }
    const last = this.state?.match === state.match ? this.state : null;
    const events = last?.version === state.version ? [] : state.events;
    const skipped = !last || state.version > last.version + 1;
    this.state = {
      ...state,
      stalls_at: localTime(state.stalls_at, state.now),
      ends_at: localTime(state.ends_at ?? null, state.now),
    };
    this.log = [...(last ? this.log : []), ...events].slice(-KEPT_LINES);
    this.clock = this.#clockOf(state);
    if (skipped || this.#mayHaveMissed) this.#fetchLog();
    this.#listener.onState(events);
  }

  /**
   * Only the server's own two times are compared, so a wrong clock on the phone doesn't matter.
   * @param {State} state
   */
  #clockOf({ deadline, frozen, now }) {
    const left = deadline === null ? frozen : Math.max(0, deadline - now);
    if (left === null) return null;
    const total = Math.max(left, (this.room?.turn_seconds ?? 0) * 1000);
    return { left, total, frozen: deadline === null };
  }

  async #fetchLog() {
    this.#mayHaveMissed = false;
    const answer = await this.request("log");
    if (answer.type !== "ack") return;
    this.log = answer.events;
    this.#listener.onChange();
  }

  /** @param {ChatLine | Notice} line */
  #takeChat(line) {
    if (this.chat.some((known) => known.line === line.line)) return;
    const kept = this.chat.filter((known) => line.type === "chat" || known.line !== line.strikes);
    this.chat = [...kept, line].sort((a, b) => a.line - b.line).slice(-KEPT_LINES);
    if (!line.past) this.#listener.onChat(line);
  }
}
