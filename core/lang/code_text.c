#include "core/lang/code_text.h"

#include "core/base/ascii.h"

#include <string.h>

static bool is_name_letter(char letter) {
    return ascii_is_letter_or_digit(letter) || letter == '_' || letter & 0x80;
}

size_t code_name_length(const char *start) {
    size_t length = 0;
    while (is_name_letter(start[length]))
        length++;
    return length;
}

size_t code_quoted_length(const char *start) {
    size_t length = 1;
    while (start[length] && start[length] != *start)
        length += start[length] == '\\' && start[length + 1] ? 2 : 1;
    return start[length] ? length + 1 : length;
}

void code_add_names(Names *names, const char *code) {
    for (size_t length; code && *code; code += length ? length : 1)
        if ((length = code_name_length(code)))
            names_add(names, arena_strndup(names->arena, code, length));
}

bool code_mentions(const char *code, const char *name) {
    for (const char *at = code; *name && (at = strstr(at, name)); at++)
        if ((at == code || *at == '.' || !is_name_letter(at[-1])) &&
            !is_name_letter(at[strlen(name)]))
            return true;
    return false;
}
