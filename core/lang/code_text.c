#include "core/lang/code_text.h"

#include "core/base/ascii.h"

size_t code_name_length(const char *start) {
    size_t length = 0;
    while (ascii_is_letter_or_digit(start[length]) || start[length] == '_' || start[length] & 0x80)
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
