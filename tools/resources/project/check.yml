# Checks the cards, the rules, their tests and the balance on every push, and marks the lines at
# fault. Deckwright is built from the copy in .devcontainer. To follow its newest version instead,
# set the repository variable DECKWRIGHT_URL (Settings, Secrets and variables, Actions) to the git
# address that you got it from.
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
          if [ -n "$DECKWRIGHT_URL" ]; then
            git clone --depth 1 "$DECKWRIGHT_URL" "$RUNNER_TEMP/deckwright"
          else
            tar -xzf .devcontainer/deckwright-source.tar.gz -C "$RUNNER_TEMP"
          fi
          sudo apt-get install --yes "$("$RUNNER_TEMP/deckwright/packaging/build-deb" "$RUNNER_TEMP")"
      - run: deckwright check --strict --format github --root . .
