/* The style sheet of report pages: light and dark, wide and narrow, screen and paper. */
#ifndef RENDER_DOCUMENT_STYLE_H
#define RENDER_DOCUMENT_STYLE_H

#include "core/base/buffer.h"

void report_style_write(Buffer *out);

#endif
