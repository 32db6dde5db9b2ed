# Checks the cards, the rules, their tests and the balance on every push, and marks the lines at
# fault. Set the repository variable DECKWRIGHT_URL (Settings, Secrets and variables, Actions) to
# the git address that you got Deckwright from.
name: Check
on: [push, pull_request]
permissions: {contents: read}
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Install Deckwright
        env:
          DECKWRIGHT_URL: ${{ vars.DECKWRIGHT_URL }}
        run: |
          git clone --depth 1 "${DECKWRIGHT_URL:?set this repository variable}" "$RUNNER_TEMP/deckwright"
          sudo apt-get install --yes "$("$RUNNER_TEMP/deckwright/packaging/build-deb" "$RUNNER_TEMP")"
      - run: deckwright check --strict --format github --root . .
