#include "tools/print/print_summary.h"

#include "tools/print/cutter_summary.h"
#include "tools/print/write_tuckbox.h"
#include "tools/terminal/terminal.h"

static const char *const advice[] = {
    [BACKS_LONG] = " Print at 100% on both sides, flipping on the long edge.",
    [BACKS_SHORT] = " Print at 100% on both sides, flipping on the short edge.",
    [BACKS_FOLD] = " Print at 100% on one side, then fold, glue and cut.",
    [BACKS_NONE] = " Print at 100% on one side.",
};

static const char backs_apart[] = " Print at 100% on the other side of the sheets that `--backs "
                                  "none` gives, each turned over on its long edge.";

static void describe_part(Buffer *line, const PrintedPart *printed) {
    static const char *const shapes[] = {
        [CARD_RECT] = "", [CARD_ROUND] = ", round", [CARD_HEX] = ", hex"};
    Outline outline = renderer_outline(printed->renderer);
    Size size = outline_extent(outline);
    buffer_printf(line, "  %s: %zu of %.5g by %.5g mm%s", printed->part->key,
                  print_list_copies(&printed->list), size.width, size.height,
                  shapes[outline.shape]);
    const Faction *last = NULL;
    VECTOR_EACH (item, printed->list) {
        if (item->faction != last)
            buffer_printf(line, "%s%s", last ? ", " : "; for ", item->faction->name);
        last = item->faction;
    }
}

static void list_parts(const PrintRun *run, const SheetPlan *sheets, size_t pages_a_sheet) {
    Buffer line = {.arena = run->loader->arena};
    size_t page = 1;
    for (size_t i = 0; i < run->parts.count; i++) {
        buffer_clear(&line);
        describe_part(&line, &run->parts.items[i]);
        size_t pages = sheets ? sheets[i].sheets * pages_a_sheet : 0;
        size_t tiles = sheets ? sheets[i].tiling.columns * sheets[i].tiling.rows : 0;
        if (tiles > 1)
            buffer_printf(&line, "; in %zu tiles", tiles);
        if (pages == 1)
            buffer_printf(&line, "; page %zu", page);
        else if (pages > 1)
            buffer_printf(&line, "; pages %zu-%zu", page, page + pages - 1);
        page += pages;
        fprintf(stderr, "%s\n", terminal_safe(line.arena, buffer_text(&line)));
    }
}

void print_summary(const RenderJob *job) {
    const PrintRun *run = &job->run;
    const PrintOptions *options = &job->options;
    const SheetPlan *sheets = options->product == AS_SHEETS ? job->sheets : NULL;
    Arena *arena = run->loader->arena;
    size_t cards = 0, pieces = 0, scaled = 0;
    Backs backs = BACKS_NONE;
    VECTOR_EACH (printed, run->parts) {
        *(printed->part->is_piece ? &pieces : &cards) += print_list_copies(&printed->list);
        scaled += picture_cache_scaled(renderer_pictures(printed->renderer));
        backs = printed->backs ? options->sheets.backs : backs;
    }
    if (scaled)
        fprintf(
            stderr,
            "Scaled %zu picture%s down to %d dpi for print; --full-resolution keeps every pixel.\n",
            scaled, plural_s(scaled), PRINT_DPI);
    if (options->product == AS_TUCKBOX) {
        tuckbox_summary(job);
        return;
    }
    fprintf(stderr, "Wrote %s%s%s to %s.%s%s%s\n",
            cards ? arena_printf(arena, "%zu card%s", cards, plural_s(cards)) : "",
            cards && pieces ? " and " : "",
            pieces ? arena_printf(arena, "%zu piece%s", pieces, plural_s(pieces)) : "",
            terminal_safe(arena, options->output),
            !sheets           ? ""
            : run->backs_only ? backs_apart
                              : advice[backs],
            job->advice ? " " : "", job->advice ? job->advice : "");
    if (run->project->is_box || run->project->deck->factions.count)
        list_parts(run, sheets, backs_are_overleaf(backs) && !run->backs_only ? 2 : 1);
    if (job->sheets)
        cutter_summary(job);
}
