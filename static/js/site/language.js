/** Switching between the site's two languages. The choice is a cookie, so sockets follow it. */

/** The language that is not in use, named in itself. */
export const OTHER_LANGUAGE = document.documentElement.lang.startsWith("zh")
  ? { code: "en", name: "English" }
  : { code: "zh-hans", name: "中文" };

/** The seat is kept, as it is by any reload. */
export function switchLanguage() {
  const form = document.getElementById("language-form");
  if (form instanceof HTMLFormElement) form.requestSubmit();
}
