/* The drawing instructions of a page, a form or a pattern, with inks in place of RGB. */
#ifndef RENDER_PDFX_CONTENT_H
#define RENDER_PDFX_CONTENT_H

#include "render/pdfx/inking.h"

/* For instructions that Cairo wrote, and that `resources_are_opaque` holds for. */
Bytes content_in_inks(Arena *arena, Bytes content, const Inking *inking, const Press *press);

#endif
