#include "tools/print/write_pdfx.h"

#include "render/base/codes.h"
#include "render/pdfx/pdfx.h"
#include "tools/print/write_export.h"
#include "tools/terminal/terminal.h"

#include <string.h>

/* PDF/X must have a date. Today's would make every run's file differ, so it is 1 January 2000. */
#define FIXED_DATE 946684800

#define DRIVETHRUCARDS_SAFE (0.125 * MM_PER_INCH)
enum { DRIVETHRUCARDS_INK_LIMIT = 240 };

typedef struct PdfxOptions {
    const char *profile; /* or NULL */
    int ink_limit;
    bool for_drivethrucards;
    gint64 date;
} PdfxOptions;

const Flag pdfx_flags[] = {
    {"profile", 0, "FILE", "The press's ICC profile, for pdfx (default: SWOP on coated paper)"},
    {"ink-limit", 0, "PERCENT",
     "The most that the four inks of pdfx may add up to (default 240, or what --profile has)"},
    {0},
};

static bool read_date(const Arguments *arguments, gint64 *date) {
    const char *epoch = g_getenv("SOURCE_DATE_EPOCH");
    if (!epoch || !*epoch || g_ascii_string_to_signed(epoch, 10, 0, LATEST_PDF_DATE, date, NULL))
        return true;
    arguments_refuse(arguments,
                     "SOURCE_DATE_EPOCH must be a number of seconds since 1970, not `%s`", epoch);
    return false;
}

static bool read_ink_limit(const Arguments *arguments, PdfxOptions *options) {
    const char *given = arguments_value(arguments, "ink-limit", NULL);
    if (!given)
        return true;
    g_autofree char *digits =
        g_strndup(given, strlen(given) - (g_str_has_suffix(given, "%") ? 1 : 0));
    gint64 limit;
    if (!g_ascii_string_to_signed(digits, 10, LEAST_INK_LIMIT, NO_INK_LIMIT, &limit, NULL)) {
        arguments_refuse(arguments,
                         "--ink-limit takes a percentage from %d to %d, such as 240, not `%s`",
                         LEAST_INK_LIMIT, NO_INK_LIMIT, given);
        return false;
    }
    options->ink_limit = (int)limit;
    if (!options->profile && limit > BUILT_IN_INK_LIMIT)
        terminal_complain("the built-in profile never uses more than %d%% of ink; for more, give "
                          "your shop's own with --profile",
                          BUILT_IN_INK_LIMIT);
    else if (options->for_drivethrucards && limit > DRIVETHRUCARDS_INK_LIMIT)
        terminal_complain("DriveThruCards asks for at most %d%% of ink", DRIVETHRUCARDS_INK_LIMIT);
    return true;
}

bool pdfx_options_read(const Arguments *arguments, PrintOptions *options) {
    PdfxOptions *pdfx = options->pdfx = ARENA_NEW(arguments_arena(arguments), PdfxOptions);
    pdfx->profile = arguments_value(arguments, "profile", NULL);
    pdfx->for_drivethrucards =
        strcmp(arguments_value(arguments, "shop", ""), "drivethrucards") == 0;
    pdfx->date = FIXED_DATE;
    pdfx->ink_limit = pdfx->for_drivethrucards ? DRIVETHRUCARDS_INK_LIMIT
                      : pdfx->profile          ? NO_INK_LIMIT
                                               : BUILT_IN_INK_LIMIT;
    mention_idle_flag(arguments, options, "profile", 1 << AS_PDFX);
    mention_idle_flag(arguments, options, "ink-limit", 1 << AS_PDFX);
    if (options->product != AS_PDFX)
        return true;
    if (pdfx->for_drivethrucards)
        options->renderer.least_safe = DRIVETHRUCARDS_SAFE;
    return read_ink_limit(arguments, pdfx) && read_date(arguments, &pdfx->date);
}

/* NULL after reporting why not. */
static Press *open_press(Loader *loader, const PdfxOptions *options) {
    Bytes profile;
    const char *fault;
    if (!options->profile)
        return press_built_in(options->ink_limit);
    if (!loader_bytes(loader, options->profile, (Span){0}, &profile))
        return NULL;
    Press *press = press_open(profile, options->ink_limit, &fault);
    if (!press)
        diag_help(
            diag_report(loader->diagnostics, &code_bad_profile, (Span){0}, "`%s` %s",
                        options->profile, fault),
            "ask the shop for its CMYK profile, or leave out `--profile` for the built-in one");
    return press;
}

/* The shop takes pages in pairs, so one card without a back would shift all that follow. */
static void suit_drivethrucards(RenderJob *job) {
    Size first = job->run.parts.items->canvas.size;
    bool sizes_differ = false;
    VECTOR_EACH (printed, job->run.parts) {
        if (!printed->backs && !job->options.backs_chosen) {
            printed->backs = true;
            terminal_complain(
                "DriveThruCards wants a back for every card, so `%s` gets automatic ones",
                renderer_deck(printed->renderer)->name);
        }
        /* It rounds the corners itself, to a radius of its own. */
        printed->canvas.outline.corner = 0;
        sizes_differ |= printed->canvas.size.width != first.width ||
                        printed->canvas.size.height != first.height;
    }
    if (sizes_differ)
        terminal_complain("the pages differ in size, and a shop prints one size at a time: make a "
                          "file for each with --part");
}

static const char *describe(const RenderJob *job, const PdfxSettings *settings) {
    const PdfxOptions *options = job->options.pdfx;
    int limit = options->profile ? options->ink_limit : MIN(options->ink_limit, BUILT_IN_INK_LIMIT);
    bool in_pairs = job->run.parts.items->backs && !job->run.backs_only;
    return arena_printf(
        job->arena, "It is PDF/X-1a for %s%s.%s",
        options->profile ? press_description(settings->press) : "SWOP on coated paper",
        limit < NO_INK_LIMIT ? arena_printf(job->arena, ", with at most %d%% of ink", limit) : "",
        settings->backs_first && in_pairs ? " Each back comes before its front." : "");
}

static void check_colours_against(const PrintRun *run, const Press *press) {
    VECTOR_EACH (printed, run->parts)
        renderer_composer(printed->renderer)->options.press = press;
}

bool write_pdfx(RenderJob *job) {
    const PdfxOptions *options = job->options.pdfx;
    Press *press = open_press(job->loader, options);
    if (!press)
        return false;
    export_set_canvases(job);
    if (options->for_drivethrucards)
        suit_drivethrucards(job);
    PdfxSettings settings = {press, options->date, options->for_drivethrucards,
                             job->options.renderer.full_resolution};
    job->advice = describe(job, &settings);
    check_colours_against(&job->run, press);
    bool written = pdfx_write(&job->run, &settings, job->options.output);
    check_colours_against(&job->run, NULL);
    press_free(press);
    return written;
}
