/** Keeps a rules form's presets and its single rules in step. */

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLFieldSetElement} Control */

/** @param {Element} form */
export function ruleControls(form) {
  return /** @type {Control[]} */ ([...form.querySelectorAll("[data-rule]")]);
}

/** @param {Event} event A change anywhere on the page. */
export function followPresets({ target }) {
  if (!(target instanceof HTMLElement)) return;
  const form = target.closest("[data-rules]");
  if (!form || target.closest(".save-rules")) return;
  const controls = ruleControls(form);
  /** @type {NodeListOf<HTMLInputElement>} */
  const presets = form.querySelectorAll("[data-preset]");

  if (target.dataset.preset) {
    for (const control of controls) write(control, valueIn(target, control));
  } else {
    for (const preset of presets) {
      preset.checked = controls
        .filter(applies)
        .every((control) => read(control) === valueIn(preset, control));
    }
  }

  for (const control of controls) markChange(form, control);

  // This tells the server that the fields already hold the preset.
  const shown = /** @type {HTMLInputElement} */ (form.querySelector("[name$=shown_preset]"));
  shown.value = [...presets].find((preset) => preset.checked)?.value ?? "";
}

/**
 * A rule that differs from the official one shows it, and so does its group when folded.
 * @param {Element} form
 * @param {Control} control
 */
function markChange(form, control) {
  const { rule, usual } = control.dataset;
  const isChanged = read(control) !== usual;
  control.closest(".setting")?.classList.toggle("changed", isChanged);
  form.querySelector(`[data-changed=${rule}]`)?.toggleAttribute("hidden", !isChanged);
}

/** @param {Control} control False while the switch that it needs is off. */
function applies(control) {
  const needed = control.closest("[data-needs]")?.getAttribute("data-needs");
  return !needed || control.form?.querySelector(`[data-rule=${needed}]:checked`) !== null;
}

/**
 * @param {HTMLElement} preset
 * @param {Control} control
 */
function valueIn(preset, control) {
  return String(JSON.parse(preset.dataset.preset ?? "{}")[control.dataset.rule ?? ""]);
}

/** @param {Control} control */
export function read(control) {
  if (control instanceof HTMLFieldSetElement) {
    return control.querySelector(":checked")?.getAttribute("value") ?? "";
  }
  return "checked" in control && control.type === "checkbox" ? `${control.checked}` : control.value;
}

/**
 * @param {Control} control
 * @param {string} value
 */
function write(control, value) {
  if (control instanceof HTMLFieldSetElement) {
    for (const radio of control.querySelectorAll("input")) radio.checked = radio.value === value;
  } else if ("checked" in control && control.type === "checkbox")
    control.checked = value === "true";
  else control.value = value;
}
