/**
 * Copy a field's text, and say whether that worked. It stays selected either way.
 * `navigator.clipboard` is missing on plain http, where only copying a selection works.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}
