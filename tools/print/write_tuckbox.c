#include "tools/print/write_tuckbox.h"

#include "render/base/codes.h"
#include "render/cutter/cut_file.h"
#include "render/tuckbox/net_marks.h"
#include "render/tuckbox/tuckbox_pdf.h"
#include "tools/print/cutter_summary.h"
#include "tools/terminal/terminal.h"

#include <string.h>

const Flag tuckbox_flags[] = {
    {"thickness", 0, "MM",
     "For a tuck box: how thick one card is (default 0.32, or 0.6 in a sleeve)"},
    {"sleeves", 0, NULL, "For a tuck box: the cards are in sleeves"},
    {0},
};

bool tuckbox_options_read(const Arguments *arguments, PrintOptions *options) {
    const char *thickness = arguments_value(arguments, "thickness", NULL);
    options->tuckbox = ARENA_NEW(arguments_arena(arguments), TuckboxOptions);
    options->tuckbox->sleeved = arguments_count(arguments, "sleeves") > 0;
    if (thickness &&
        !parse_length(thickness, LEAST_THICKNESS, MOST_THICKNESS, &options->tuckbox->thickness)) {
        arguments_refuse(arguments,
                         "--thickness takes one card's, from %g to %g mm, such as 0.32, not `%s`",
                         LEAST_THICKNESS, MOST_THICKNESS, thickness);
        return false;
    }
    mention_idle_flag(arguments, options, "thickness", 1u << AS_TUCKBOX);
    mention_idle_flag(arguments, options, "sleeves", 1u << AS_TUCKBOX);
    mention_idle_flag(arguments, options, "stamp", ~(1u << AS_TUCKBOX));
    if (options->product == AS_TUCKBOX)
        options->renderer.stamp = NULL;
    return true;
}

/* Boards and coins get a box only where one is asked for. */
static Tuckboxes plan_boxes(const RenderJob *job) {
    const PrintRun *run = &job->run;
    const Layout **layouts = ARENA_ARRAY(job->arena, const Layout *, run->parts.count);
    for (size_t i = 0; i < run->parts.count; i++) {
        const Layout *layout = renderer_composer(run->parts.items[i].renderer)->layout;
        if (!run->parts.items[i].part->is_piece || layout->tuckbox || job->choice.parts.count)
            layouts[i] = layout;
    }
    Tuckboxes boxes = tuckboxes_plan(run, layouts, *job->options.tuckbox);
    if (boxes.count == 0)
        diag_help(diag_report(job->loader->diagnostics, &code_nothing_to_print,
                              job->project->deck->span, "only pieces are chosen, and no cards"),
                  "to have a tuck box for a piece, name it with `--part`");
    return boxes;
}

/* Each page has its own, with the page's number if there are several. */
static bool name_cut_files(const RenderJob *job, const NetPages *pages) {
    const char *path = arguments_value(job->arguments, "cut-file", NULL);
    bool allowed = true;
    for (size_t i = 0; path && i < pages->count; i++) {
        const char *ending = strrchr(path, '.');
        pages->items[i].cut_file =
            pages->count == 1
                ? path
                : arena_printf(job->arena, "%.*s-%zu%s", (int)(ending - path), path, i + 1, ending);
        allowed &= cut_file_may_write(pages->items[i].cut_file, job->loader->diagnostics);
    }
    return allowed;
}

bool write_tuckbox(RenderJob *job) {
    Tuckboxes boxes = plan_boxes(job);
    job->tuckboxes = net_pages_plan(&job->run, &boxes, &job->options.sheets);
    if (job->tuckboxes.count == 0 || !name_cut_files(job, &job->tuckboxes))
        return false;
    Output *output = output_begin();
    bool made = tuckbox_pdf(&job->run, &job->tuckboxes, output, job->options.output);
    VECTOR_EACH (page, job->tuckboxes)
        if (made && page->cut_file)
            net_cuts_add(page, output);
    return output_finish(output, made, job->loader->diagnostics);
}

static void describe_box(Arena *arena, const NetPage *page, size_t number, bool alone) {
    const Tuckbox *box = page->box;
    fprintf(stderr, "  %s: %.1f by %.1f by %.1f mm, for %zu %scard%s, %.1f mm thick in all",
            terminal_safe(arena, box->name), box->size.width, box->size.height, box->size.depth,
            box->cards, box->sleeved ? "sleeved " : "", plural_s(box->cards), box->stack);
    if (page->net.kind != NET_WHOLE)
        fprintf(stderr, "; in two pieces, pages %zu-%zu", number, number + 1);
    else if (!alone)
        fprintf(stderr, "; page %zu", number);
    fputc('\n', stderr);
}

static void describe_cuts(Arena *arena, const NetPages *pages) {
    const SheetSettings *settings = &pages->items->sheet.settings;
    if (settings->marks == MARKS_SILHOUETTE)
        print_silhouette_settings(settings, pages->items->cut_file);
    if (!pages->items->cut_file)
        return;
    fputs(
        "Red is to cut and blue to score. The lines lie in the middle of the page, and measure:\n",
        stderr);
    VECTOR_EACH (page, *pages)
        print_cut_size(arena, page->cut_file, page->sheet.cell);
}

void tuckbox_summary(const RenderJob *job) {
    const NetPages *pages = &job->tuckboxes;
    size_t boxes = 0;
    bool guessed = false;
    VECTOR_EACH (page, *pages) {
        boxes += page->net.kind != NET_BACK_HALF;
        guessed |= page->box->stack_is_guess;
    }
    fprintf(stderr, "Wrote %s to %s. Print at 100%% on one side of thin card.\n",
            boxes == 1 ? "a tuck box" : arena_printf(job->arena, "%zu tuck boxes", boxes),
            terminal_safe(job->arena, job->options.output));
    for (size_t i = 0; i < pages->count; i++)
        if (pages->items[i].net.kind != NET_BACK_HALF)
            describe_box(job->arena, &pages->items[i], i + 1, boxes == 1);
    if (guessed)
        fputs("Measure your stack before you cut: if it differs, give one card's `--thickness`.\n",
              stderr);
    describe_cuts(job->arena, pages);
}
