#include "tools/print/write_sheets.h"

#include "render/cutter/cricut.h"
#include "render/cutter/cut_file.h"
#include "render/cutter/sheet_cuts.h"
#include "render/sheet/registration.h"
#include "render/sheet/sheets.h"
#include "tools/print/stale_files.h"
#include "tools/terminal/terminal.h"

#include <math.h>
#include <string.h>

#define LEAST_PAPER 20.0
#define LARGEST_PAPER 2000.0
#define LARGEST_SPACING 100.0

static const char marks[] = "corners|lines|none|silhouette";

const Flag sheets_flags[] = {
    {"paper", 0, "a4|letter|a3|a5|a6|legal|tabloid|sra3|SIZE",
     "The sheets' paper, by name or as 200x280mm (default a4)"},
    {"margin", 0, "MM", "The least distance from a card to the paper's edge (default 5)"},
    {"gap", 0, "MM", "The space between cards (default: as much bleed as fits)"},
    {"marks", 0, marks,
     "Ticks at the cards' corners (the default), whole lines, no marks, or those that a Silhouette "
     "cutting machine reads"},
    {"mark-color", 0, "COLOR",
     "The colour of the cut marks (default: black, with white beside it)"},
    {"mark-length", 0, "MM",
     "The length of a Silhouette's marks (default: 20, or less to fit more cards)"},
    {"cut-file", 0, "FILE", "Also write the cuts for a cutting machine, as an .svg or .dxf file"},
    {"back-offset", 0, "X,Y", "Moves the backs right and down by so many mm, to correct a printer"},
    {"calibrate", 0, NULL, "Writes the page that measures --back-offset; needs no deck"},
    {0},
};

static bool read_paper(const Arguments *arguments, Size *paper) {
    const char *text = arguments_value(arguments, "paper", NULL);
    if (!text ||
        (size_parse(text, paper_sizes, paper) && fmin(paper->width, paper->height) >= LEAST_PAPER &&
         fmax(paper->width, paper->height) <= LARGEST_PAPER))
        return true;
    arguments_refuse(
        arguments, "--paper takes %s, or a size from %g to %g mm such as 200x280mm, not `%s`",
        size_names(arguments_arena(arguments), paper_sizes), LEAST_PAPER, LARGEST_PAPER, text);
    return false;
}

static bool read_back_offset(const Arguments *arguments, SheetSettings *sheets) {
    const char *text = arguments_value(arguments, "back-offset", "0,0"), *comma = strchr(text, ',');
    if (comma &&
        parse_length(arena_strndup(arguments_arena(arguments), text, (size_t)(comma - text)),
                     -LARGEST_SPACING, LARGEST_SPACING, &sheets->back_offset_x) &&
        parse_length(comma + 1, -LARGEST_SPACING, LARGEST_SPACING, &sheets->back_offset_y))
        return true;
    arguments_refuse(arguments,
                     "--back-offset takes two lengths of up to %g mm, such as 1.5,-0.5, not `%s`",
                     LARGEST_SPACING, text);
    return false;
}

static bool read_marks(const Arguments *arguments, SheetSettings *sheets) {
    const char *colour = arguments_value(arguments, "mark-color", NULL);
    sheets->marks = (SheetMarks)word_given(arguments, "marks", marks);
    if (!colour || (colour_parse(colour, &sheets->mark_colour) && sheets->mark_colour.alpha > 0))
        return true;
    arguments_refuse(arguments,
                     "--mark-color takes a colour that shows, such as lime or '#ff00aa', not `%s`",
                     colour);
    return false;
}

static bool read_mark_length(const Arguments *arguments, double *arm) {
    const char *text = arguments_value(arguments, "mark-length", NULL);
    if (!text || parse_length(text, SHORTEST_ARM, LONGEST_ARM, arm))
        return true;
    arguments_refuse(arguments, "--mark-length takes a length from %g to %g mm, not `%s`",
                     SHORTEST_ARM, LONGEST_ARM, text);
    return false;
}

