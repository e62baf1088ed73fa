/** The arena's page. This imports nothing up front, so that it is there to report any failure. */

import("arena/ui/start.js").catch((error) => {
  document.querySelector(".arriving")?.classList.add("broken");
  console.error(error);
});
