#include "schema/yaml/declaration_slips.h"

#include "schema/base/codes.h"
#include "schema/base/scalar.h"

#include <glib.h>
#include <string.h>

enum { LONGEST_DECLARATION = 400 };

/* Each has the groups `type` and `keys`. */
#define TYPE "(?<type>text|number|bool|rule|-?\\d+\\.\\.-?\\d+|\\[[^][]*\\])"
#define KEYS "(?<keys>(optional|private)\\b.*?|(default|labels|about|takes):.*?)"
static const char *const SLIPS[] = {
    "^(type: *)?" TYPE "(, *| +)" KEYS "$",
    "^\\{ *(type: *)?" TYPE "(, *| +)" KEYS " *\\}$",
    "^(?<keys>optional|private),? +" TYPE "$",
    "^\\{ *(?<type>\\w+: .*?) *\\}, *" KEYS "$",
};

static const char *key_for(const char *type) {
    return *type == '['                             ? "one_of: "
           : strchr(type, ':')                      ? ""
           : *type == '-' || g_ascii_isdigit(*type) ? "range: "
                                                    : "type: ";
}

const char *declaration_mended(Arena *arena, const char *written) {
    if (strlen(written) > LONGEST_DECLARATION || !strpbrk(written, ", ") ||
        !g_utf8_validate(written, -1, NULL))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(SLIPS); i++) {
        g_autoptr(GRegex) slip = g_regex_new(SLIPS[i], 0, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_regex_match(slip, written, 0, &match))
            continue;
        g_autofree char *type = g_match_info_fetch_named(match, "type");
        g_autofree char *keys = g_match_info_fetch_named(match, "keys");
        bool is_bare = strcmp(keys, "optional") == 0 || strcmp(keys, "private") == 0;
        if (is_bare || keys[strcspn(keys, ":, ")] == ':')
            return arena_printf(arena, "{%s%s, %s%s}", key_for(type), type, keys,
                                is_bare ? ": true" : "");
    }
    return NULL;
}

bool declaration_report_slip(Diagnostics *diagnostics, Span value) {
    if (!diagnostics)
        return false;
    const char *mended =
        declaration_mended(diagnostics->arena, snippet_at(diagnostics->arena, value).text);
    if (mended)
        diag_fix(diag_help(diag_report(diagnostics, &code_wrong_shape, value,
                                       "to say more than the type, give each part its key, "
                                       "between braces"),
                           "write `%s`", mended),
                 value, mended);
    return mended != NULL;
}
