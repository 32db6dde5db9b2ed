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
 * @param {string} text
 * @param {Value[]} examples A list of texts stays one, even if some of them look like numbers.
 */
function readListItem(text, examples) {
  if (examples.length > 0 && examples.every(example => typeof example === "string")) return text;
  if (text === "true" || text === "false") return text === "true";
  return /^-?\d+$/.test(text) ? Number(text) : text;
}

/**
 * @param {OptionInfo} option
 * @param {Value} value
 * @returns {OptionControl}
 */
function optionControl({ oneOf, range, defaults }, value) {
  const usual = Object.values(defaults).find(other => other !== null) ?? value;
  if (oneOf && !Array.isArray(usual)) {
    const values = oneOf.includes(value) ? oneOf : [value, ...oneOf];
    const control = selectOf({}, values.map((one, index) => [String(index), valueInWords(one)]),
      String(values.indexOf(value)));
    return { control, read: () => values[control.selectedIndex] };
  }
  if (typeof usual === "boolean") {
    const control = el("input", { type: "checkbox", role: "switch", checked: value === true });
    return { control, read: () => control.checked };
  }
  if (typeof usual === "number" || (range && usual === null)) {
    const control = el("input", {
      type: "number", required: value !== null, min: range?.[0], max: range?.[1],
      value: value === null ? null : String(value),
    });
    return { control, read: () => control.value === "" ? null : control.valueAsNumber };
  }
  const control = el("input", { type: "text", autocomplete: "off", value: value !== null && valueInWords(value) });
  if (!Array.isArray(usual)) return { control, read: () => control.value || (value === null ? null : "") };
  const items = () => control.value.split(",").map(item => item.trim()).filter(Boolean);
  return { control, read: () => items().map(item => readListItem(item, usual)) };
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
