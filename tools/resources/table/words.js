/**
 * The page's own words, in the table's language where it has them and otherwise in English. Each
 * module adds the phrases that it says.
 * @module
 */

/** In the order of a phrase's translations. */
const TRANSLATED_LANGUAGES = ["ca", "es"];

/** @type {Map<string, [string, string]>} */
const knownPhrases = new Map();
let spokenLanguage = "en";

/** @param {Record<string, [string, string]>} phrases Catalan and Spanish, by the English. */
export function addPhrases(phrases) {
  for (const [english, others] of Object.entries(phrases)) knownPhrases.set(english, others);
}

/** @param {string | null} language A tag such as `ca` or `es-MX`. */
export function setLanguage(language) {
  const base = (language ?? "").toLowerCase().split(/[-_]/)[0] ?? "";
  spokenLanguage = TRANSLATED_LANGUAGES.includes(base) ? base : "en";
}

/** The language that `say` speaks: `en`, `ca` or `es`. */
export function pageLanguage() {
  return spokenLanguage;
}

/**
 * @param {string} english Each `{}` stands for the next of the values.
 * @param {...(string | number)} values
 */
export function say(english, ...values) {
  const phrase = knownPhrases.get(english)?.[TRANSLATED_LANGUAGES.indexOf(spokenLanguage)];
  let next = 0;
  return (phrase ?? english).replace(/\{\}/g, () => String(values[next++]));
}

/**
 * `Ana, Bo and Cy`
 * @param {string[]} items
 */
export function sayList(items) {
  return new Intl.ListFormat(spokenLanguage === "en" ? "en-GB" : spokenLanguage).format(items);
}
