/* A rulebook as Markdown. Whatever the files say stays text: it makes no link, tag or table. */
#ifndef RENDER_RULEBOOK_MARKDOWN_H
#define RENDER_RULEBOOK_MARKDOWN_H

#include "render/rulebook/document.h"

const char *document_markdown(const Document *document);

#endif
