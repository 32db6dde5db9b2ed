/* Files that librsvg reads from memory, by a short address. It parses and copies an address each
 * time that it draws the file, which for a `data:` address means all of the file. */
#ifndef RENDER_SVG_SVG_ATTACHMENT_H
#define RENDER_SVG_SVG_ATTACHMENT_H

#include "core/base/arena.h"

#include <glib.h>

/* Every address begins so. With this as its folder, librsvg can reach nothing on the disk. */
#define SVG_ATTACHMENTS "resource:///deckwright/"

GPtrArray *svg_attachments_new(void);
/* Copies the file, and gives its address. The ending, such as "png", tells its kind. */
const char *svg_attach(GPtrArray *attachments, Arena *arena, GBytes *file, const char *ending);
/* Takes both, and gives markup that keeps the attachments for as long as it lives. If `markup` is
 * NULL, so is the result. */
GBytes *svg_attachments_give(GPtrArray *attachments, GBytes *markup);

#endif
