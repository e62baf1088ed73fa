/** The token that Django wants with each request that changes something. */

/** Read at each request, since logging in changes it. Of two such cookies, Django takes the last. */
export function csrfToken() {
  return document.cookie.match(/.*(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
}
