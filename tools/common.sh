# shellcheck shell=bash
# What the project's scripts share. Sourcing it moves to the project's root. What tools/demo uses of
# it must also work on macOS, with Bash 3.2 and BSD's tools.
set -euo pipefail
caller_folder=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# The build folder; set DECKWRIGHT_BUILD to keep several.
build=${DECKWRIGHT_BUILD:-build}

# Debian's Python modules belong to this interpreter, whatever `python3` is on the PATH.
python=/usr/bin/python3
[[ -x $python ]] || python=python3

heading() {
    printf '\n== %s\n' "$*" >&2
}

die() {
    printf '%s\n' "$*" >&2
    exit 1
}

# from_caller PATH: what PATH meant in the folder that the script was called from.
from_caller() {
    (cd "$caller_folder" && realpath -m -- "$1")
}

# The time that packaged files are given, in seconds since 1970.
source_date() {
    echo "${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}"
}

# packages_for PURPOSE...: their packages in tools/packages.txt, one a line.
packages_for() {
    awk -v wanted=" $* " 'index(wanted, " " $1 " ") && NF { for (i = 2; i <= NF; i++) print $i }' \
        tools/packages.txt | sort -u
}

# need PURPOSE...: installs the packages that are missing, or names them where it cannot.
need() {
    if [[ $(uname) == Darwin ]]; then
        need_from_homebrew "$@"
    elif command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
        need_from_apt "$@"
    else
        echo "This is not Debian or Ubuntu, so nothing is installed for you." >&2
        echo "You need your system's equivalents of these Debian packages:" >&2
        packages_for "$@" | xargs | fold -s -w 76 | sed 's/^/  /' >&2
    fi
}

need_from_homebrew() {
    local purpose package wanted="" missing="" prefix
    for purpose in "$@"; do
        wanted="$wanted $(packages_for "brew-$purpose" | xargs)"
    done
    command -v brew >/dev/null ||
        die "Install Homebrew first, as https://brew.sh says. Then this will run: brew install$wanted"
    prefix=$(brew --prefix)
    for package in $wanted; do
        [[ -e $prefix/opt/$package || -e $prefix/Caskroom/$package ]] || missing="$missing $package"
    done
    [[ -n $missing ]] || return 0
    heading "brew install$missing"
    # shellcheck disable=SC2086
    brew install $missing >&2 || die "Could not install. Run: brew install$missing"
}

# Homebrew keeps what macOS has too, such as libarchive and Clang, out of the usual folders. And
# Apple's compiler does not look in Homebrew's.
look_in_homebrew() {
    local prefix folder
    prefix=$(brew --prefix)
    for folder in "$prefix"/opt/{libarchive,libxml2,sqlite,icu4c}*/lib/pkgconfig; do
        export PKG_CONFIG_PATH=$folder${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}
    done
    export CPPFLAGS="${CPPFLAGS:-} -isystem $prefix/include" LDFLAGS="${LDFLAGS:-} -L$prefix/lib"
    export PATH=$prefix/opt/llvm/bin:$PATH
}

need_from_apt() {
    local package missing=() as_root=()
    for package in $(packages_for "$@"); do
        [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        command -v sudo >/dev/null ||
            die "Packages are missing. As root, run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    heading "Installing ${missing[*]}"
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq
        -o Acquire::Retries=5 -o DPkg::Lock::Timeout=300)
    # One unreachable third-party source must not stop an install that does not need it.
    "${apt[@]}" update || echo "Some package lists could not be updated; trying anyway." >&2
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null ||
        die "Could not install. As root, run: apt-get install ${missing[*]}"
}

# Installs what `share` needs. All else works without it, so a system that lacks it goes on.
want_wasm() {
    (need wasm) || echo "Going on without the WebAssembly module, which only \`share\` needs." >&2
}

# has_module FOLDER: whether it was set up with the means to build that module.
has_module() {
    [[ -e $1/tools/wasm/probe.wasm ]]
}

# configure FOLDER [MESON OPTION]...: sets up a build folder, unless it is set up already. One
# from before Clang was installed is made to look again.
configure() {
    local log
    [[ $(uname) != Darwin ]] || look_in_homebrew
    if [[ ! -f $1/build.ninja ]]; then
        log=$(meson setup "$@" 2>&1) || die "$log"
    elif ! has_module "$1" && command -v clang >/dev/null; then
        log=$(meson setup --reconfigure "$1" 2>&1) || die "$log"
    fi
}

# Builds $build/deckwright.
build_program() {
    heading "Building $build/deckwright"
    configure "$build"
    ninja -C "$build" >&2
}

# Sets the environment for programs that were built with sanitizers.
sanitizer_settings() {
    export DECKWRIGHT_SANITIZED=1 G_SLICE=always-malloc UBSAN_OPTIONS=print_stacktrace=1
    export LSAN_OPTIONS="suppressions=$PWD/tests/leaks.supp:print_suppressions=0"
}
