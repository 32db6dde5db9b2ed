/* A field's type with more keys, written without the braces or the `type:` that they need, as in
 * `text, optional: true`. To YAML some of these are faults of syntax, so this lies here. */
#ifndef SCHEMA_YAML_DECLARATION_SLIPS_H
#define SCHEMA_YAML_DECLARATION_SLIPS_H

#include "core/base/diagnostics.h"

/* As it should be written, such as `{type: text, optional: true}`; NULL if it is no such slip. */
const char *declaration_mended(Arena *arena, const char *written);

/* Reports the value if it is such a slip, and gives whether it is. */
bool declaration_report_slip(Diagnostics *diagnostics, Span value);

#endif
