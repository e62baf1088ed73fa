/** The server writes times in UTC, since only the browser knows its reader's zone. */

function showLocalTimes() {
  const thisYear = new Date().getFullYear();
  for (const time of document.querySelectorAll("time")) {
    const moment = new Date(time.dateTime);
    time.textContent = moment.toLocaleString(document.documentElement.lang, {
      year: moment.getFullYear() === thisYear ? undefined : "numeric",
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
    });
  }
}

document.addEventListener("htmx:afterSwap", showLocalTimes);
showLocalTimes();
