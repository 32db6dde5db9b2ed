#include "render/cutter/sheet_cuts.h"

#include "render/cutter/cut_file.h"
#include "render/sheet/cut_marks.h"

#include <string.h>

bool sheet_cuts_name(const PrintRun *run, SheetPlan *plans, const char *path) {
    const char *ending = strrchr(path, '.');
    bool allowed = true;
    for (size_t i = 0; i < run->parts.count; i++) {
        if (plans[i].tiled)
            continue;
        plans[i].cut_file = run->parts.count == 1
                                ? path
                                : arena_printf(run->loader->arena, "%.*s-%s%s",
                                               (int)(ending - path), path, plans[i].name, ending);
        allowed &= cut_file_may_write(plans[i].cut_file, run->loader->diagnostics);
    }
    return allowed;
}

/* A folded sheet is cut once it is glued, when it is half as large. */
static Size page_as_cut(const Imposition *imposition) {
    Size page = imposition->settings.paper;
    if (imposition->settings.backs == BACKS_FOLD)
        *(imposition->folds_across ? &page.height : &page.width) /= 2;
    return page;
}

void sheet_cuts_add(const SheetPlan *plan, Output *output) {
    const Imposition *imposition = &plan->cards;
    CutFile *file = cut_file_new(page_as_cut(imposition));
    trace_outlines(cut_file_cairo(file), imposition, imposition_positions(imposition),
                   plan->outline, 0);
    cut_file_take(file, CUT_THROUGH);
    cut_file_add(file, output, plan->cut_file);
    cut_file_free(file);
}

Size sheet_cuts_extent(const SheetPlan *plan) {
    const Imposition *sheet = &plan->cards;
    Place first = imposition_front(sheet, 0);
    Place last = imposition_front(sheet, imposition_positions(sheet) - 1);
    Size card = outline_extent(plan->outline);
    return (Size){last.x - first.x + (sheet->turned ? card.height : card.width),
                  last.y - first.y + (sheet->turned ? card.width : card.height)};
}
