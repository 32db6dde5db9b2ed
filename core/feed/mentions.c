#include "core/feed/mentions.h"

#include "core/base/ascii.h"

static bool is_name_letter(char letter) {
    return ascii_is_letter_or_digit(letter) || letter == '_';
}

bool code_mentions(const char *code, const char *name) {
    for (const char *at = code; *name && (at = strstr(at, name)); at++)
        if ((at == code || *at == '.' || !is_name_letter(at[-1])) &&
            !is_name_letter(at[strlen(name)]))
            return true;
    return false;
}
