/**
 * A static host can't choose a page by language, so the page does. This is a classic script, to run
 * before anything is drawn.
 */
{
  /** @type {HTMLLinkElement[]} The default comes first. */
  const pages = Array.from(document.querySelectorAll("link[hreflang]"));
  /** @type {(tag: string) => string} */
  const spoken = (tag) => tag.toLowerCase().split(/[-_]/)[0];
  const here = document.documentElement.lang;
  const asked = new URLSearchParams(location.search).get("lang") ?? "";
  // Someone who opens a translation by its own address means it.
  const wishes = [asked, ...(here === pages[0].hreflang ? navigator.languages : [])];
  const [best] = wishes.flatMap((wish) =>
    pages.filter(({ hreflang }) => spoken(hreflang) === spoken(wish)),
  );
  if (best && best.hreflang !== here) location.replace(best.href + location.search);
}
