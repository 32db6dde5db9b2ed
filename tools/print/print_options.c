#include "tools/print/print_options.h"

#include "schema/layout/layout.h"
#include "tools/terminal/terminal.h"

#include <math.h>
#include <string.h>

#define LEAST_PAPER 20.0
#define LARGEST_PAPER 2000.0
#define LARGEST_SPACING 100.0
enum { DEFAULT_DPI = 300, LEAST_DPI = 10, MOST_DPI = 2400 };

static const char products[] = "sheets|cards|png|svg|tts";
static const char backs[] = "long|short|fold|none";
static const char shops[] = "gamecrafter|makeplayingcards";
static const double shop_bleeds[] = {0.125 * MM_PER_INCH, 0.12 * MM_PER_INCH};

const Flag print_flags[] = {
    {"output", 'o', "OUT", "The PDF to write; for png, svg and tts, a folder"},
    {"as", 0, products,
     "Sheets to cut (the default), a PDF with one card a page, a picture of each face, or a "
     "Tabletop Simulator deck"},
    {"paper", 0, "a4|letter|a3|a5|a6|legal|tabloid|sra3|SIZE",
     "The sheets' paper, by name or as 200x280mm (default a4)"},
    {"backs", 0, backs,
     "The edge that your printer flips on (default long), fronts and backs side by side to fold, "
     "or no backs"},
    {"margin", 0, "MM", "The least distance from a card to the paper's edge (default 5)"},
    {"gap", 0, "MM", "The space between cards (default: as much bleed as fits)"},
    {"back-offset", 0, "X,Y", "Moves the backs right and down by so many mm, to correct a printer"},
    {"calibrate", 0, NULL, "Writes the page that measures --back-offset; needs no deck"},
    {"dpi", 0, "N", "The resolution of png and tts (default 300)"},
    {"bleed", 0, "MM", "In place of the deck's own bleed"},
    {"shop", 0, shops, "The bleed that this print shop asks for"},
    {"url", 0, "URL", "Where the tts sheets will be put online, for others to load"},
    {"full-resolution", 0, NULL,
     "Keep every pixel of pictures that have far more than print needs"},
    {"low-ink", 0, NULL, "A draft that spares ink: large areas are printed pale"},
    {"part", 0, "NAME", "Only this deck or piece, by its own counts; give several as A,B"},
    {"faction", 0, "NAME", "Only the cards on this faction's list; give several as A,B"},
    {"only", 0, "FORMULA", "Only the cards for which this holds"},
    {"changed-since", 0, "REVISION",
     "Only the cards that look different than in a git revision, another file or a library game"},
    {"stamp", 0, "TEXT", "Small print for the foot of every front, such as a version"},
    {0},
};

/* The products that a flag bears on, one bit each; flags not listed bear on all. */
static const struct {
    const char *flag;
    unsigned products;
} bearings[] = {
    {"paper", 1 << AS_SHEETS},       {"margin", 1 << AS_SHEETS},         {"gap", 1 << AS_SHEETS},
    {"back-offset", 1 << AS_SHEETS}, {"dpi", 1 << AS_PNG | 1 << AS_TTS}, {"url", 1 << AS_TTS},
    {"backs", ~(1u << AS_TTS)},      {"bleed", ~(1u << AS_TTS)},         {"shop", ~(1u << AS_TTS)},
};

/* Which of its words the flag was given; the parser has seen to it that it is one. */
static int word_given(const Arguments *arguments, const char *flag, const char *words) {
    const char *word = arguments_value(arguments, flag, NULL);
    int place = 0;
    for (const char *at = words; word && at < strstr(words, word); at++)
        place += *at == '|';
    return place;
}

static bool parse_length(const char *text, double low, double high, double *length) {
    return !length_parse(text, NULL, length) && *length >= low && *length <= high;
}

static bool read_length(const Arguments *arguments, const char *flag, double high, double *length) {
    const char *text = arguments_value(arguments, flag, NULL);
    if (!text || parse_length(text, 0, high, length))
        return true;
    arguments_refuse(arguments,
                     "--%s takes a length from 0 to %g mm, such as 3 or 0.125in, not `%s`", flag,
                     high, text);
    return false;
}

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

static bool read_output(const Arguments *arguments, PrintOptions *options) {
    bool is_pdf = options->product <= AS_CARDS;
    const char *path = options->output = arguments_value(arguments, "output", "");
    const char *fault = NULL;
    if (!*path)
        fault = is_pdf ? "say where to write, as in `-o cards.pdf`"
                       : "say which folder to write to, as in `-o cards`";
    else if (is_pdf && (g_str_has_suffix(path, ".png") || g_str_has_suffix(path, ".svg")))
        fault = "this would be a PDF; for pictures, give `--as png` or `--as svg` and a folder";
    else if (!is_pdf && (strcmp(path, "-") == 0 || g_str_has_suffix(path, ".pdf")))
        fault = "png, svg and tts write several files, so `-o` names a folder";
    if (fault)
        arguments_refuse(arguments, "%s", fault);
    return !fault;
}

bool print_options_read(const Arguments *arguments, PrintOptions *options) {
    uint64_t dpi = DEFAULT_DPI;
    const char *stamp = arguments_value(arguments, "stamp", NULL);
    *options = (PrintOptions){
        .product = (Product)word_given(arguments, "as", products),
        .sheets = default_sheet_settings,
        .backs_chosen = arguments_count(arguments, "backs") > 0,
        .renderer = {.low_ink = arguments_count(arguments, "low-ink") > 0,
                     .stamp = stamp,
                     .full_resolution = arguments_count(arguments, "full-resolution") > 0}};
    options->sheets.backs = (Backs)word_given(arguments, "backs", backs);
    options->renderer.sets_bleed =
        arguments_count(arguments, "shop") + arguments_count(arguments, "bleed") > 0;
    options->renderer.bleed = shop_bleeds[word_given(arguments, "shop", shops)];
    if (stamp && !g_utf8_validate(stamp, -1, NULL)) {
        arguments_refuse(arguments, "--stamp takes UTF-8 text");
        return false;
    }
    if (!read_output(arguments, options) || !read_paper(arguments, &options->sheets.paper) ||
        !read_length(arguments, "margin", LARGEST_SPACING, &options->sheets.margin) ||
        !read_length(arguments, "gap", LARGEST_SPACING, &options->sheets.gap) ||
        !read_length(arguments, "bleed", MAX_BLEED, &options->renderer.bleed) ||
        !read_back_offset(arguments, &options->sheets) ||
        !arguments_number(arguments, "dpi", LEAST_DPI, MOST_DPI, &dpi))
        return false;
    options->dpi = (double)dpi;
    for (size_t i = 0; i < COUNT_OF(bearings); i++)
        if (arguments_count(arguments, bearings[i].flag) &&
            !(bearings[i].products >> options->product & 1))
            terminal_complain("--%s has no effect on `--as %s`", bearings[i].flag,
                              arguments_value(arguments, "as", "sheets"));
    return true;
}
