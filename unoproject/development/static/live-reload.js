/** Loads the page again once the server's edition is not the one that it was made in. */

const RETRY_MS = 500;

const script = /** @type {HTMLScriptElement} */ (document.querySelector("script[data-edition]"));
const { socket: path, edition, method } = script.dataset;

function reload() {
  // Reloading the answer to a form would send the form again.
  if (method === "GET") location.reload();
  else location.replace(location.pathname + location.search);
}

function listen() {
  const socket = new WebSocket(location.origin.replace("http", "ws") + path);
  socket.onmessage = ({ data }) => data === edition || reload();
  socket.onclose = () => setTimeout(listen, RETRY_MS);
}

listen();
