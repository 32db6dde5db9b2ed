#!/bin/sh
# Writes resources.xml with every file of the table's page added. The depfile names their folder,
# so that the build does this again when a file comes or goes.
#
# usage: list_table.sh RESOURCES.xml OUTPUT DEPFILE
set -eu
export LC_ALL=C
folder=$(dirname "$1")/table

{
    sed '/<\/gresources>/d' "$1"
    echo '  <gresource prefix="/">'
    for file in "$folder"/*.css "$folder"/*.html "$folder"/*.js; do
        if [ -f "$file" ]; then echo "    <file>table/${file##*/}</file>"; fi
    done
    echo '  </gresource>'
    echo '</gresources>'
} >"$2"
printf '%s: %s\n' "$2" "$(printf '%s' "$folder" | sed 's/ /\\ /g')" >"$3"
