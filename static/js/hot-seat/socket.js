/** A socket whose seat changes as the device is passed around. */

import { RoomSocket } from "site/socket.js";

/** @import { SocketListener } from "site/socket.js" */
/** @import { Message } from "site/types.js" */

/**
 * A reconnect in the middle of a turn keeps the hand. A refresh forgets this address.
 * @param {string} path
 * @param {SocketListener} listener
 */
export function openSocket(path, listener) {
  /** @type {number | null} */
  let seat = null;

  /** @param {Message} message */
  const onMessage = (message) => {
    if (message.type === "room" && message.seat !== seat) {
      seat = message.seat;
      socket.url.search = seat === null ? "" : `seat=${seat}`;
    }
    listener.onMessage(message);
  };

  const socket = new RoomSocket(path, { ...listener, onMessage });
  return {
    url: socket.url,
    check: () => socket.check(),
    /** @type {RoomSocket["request"]} */
    request(type, fields) {
      // The request may be lost with the line, and the next socket must not bring the hand back.
      if (type === "hide_hand") socket.url.search = "";
      return socket.request(type, fields);
    },
  };
}
