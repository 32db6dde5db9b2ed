#include "core/base/shell.h"

#include <string.h>

void shell_add_word(Buffer *command, const char *word) {
    static const char safe[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                               "0123456789_-+=/.,:@%";
    if (*word && !word[strspn(word, safe)]) {
        buffer_printf(command, " %s", word);
        return;
    }
    buffer_add(command, " '");
    for (; *word; word++)
        buffer_append(command, *word == '\'' ? "'\\''" : word, *word == '\'' ? 4 : 1);
    buffer_add(command, "'");
}
