/**
 * The fields of "New game" for a variant's options, each after the type of its default.
 * @module
 */
import { labelled, selectOf } from "./dialogs.js";
import { el } from "./dom.js";
import { icon } from "./icons.js";
import { say } from "./words.js";

/** @import { OptionInfo, Value } from "./protocol.js" */

/** @typedef {{control: HTMLInputElement | HTMLSelectElement, read: () => Value}} OptionControl */

/** @param {Value} value */
function valueInWords(value) {
  return Array.isArray(value) ? value.join(", ") : String(value ?? say("none"));
}

/**
 * @param {OptionInfo} option
 * @param {Value} value
 * @returns {OptionControl}
 */
function optionControl({ oneOf, range }, value) {
  if (oneOf && !Array.isArray(value)) {
    const control = selectOf({}, oneOf.map((one, index) => [String(index), valueInWords(one)]),
      String(oneOf.indexOf(value)));
    return { control, read: () => oneOf[control.selectedIndex] };
  }
  if (typeof value === "boolean") {
    const control = el("input", { type: "checkbox", role: "switch", checked: value });
    return { control, read: () => control.checked };
  }
  if (typeof value === "number") {
    const control = el("input", { type: "number", required: true, min: range?.[0], max: range?.[1], value });
    return { control, read: () => control.value === "" ? value : control.valueAsNumber };
  }
  const control = el("input", { type: "text", autocomplete: "off", value: valueInWords(value) });
  return { control, read: () => control.value };
}

/**
 * @param {OptionInfo} option
 * @param {number} players
 * @param {Record<string, Value>} settings Has the option just while it differs from its default.
 */
export function optionField(option, players, settings) {
  const { name, label, about, range, fixed } = option;
  const usual = option.defaults[players] ?? null;
  const { control, read } = optionControl(option, Object.hasOwn(settings, name) ? settings[name] : usual);
  control.name = `option-${name}`;
  control.disabled = fixed;
  const keep = () => {
    if (JSON.stringify(read()) === JSON.stringify(usual)) delete settings[name];
    else settings[name] = read();
  };
  control.addEventListener("input", keep);
  control.addEventListener("change", keep);
  const reason = Array.isArray(usual)
    ? say("A list can be changed only by the designer.")
    : say("The cards in this file were drawn for this value.");
  const limits = fixed ? el("span", {}, icon("lock"), reason) : range && say("From {} to {}", ...range);
  return labelled(about ?? label, control, limits);
}
