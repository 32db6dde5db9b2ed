#!/usr/bin/env bash
# Makes swop.icc, the profile that `render --as pdfx` uses unless it is given another. It needs
# Debian's packages argyll and icc-profiles-free, and about a minute.
#
# The measurements are those of ANSI CGATS/SWOP TR 003-2007. Their terms let a profile be passed on
# if it names that report as its source.
set -euo pipefail
profile=$(dirname "$0")/swop.icc

# At most 240% of ink, and as much of it black as can be, which keeps greys neutral on the press.
colprof -qm -l240 -kx -nc -Zr \
    -D "SWOP grade 3 coated, 240% ink (Deckwright)" \
    -C "Free to use and share. Source of the characterization data: ANSI CGATS/SWOP TR 003-2007, copyright 2007 NPES" \
    -O "$profile" /usr/share/color/icc/TR003

# The header's date becomes 2000-01-01, so that the same tools give the same bytes.
printf '\x07\xd0\0\x01\0\x01\0\0\0\0\0\0' | dd of="$profile" bs=1 seek=24 conv=notrunc status=none
