// The floor: each frame goes to everyone in the sender's room, unread.

import { WebSocketServer } from "ws";

/** @type {Map<string, import("ws").WebSocket[]>} */
const rooms = new Map();
const server = new WebSocketServer({ host: "127.0.0.1", port: Number(process.env.PORT) });

server.on("connection", (socket, request) => {
  const room = rooms.get(request.url) ?? [];
  rooms.set(request.url, room);
  room.push(socket);
  socket.on("message", (frame) => {
    for (const other of room) other.send(frame, { binary: false });
  });
});
