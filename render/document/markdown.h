/* Text inside Markdown. */
#ifndef RENDER_DOCUMENT_MARKDOWN_H
#define RENDER_DOCUMENT_MARKDOWN_H

#include "core/base/buffer.h"

/* Adds one line of text, escaped so that it makes no markup, link or table cell. */
void markdown_add_text(Buffer *out, const char *text);

#endif
