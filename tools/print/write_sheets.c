#include "tools/print/write_sheets.h"

#include "render/sheet/sheets.h"

#include <math.h>
#include <string.h>

#define LEAST_PAPER 20.0
#define LARGEST_PAPER 2000.0
#define LARGEST_SPACING 100.0

const Flag sheets_flags[] = {
    {"paper", 0, "a4|letter|a3|a5|a6|legal|tabloid|sra3|SIZE",
     "The sheets' paper, by name or as 200x280mm (default a4)"},
    {"margin", 0, "MM", "The least distance from a card to the paper's edge (default 5)"},
    {"gap", 0, "MM", "The space between cards (default: as much bleed as fits)"},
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

bool sheets_options_read(const Arguments *arguments, PrintOptions *options) {
    static const char *const only_for_sheets[] = {"margin", "gap", "back-offset"};
    for (size_t i = 0; i < COUNT_OF(only_for_sheets); i++)
        mention_idle_flag(arguments, options, only_for_sheets[i], 1 << AS_SHEETS);
    mention_idle_flag(arguments, options, "paper", 1 << AS_SHEETS | 1 << AS_TUCKBOX);
    return read_paper(arguments, &options->sheets.paper) &&
           read_length(arguments, "margin", LARGEST_SPACING, &options->sheets.margin) &&
           read_length(arguments, "gap", LARGEST_SPACING, &options->sheets.gap) &&
           read_back_offset(arguments, &options->sheets);
}

bool write_sheets(RenderJob *job) {
    job->sheets = sheets_plan(&job->run, &job->options.sheets);
    return job->sheets && sheets_pdf(&job->run, job->sheets, job->options.output);
}
