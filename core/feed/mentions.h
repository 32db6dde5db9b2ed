/* Finds a name in the text of rules, for what is only worded or drawn and so needs no parser. */
#ifndef CORE_FEED_MENTIONS_H
#define CORE_FEED_MENTIONS_H

#include <stdbool.h>

/* Whether `code` has this `name` or `.name` in it as a whole word. */
bool code_mentions(const char *code, const char *name);

#endif
