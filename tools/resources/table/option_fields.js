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

/**
 * @param {OptionInfo} option
 * @param {Value} value
 * @returns {OptionControl}
 */
function optionControl({ oneOf, range, defaults }, value) {
  if (oneOf) {
    const control = selectOf({}, oneOf.map((one, index) => [String(index), String(one ?? say("none"))]),
      String(oneOf.indexOf(value)));
    return { control, read: () => oneOf[control.selectedIndex] };
  }
  if (typeof value === "boolean") {
    const control = el("input", { type: "checkbox", role: "switch", checked: value });
    return { control, read: () => control.checked };
  }
  // An empty field is `none`, where that is a default.
  const optional = Object.values(defaults).includes(null);
  const numeric = range !== null || [value, ...Object.values(defaults)].some(one => typeof one === "number");
  const control = el("input", {
    type: numeric ? "number" : "text", required: numeric && !optional, min: range?.[0], max: range?.[1],
    autocomplete: "off", placeholder: optional && say("none"), value: String(value ?? ""),
  });
  const read = () => {
    if (control.value === "" && (optional || numeric)) return optional ? null : value;
    return numeric ? control.valueAsNumber : control.value;
  };
  return { control, read };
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
  const limits = fixed
    ? el("span", {}, icon("lock"), say("The cards in this file were drawn for this value."))
    : range && say("From {} to {}", ...range);
  return labelled(about ?? label, control, limits);
}
