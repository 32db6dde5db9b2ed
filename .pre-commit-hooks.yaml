# A changed table or picture can break a variant that did not change, so both hooks check the whole
# project. They need `deckwright` on the PATH. See docs/ci.md.
- id: deckwright-check
  name: Check decks and variants
  description: Everything that `deckwright check` does, but for the slow games of `expect`.
  entry: deckwright check --no-expect
  args: [--strict, .]
  language: system
  files: (?i)\.(ya?ml|csv|tsv|xlsx|svg|png|jpe?g|[ot]tf)$
  pass_filenames: false

- id: deckwright-expect
  name: Check decks, variants and their balance
  description: Everything that `deckwright check` does.
  entry: deckwright check
  args: [--strict, .]
  language: system
  files: (?i)\.(ya?ml|csv|tsv|xlsx|svg|png|jpe?g|[ot]tf)$
  pass_filenames: false
