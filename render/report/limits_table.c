#include "render/report/limits_table.h"

Block *limits_table_begin(Document *document, const char *title) {
    Block *block = document_table(document, title, "Figure", "Players", "Limit", "Before", "After",
                                  "Verdict", NULL);
    block->wide = true;
    return block;
}

void limits_table_add(Document *document, const LimitResult *after, Estimate before,
                      const char *verdict) {
    if (after->bound.figure == FIGURE_UNFINISHED && !after->fault && !(before.value > 0))
        return;
    CellKind kind = after->percent ? CELL_PERCENT : CELL_NUMBER;
    document_row(document, "%s: %s", after->expectation->name, after->figure)->marked =
        after->status != LIMIT_HOLDS;
    document_exact(document, CELL_NUMBER, after->players);
    document_text(document, CELL_TEXT, bound_text(document->arena, &after->bound));
    document_exact(document, kind, before.value);
    document_figure(document, kind, after->estimate);
    document_text(document, CELL_TEXT, verdict);
}

json_t *json_of_limit(const LimitResult *after, Estimate before) {
    return json_pack("{so so si s[oo] so so so ss}", "expect",
                     json_of_text(after->expectation->name), "figure", json_of_text(after->figure),
                     "players", after->players, "limit", json_of_number(after->bound.low),
                     json_of_number(after->bound.high), "games", json_of_count(after->games),
                     "before", json_of_estimate(before), "after", json_of_estimate(after->estimate),
                     "verdict", limit_status_name(after->status));
}
