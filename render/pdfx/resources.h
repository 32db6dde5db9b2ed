/* Looks into the dictionaries of a PDF that Cairo has made, and tells whether a drawing in it can
 * go into PDF/X-1a without being flattened. */
#ifndef RENDER_PDFX_RESOURCES_H
#define RENDER_PDFX_RESOURCES_H

#include "core/base/names.h"

#include <qpdf/qpdf-c.h>
#include <stdbool.h>

/* Each takes a dictionary or a stream. Anything else has no keys. */
Texts entry_keys(qpdf_data file, Arena *arena, qpdf_oh holder);
qpdf_oh entry_of(qpdf_data file, qpdf_oh holder, const char *key);
bool entry_exists(qpdf_data file, qpdf_oh holder, const char *key);
bool entry_is_name(qpdf_data file, qpdf_oh holder, const char *key, const char *name);
double entry_number(qpdf_data file, qpdf_oh holder, const char *key, double otherwise);

/* Whether all that a page, a form or a pattern uses is opaque, and of a kind that a separation
 * knows. */
bool resources_are_opaque(qpdf_data file, Arena *arena, qpdf_oh drawing);

#endif
