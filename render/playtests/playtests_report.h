/* The report of `playtests`, as a document for people and as JSON for programs. */
#ifndef RENDER_PLAYTESTS_PLAYTESTS_REPORT_H
#define RENDER_PLAYTESTS_PLAYTESTS_REPORT_H

#include "core/playtests/groups.h"
#include "render/document/document.h"

Document *playtests_document(Arena *arena, const PlaytestStudy *study);
const char *playtests_json(Arena *arena, const PlaytestStudy *study);

#endif
