#include "render/sheet/sheet_plan.h"

#include "render/base/codes.h"
#include "render/base/limits.h"

static const char larger_paper[] =
    "choose a larger `--paper` or a smaller `--margin`, or print one a page with `--as cards`";

static bool refuse_card(const Renderer *renderer, const SheetSettings *settings) {
    Size card = renderer_card_size(renderer);
    Diagnostic *report = diag_report(
        renderer_diagnostics(renderer), &code_card_too_large, renderer_deck(renderer)->span,
        "a card of %g by %g mm does not fit on %spaper of %g by %g mm with margins of %g mm",
        card.width, card.height, settings->backs == BACKS_FOLD ? "folded " : "",
        settings->paper.width, settings->paper.height, settings->margin);
    diag_note(report, (Span){0},
              "a mat or a board is printed as tiles from a game that lists it under `pieces`");
    diag_help(report, "%s", larger_paper);
    return false;
}

static bool refuse_tiles(const PrintedPart *printed, const SheetSettings *settings) {
    const Renderer *renderer = printed->renderer;
    Size piece = renderer_card_size(renderer);
    diag_help(diag_report(renderer_diagnostics(renderer), &code_card_too_large,
                          renderer_deck(renderer)->span,
                          "`%s` is %g by %g mm, which takes more than the limit of %d tiles on "
                          "paper of %g by %g mm with margins of %g mm",
                          printed->part->key, piece.width, piece.height, MAX_TILES,
                          settings->paper.width, settings->paper.height, settings->margin),
              "%s", larger_paper);
    return false;
}

static bool plan_part(const PrintRun *run, const PrintedPart *printed, SheetSettings settings,
                      SheetPlan *plan) {
    Outline outline = renderer_outline(printed->renderer);
    size_t copies = print_list_copies(&printed->list);
    if (!printed->backs)
        settings.backs = BACKS_NONE;
    /* Neighbours share no cut unless they are rectangles. */
    settings.whole_bleed = outline.shape != CARD_RECT;
    if (impose(outline.size, renderer_bleed(printed->renderer), &settings, &plan->cards)) {
        size_t positions = plan->cards.columns * plan->cards.rows;
        plan->sheets = (copies + positions - 1) / positions;
        return true;
    }
    if (!run->project->is_box)
        return refuse_card(printed->renderer, &settings);
    size_t sets = settings.backs == BACKS_FOLD ? 2 : 1;
    if (settings.backs == BACKS_FOLD)
        settings.backs = BACKS_NONE;
    plan->tiled = true;
    if (!tile(outline.size, &settings, &plan->tiling))
        return refuse_tiles(printed, &settings);
    plan->sheets = copies * sets * plan->tiling.columns * plan->tiling.rows;
    return true;
}

const SheetPlan *sheets_plan(const PrintRun *run, const SheetSettings *settings) {
    SheetPlan *plans = ARENA_ARRAY(run->loader->arena, SheetPlan, run->parts.count);
    bool planned = true;
    for (size_t i = 0; i < run->parts.count; i++)
        planned &= plan_part(run, &run->parts.items[i], *settings, &plans[i]);
    return planned ? plans : NULL;
}
