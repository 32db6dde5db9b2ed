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
  bundle:
    description: A bundle of Deckwright to use in place of building it, as a file or an https address.
    default: ""
  bundle-sha256:
    description: The SHA-256 checksum that the bundle must have.
    default: ""

runs:
  using: composite
  steps:
    - name: Install Deckwright
      shell: bash
      env:
        BUNDLE: ${{ inputs.bundle }}
        BUNDLE_SHA256: ${{ inputs.bundle-sha256 }}
      run: |
        if [[ -z $BUNDLE ]]; then
          command -v deckwright && exit
          package=$("$GITHUB_ACTION_PATH/packaging/build-deb" "$RUNNER_TEMP")
          sudo apt-get install --yes "$package"
          exit
        fi
        refuse() { echo "::error title=bundle::$1"; exit 1; }
        folder=$(mktemp -d -p "$RUNNER_TEMP")
        if [[ $BUNDLE == https://* ]]; then
          curl --fail --silent --show-error --location --proto =https --retry 3 \
            --output "$folder/bundle.tar.gz" "$BUNDLE" || refuse "The bundle cannot be downloaded."
          BUNDLE=$folder/bundle.tar.gz
        fi
        [[ -f $BUNDLE ]] || refuse "The bundle is neither a file nor an https address."
        read -r checksum _ < <(sha256sum <"$BUNDLE")
        [[ -z $BUNDLE_SHA256 || ${BUNDLE_SHA256,,} == "$checksum" ]] ||
          refuse "The bundle's checksum is $checksum, not that of bundle-sha256."
        if ! { tar -xzf - -C "$folder" <"$BUNDLE" && "$folder/deckwright/bin/deckwright" --version; }; then
          refuse "That is no bundle for this kind of computer. packaging/build-bundle makes one."
        fi
        echo "$folder/deckwright/bin" >>"$GITHUB_PATH"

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
