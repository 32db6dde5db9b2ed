/**
 * Giving one's own name.
 * @module
 */
import { formWithButton, labelled, limitBytes, openDialog } from "./dialogs.js";
import { el } from "./dom.js";
import { say } from "./words.js";

const MAX_NAME_BYTES = 60;

/** @param {import("./dom.js").Attributes} attributes */
export function nameInput(attributes) {
  return limitBytes(el("input", { type: "text", autocomplete: "off", ...attributes }), MAX_NAME_BYTES);
}

/** @param {import("./panel_state.js").PanelState} state */
export function openNameDialog(state) {
  const input = nameInput({ name: "name", value: state.info.setup.seats[state.latest.viewer ?? 0].name });
  const { form, button } = formWithButton(say("Save"), () => {
    state.connection.send({ type: "name", name: input.value.trim() });
    dialog.close();
  }, labelled(say("Name"), input));
  const dialog = openDialog("name", say("Your name"), [form], [button]);
  input.focus();
  input.select();
}
