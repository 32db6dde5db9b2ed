#!/bin/sh
# Writes the C file that holds the module: see tools/share/engine_module.h.
#
# usage: embed.sh OUTPUT [MODULE]
set -eu

{
    echo '#include "tools/share/engine_module.h"'
    echo 'static const unsigned char BYTES[] = {'
    od -An -v -tu1 "${2:-/dev/null}" | sed -E 's/ *([0-9]+)/\1,/g'
    echo '0};'
    echo 'Bytes engine_module(void) { return (Bytes){(const char *)BYTES, sizeof BYTES - 1}; }'
} >"$1"
