#include "tools/print/cutter_summary.h"

#include "render/cutter/cricut.h"
#include "render/cutter/sheet_cuts.h"
#include "render/sheet/registration.h"
#include "tools/terminal/terminal.h"

void print_cut_size(Arena *arena, const char *name, Size size) {
    fprintf(stderr, "  %s: %.1f by %.1f mm (%.3f by %.3f in)\n", terminal_safe(arena, name),
            size.width, size.height, size.width / MM_PER_INCH, size.height / MM_PER_INCH);
}

static void print_pictures(Arena *arena, const SheetPlan *plan, size_t first, size_t last,
                           size_t cards) {
    print_cut_size(arena,
                   first == last
                       ? arena_printf(arena, "%s, sheet %zu", plan->name, first)
                       : arena_printf(arena, "%s, sheets %zu-%zu", plan->name, first, last),
                   cricut_picture_size(plan, cards));
}

static void list_pictures(const RenderJob *job) {
    fputs("In Design Space, upload each picture for Print Then Cut, and give it its size:\n",
          stderr);
    for (size_t i = 0; i < job->run.parts.count; i++) {
        const SheetPlan *plan = &job->sheets[i];
        size_t copies = print_list_copies(&job->run.parts.items[i].list);
        size_t positions = imposition_positions(&plan->cards), full = copies / positions;
        if (full > 0)
            print_pictures(job->arena, plan, 1, full, positions);
        if (full < plan->sheets)
            print_pictures(job->arena, plan, plan->sheets, plan->sheets, copies % positions);
    }
}

static void list_cut_files(const RenderJob *job, const SheetSettings *settings) {
    fprintf(stderr, "The cuts lie %s, and measure:\n",
            settings->backs == BACKS_FOLD ? "on the folded sheet" : "in the middle of the page");
    for (size_t i = 0; i < job->run.parts.count; i++)
        if (job->sheets[i].cut_file)
            print_cut_size(job->arena, job->sheets[i].cut_file, sheet_cuts_extent(&job->sheets[i]));
}

void print_silhouette_settings(const SheetSettings *settings, bool has_cut_file) {
    g_autofree char *numbers = registration_numbers(settings);
    fprintf(stderr, "In Silhouette Studio, set: %s.\n", numbers);
    if (!has_cut_file)
        fputs("`--cut-file cuts.dxf` would also write the lines to cut.\n", stderr);
}

static void describe_machine_sheets(const RenderJob *job, const SheetPlan *plan) {
    const SheetSettings *settings = &plan->cards.settings;
    if (settings->marks == MARKS_SILHOUETTE && !job->run.backs_only)
        print_silhouette_settings(settings, plan->cut_file);
    if (plan->cut_file)
        list_cut_files(job, &job->options.sheets);
}

void cutter_summary(const RenderJob *job) {
    if (job->options.product == AS_CRICUT) {
        list_pictures(job);
        return;
    }
    bool asks_for_other = arguments_count(job->arguments, "cut-file") ||
                          !marks_are_for_hand(job->options.sheets.marks);
    const SheetPlan *untiled = NULL;
    for (size_t i = 0; i < job->run.parts.count; i++) {
        if (!job->sheets[i].tiled)
            untiled = &job->sheets[i];
        else if (asks_for_other)
            fprintf(stderr,
                    "`%s` is printed as tiles, so it has marks to cut by hand and no cut file.\n",
                    terminal_safe(job->arena, job->run.parts.items[i].part->key));
    }
    if (untiled)
        describe_machine_sheets(job, untiled);
}
