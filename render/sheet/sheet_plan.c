#include "render/sheet/sheet_plan.h"

#include "render/base/codes.h"
#include "render/base/limits.h"
#include "render/export/file_name.h"
#include "render/sheet/registration.h"

#include <math.h>

static const char larger_paper[] =
    "choose a larger `--paper` or a smaller `--margin`, or print one a page with `--as cards`";

static bool refuse_card(const Renderer *renderer, const SheetSettings *settings) {
    Size card = renderer_card_size(renderer);
    Diagnostic *report = diag_report(
        renderer_diagnostics(renderer), &code_card_too_large, renderer_deck(renderer)->span,
        "a card of %g by %g mm does not fit on %spaper of %g by %g mm with margins of %g mm%s",
        card.width, card.height, settings->backs == BACKS_FOLD ? "folded " : "",
        settings->paper.width, settings->paper.height, settings->margin,
        settings->marks == MARKS_SILHOUETTE ? ", between a Silhouette's marks" : "");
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

static Outline outline_to_cut(const PrintedPart *printed, double corners) {
    Outline outline = renderer_outline(printed->renderer);
    if (outline_is_plain(outline))
        outline.corner = fmin(corners, fmin(outline.size.width, outline.size.height) / 2);
    return outline;
}

static const char *name_for_files(const PrintRun *run, size_t part, Names *taken) {
    Arena *arena = run->loader->arena;
    const char *name = safe_file_name(arena, run->project->is_box ? run->parts.items[part].part->key
                                                                  : print_run_title(run));
    while (!file_name_claim(taken, name))
        name = arena_printf(arena, "%s-%zu", name, part + 1);
    return name;
}

SheetPlan *sheet_plans_begin(const PrintRun *run, double corners) {
    SheetPlan *plans = ARENA_ARRAY(run->loader->arena, SheetPlan, run->parts.count);
    Names taken = {.arena = run->loader->arena};
    for (size_t i = 0; i < run->parts.count; i++)
        plans[i] = (SheetPlan){.name = name_for_files(run, i, &taken),
                               .outline = outline_to_cut(&run->parts.items[i], corners)};
    return plans;
}

static SheetSettings settings_for(const PrintedPart *printed, SheetSettings settings) {
    if (!printed->backs)
        settings.backs = BACKS_NONE;
    /* Neighbours share no cut unless they are rectangles. */
    settings.whole_bleed = renderer_outline(printed->renderer).shape != CARD_RECT;
    return settings;
}

typedef struct CardWithBleed {
    Size size;
    double bleed;
} CardWithBleed;

static bool hold_cards_better(const void *job, const SheetSettings *one,
                              const SheetSettings *other) {
    const CardWithBleed *card = job;
    Imposition sheet, rival;
    impose(card->size, card->bleed, other, &rival);
    return impose(card->size, card->bleed, one, &sheet) &&
           imposition_is_better_for_machine(&sheet, &rival);
}

/* One length for all parts, printed or not, so that the cutter's software is set up once and a
 * reprint fits the cut file of the whole. */
static double common_arm(const PrintRun *run, SheetSettings settings) {
    const RenderOptions *options = &renderer_composer(run->parts.items->renderer)->options;
    double arm = LONGEST_ARM;
    VECTOR_EACH (part, run->project->parts) {
        Diagnostics faults = {.arena = arena_new()};
        const Layout *layout = project_layout(faults.arena, part->project, &faults);
        settings.whole_bleed = layout->shape != CARD_RECT;
        CardWithBleed card = {layout->size, options->sets_bleed ? options->bleed : layout->bleed};
        if (!faults.error_reports)
            arm = fmin(arm, registration_arm(settings, hold_cards_better, &card));
        arena_free(faults.arena);
    }
    return arm;
}

static bool plan_part(const PrintRun *run, const PrintedPart *printed, SheetSettings settings,
                      SheetPlan *plan) {
    Outline outline = plan->outline;
    size_t copies = print_list_copies(&printed->list);
    if (impose(outline.size, renderer_bleed(printed->renderer), &settings, &plan->cards)) {
        size_t positions = imposition_positions(&plan->cards);
        plan->sheets = (copies + positions - 1) / positions;
        return true;
    }
    if (!run->project->is_box)
        return refuse_card(printed->renderer, &settings);
    size_t sets = settings.backs == BACKS_FOLD ? 2 : 1;
    if (settings.backs == BACKS_FOLD)
        settings.backs = BACKS_NONE;
    /* Nothing but a mark shows where one tile ends and the next begins. */
    if (!marks_are_for_hand(settings.marks))
        settings.marks = MARKS_CORNERS;
    plan->tiled = true;
    if (!tile(outline.size, &settings, &plan->tiling))
        return refuse_tiles(printed, &settings);
    plan->sheets = copies * sets * plan->tiling.columns * plan->tiling.rows;
    return true;
}

SheetPlan *sheets_plan(const PrintRun *run, const SheetSettings *settings) {
    SheetPlan *plans = sheet_plans_begin(run, settings->corners);
    SheetSettings common = *settings;
    if (common.marks == MARKS_SILHOUETTE && common.arm == 0)
        common.arm = common_arm(run, *settings);
    bool planned = true;
    for (size_t i = 0; i < run->parts.count; i++)
        planned &= plan_part(run, &run->parts.items[i], settings_for(&run->parts.items[i], common),
                             &plans[i]);
    return planned ? plans : NULL;
}
