/** Once the seats have been drawn again, the line about how many can play must hear of it. */

document.addEventListener("htmx:afterSettle", ({ target }) => {
  const count = target instanceof Element ? target.querySelector("[data-seat-count]") : null;
  count?.dispatchEvent(new Event("change", { bubbles: true }));
});
