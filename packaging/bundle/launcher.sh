#!/bin/sh
# Starts Deckwright with the libraries of its bundle, the C library and its loader among them.
program=$(readlink -f -- "$0") || exit
top=${program%/bin/*}
if [ ! -e "$top/lib/deckwright" ]; then
    echo "deckwright: this file works only inside its folder; link to it rather than copy it" >&2
    exit 1
fi
case $top in *:*)
    echo "deckwright: move $top to a folder without a colon in its path" >&2
    exit 1
esac
# A library of this machine may not suit the bundle's C library.
unset LD_PRELOAD
# shellcheck disable=SC2016 # the loader reads $ORIGIN
exec "$top/lib/ld.so" --inhibit-cache --library-path '$ORIGIN' --preload libbundle-settings.so \
    "$top/lib/deckwright" "$@"
