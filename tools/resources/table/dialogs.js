/**
 * What the panels' dialogs are made of: the frame, buttons, labelled fields, and toasts.
 * @module
 */
import { byId, el } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { say } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

const TOAST_MILLISECONDS = 5000;

/**
 * Opens a modal dialog, which leaves the page when it is closed.
 * @param {string} name Its `data-dialog`.
 * @param {string} title
 * @param {Child[]} body
 * @param {Child[]} [buttons] They stay in sight while the body scrolls.
 */
export function openDialog(name, title, body, buttons = []) {
  const dialog = el("dialog", { "class": "sheet", "data-dialog": name, "aria-label": title });
  dialog.append(
    el("header", {}, el("h2", { text: title }), iconButton("close", say("Close"), () => dialog.close())),
    // With the focus here the arrow keys scroll, and a phone's keyboard stays down.
    el("div", { class: "sheet-body", tabindex: -1, autofocus: true }, ...body));
  if (buttons.length) dialog.append(el("footer", {}, ...buttons));

  // Selecting text can end on the backdrop, and must not close the dialog.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", event => { pressedOutside = event.target === dialog; });
  dialog.addEventListener("click", event => {
    if (pressedOutside && event.target === dialog) dialog.close();
  });
  dialog.addEventListener("close", () => dialog.remove());
  byId("panels").append(dialog);
  dialog.showModal();
  return dialog;
}

/** The board's too. */
export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    if (dialog.open && !dialog.classList.contains("cover")) dialog.close();
  }
}

/**
 * @param {string} text
 * @param {() => void} press
 * @param {{primary?: boolean, picture?: IconName}} [look]
 */
export function textButton(text, press, { primary, picture } = {}) {
  const button = el("button", { type: "button", class: `text-button${primary ? " primary" : ""}` },
    picture && icon(picture), text);
  button.addEventListener("click", press);
  return button;
}

/**
 * A form that Enter or its button submits, once its fields are valid.
 * @param {string} buttonText
 * @param {() => void} submit
 * @param {...Child} fields
 */
export function formWithButton(buttonText, submit, ...fields) {
  const form = el("form", { class: "fields" }, ...fields, el("button", { hidden: true }));
  form.addEventListener("submit", event => {
    event.preventDefault();
    submit();
  });
  return { form, button: textButton(buttonText, () => form.requestSubmit(), { primary: true }) };
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {...Child} remarks
 */
export function labelled(label, control, ...remarks) {
  return el("label", { class: "field" },
    el("span", { class: "field-words" }, el("span", { text: label }),
      ...remarks.map(text => text && el("small", {}, text))),
    control);
}

/**
 * @param {import("./dom.js").Attributes} attributes
 * @param {Array<[string, string]>} choices The value of each, and how it reads.
 * @param {string} chosen
 */
export function selectOf(attributes, choices, chosen) {
  return el("select", attributes,
    ...choices.map(([value, text]) => el("option", { value, text, selected: value === chosen })));
}

/**
 * The table counts bytes, which `maxlength` does not.
 * @template {HTMLInputElement | HTMLTextAreaElement} Control
 * @param {Control} control
 * @param {number} bytes
 */
export function limitBytes(control, bytes) {
  control.addEventListener("input", () => {
    const tooLong = new TextEncoder().encode(control.value).length > bytes;
    control.setCustomValidity(tooLong ? say("This is too long. Please shorten it.") : "");
  });
  return control;
}

/**
 * Says something for a few seconds, in place of the last such thing.
 * @param {string} text
 */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const element = el("div", { class: "toast", role: "alert", text });
  // Nothing outside a modal dialog can lie above it.
  const above = [...document.querySelectorAll("dialog.sheet[open], dialog.cover[open]")].at(-1);
  (above ?? byId("panels")).append(element);
  setTimeout(() => element.remove(), TOAST_MILLISECONDS);
}