/* What is wrong with a call for a cutting machine, or NULL. */
static const char *cutter_fault(const Arguments *arguments, const PrintOptions *options) {
    const SheetSettings *sheets = &options->sheets;
    const char *cut_file = arguments_value(arguments, "cut-file", NULL);
    if (cut_file && !cut_file_has_format(cut_file))
        return "--cut-file takes a name that ends in `.svg` or `.dxf`";
    if (cut_file && strcmp(cut_file, options->output) == 0)
        return "--cut-file and `-o` name two files, so give them different names";
    if (options->product == AS_SHEETS && sheets->marks == MARKS_SILHOUETTE &&
        sheets->backs == BACKS_FOLD)
        return "a Silhouette cannot find its marks on a folded sheet: choose other `--backs`";
    if (options->product == AS_CRICUT && sheets->gap >= 0 && sheets->gap < LEAST_CRICUT_GAP)
        return arena_printf(arguments_arena(arguments),
                            "a Cricut would cut neighbours as one: give a --gap of %g mm or more",
                            LEAST_CRICUT_GAP);
    return NULL;
}

static void mention_idle_flags(const Arguments *arguments, const PrintOptions *options) {
    static const char *const for_paper[] = {"paper",      "margin",      "marks",
                                            "mark-color", "mark-length", "cut-file"};
    for (size_t i = 0; i < COUNT_OF(for_paper); i++)
        mention_idle_flag(arguments, options, for_paper[i], 1 << AS_SHEETS | 1 << AS_TUCKBOX);
    mention_idle_flag(arguments, options, "gap", 1 << AS_SHEETS | 1 << AS_CRICUT);
    mention_idle_flag(arguments, options, "back-offset", 1 << AS_SHEETS);
    mention_idle_flag(arguments, options, "bleed", ~(1u << AS_CRICUT));
}

static void mention_idle_marks(const Arguments *arguments, SheetMarks chosen) {
    const struct {
        const char *flag;
        bool bears;
    } flags[] = {{"marks", true},
                 {"cut-file", true},
                 {"mark-color", marks_are_for_hand(chosen)},
                 {"corners", marks_are_for_hand(chosen) || arguments_count(arguments, "cut-file")},
                 {"mark-length", chosen == MARKS_SILHOUETTE}};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        if (!arguments_count(arguments, flags[i].flag))
            continue;
        if (arguments_count(arguments, "calibrate"))
            terminal_complain("--%s has no effect with --calibrate", flags[i].flag);
        else if (!flags[i].bears)
            terminal_complain("--%s has no effect on `--marks %s`", flags[i].flag,
                              arguments_value(arguments, "marks", "corners"));
    }
}

bool sheets_options_read(const Arguments *arguments, PrintOptions *options) {
    SheetSettings *sheets = &options->sheets;
    if (!read_paper(arguments, &sheets->paper) ||
        !read_length(arguments, "margin", LARGEST_SPACING, &sheets->margin) ||
        !read_length(arguments, "gap", LARGEST_SPACING, &sheets->gap) ||
        !read_length(arguments, "corners", LARGEST_SPACING, &sheets->corners) ||
        !read_back_offset(arguments, sheets) || !read_marks(arguments, sheets) ||
        !read_mark_length(arguments, &sheets->arm))
        return false;
    const char *fault = cutter_fault(arguments, options);
    if (fault) {
        arguments_refuse(arguments, "%s", fault);
        return false;
    }
    mention_idle_flags(arguments, options);
    if (options->product == AS_SHEETS || options->product == AS_TUCKBOX)
        mention_idle_marks(arguments, sheets->marks);
    return true;
}

static bool add_pdf(RenderJob *job, Output *output) {
    const char *cut_file = arguments_value(job->arguments, "cut-file", NULL);
    SheetPlan *plans = sheets_plan(&job->run, &job->options.sheets);
    if (!plans || (cut_file && !sheet_cuts_name(&job->run, plans, cut_file)) ||
        !sheets_pdf(&job->run, plans, output, job->options.output))
        return false;
    for (size_t i = 0; i < job->run.parts.count; i++)
        if (plans[i].cut_file)
            sheet_cuts_add(&plans[i], output);
    job->sheets = plans;
    return true;
}

static bool add_pictures(RenderJob *job, Output *output) {
    const PrintOptions *options = &job->options;
    output_clear_leftovers(options->output);
    job->sheets = cricut_plan(&job->run, &options->sheets, options->dpi);
    if (!job->sheets ||
        !cricut_sheets(&job->run, job->sheets, options->dpi, output, options->output))
        return false;
    for (size_t i = 0; i < job->run.parts.count; i++)
        stale_files_mention(output, options->output, job->sheets[i].name, "png",
                            job->loader->diagnostics);
    return true;
}

bool write_sheets(RenderJob *job) {
    Output *output = output_begin();
    bool made = (job->options.product == AS_CRICUT ? add_pictures : add_pdf)(job, output);
    return output_finish(output, made, job->loader->diagnostics);
}
