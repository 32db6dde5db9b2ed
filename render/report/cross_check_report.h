/* The part of `tune`'s report on what its answer does for good players. */
#ifndef RENDER_REPORT_CROSS_CHECK_REPORT_H
#define RENDER_REPORT_CROSS_CHECK_REPORT_H

#include "core/expect/cross_check.h"
#include "render/document/document.h"
#include "render/report/json.h"

/* Warnings first. `changes` names the answer: `hand_size=6`. */
Findings cross_check_findings(Arena *arena, const CrossCheck *check, const char *changes);

void cross_check_add_table(Document *document, const CrossCheck *check);

/* Null if nothing was checked. */
json_t *json_of_cross_check(const CrossCheck *check);

#endif
