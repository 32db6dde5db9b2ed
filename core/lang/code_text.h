/* Steps through the text of rules without parsing it, for fingerprints and for hints. Any text will
 * do, even one with errors. Stored fingerprints depend on where these find that things end. */
#ifndef CORE_LANG_CODE_TEXT_H
#define CORE_LANG_CODE_TEXT_H

#include "core/base/names.h"

/* The bytes of the name or number that starts here, or 0. All beyond ASCII counts as a letter. */
size_t code_name_length(const char *start);

/* The bytes of the quoted text that starts here, with its quotes. */
size_t code_quoted_length(const char *start);

/* Adds each name and number in the code, even in texts and comments. `code` may be NULL. */
void code_add_names(Names *names, const char *code);

/* Whether `code` has this `name` or `.name` in it as a whole word. */
bool code_mentions(const char *code, const char *name);

#endif
