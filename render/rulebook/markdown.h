/* A rulebook as Markdown. Whatever the files say stays text: it makes no link, tag or table. */
#ifndef RENDER_RULEBOOK_MARKDOWN_H
#define RENDER_RULEBOOK_MARKDOWN_H

#include "core/cards/rulebook.h"

const char *rulebook_markdown(const Rulebook *book);

#endif
