/* A variant's limits before and after a change, as a table and as JSON. */
#ifndef RENDER_REPORT_LIMITS_TABLE_H
#define RENDER_REPORT_LIMITS_TABLE_H

#include "core/expect/limit_results.h"
#include "render/document/document.h"
#include "render/report/json.h"

Block *limits_table_begin(Document *document, const char *title);

/* The limit on unfinished games gets no row unless there were some. */
void limits_table_add(Document *document, const LimitResult *after, Estimate before,
                      const char *verdict);

json_t *json_of_limit(const LimitResult *after, Estimate before);

#endif
