# A changed or deleted table or picture can break a variant that did not change, so both hooks
# always check the whole project. They need `deckwright` on the PATH. See docs/ci.md.
- id: deckwright-check
  name: Check decks and variants
  description: Everything that `deckwright check` does, but for the slow games of `expect`.
  entry: deckwright check --root . --no-expect
  args: [--strict, .]
  language: system
  always_run: true
  pass_filenames: false

- id: deckwright-expect
  name: Check decks, variants and their balance
  description: Everything that `deckwright check` does.
  entry: deckwright check --root .
  args: [--strict, .]
  language: system
  always_run: true
  pass_filenames: false
