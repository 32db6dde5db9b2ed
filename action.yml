name: Deckwright check
description: Checks a card game's decks, rules and balance, and marks the lines at fault.
branding: {icon: layers, color: green}

inputs:
  paths:
    description: The files and folders to check, one a line.
    default: .
  root:
    description: The folder outside which no file is read, the library aside.
    default: .
  strict:
    description: Whether warnings fail the check too.
    default: "true"
  expect:
    description: Whether to play the games of `expect`.
    default: "true"
  sarif-file:
    description: A file to write the diagnostics to as SARIF, for code scanning.
    default: ""
  junit-file:
    description: A file to write the results to as JUnit XML.
    default: ""

runs:
  using: composite
  steps:
    - name: Install Deckwright
      shell: bash
      run: |
        command -v deckwright && exit
        package=$("$GITHUB_ACTION_PATH/packaging/build-deb" "$RUNNER_TEMP")
        sudo apt-get install --yes "$package"

    - name: Check
      shell: bash
      # Inputs arrive as variables, so that no part of them is ever read as shell code.
      env:
        PATHS: ${{ inputs.paths }}
        ROOT: ${{ inputs.root }}
        STRICT: ${{ inputs.strict }}
        EXPECT: ${{ inputs.expect }}
        SARIF_FILE: ${{ inputs.sarif-file }}
        JUNIT_FILE: ${{ inputs.junit-file }}
      run: |
        mapfile -t paths < <(grep . <<<"$PATHS")
        flags=(--root "${ROOT:-.}")
        [[ $STRICT == false ]] || flags+=(--strict)
        [[ $EXPECT != false ]] || flags+=(--no-expect)
        [[ -z $SARIF_FILE ]] || flags+=(--write "sarif=$SARIF_FILE")
        [[ -z $JUNIT_FILE ]] || flags+=(--write "junit=$JUNIT_FILE")
        deckwright check --format github "${flags[@]}" -- "${paths[@]}"
