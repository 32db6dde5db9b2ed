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
    {"low-ink", 0, NULL, "A draft that spares ink: large areas are printed pale"},
    {"only", 0, "FORMULA", "Only the cards for which this holds"},
    {"changed-since", 0, "REVISION",
     "Only the cards that look different than in a git revision, or in another file"},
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
static int word_given(const Call *call, const char *flag, const char *words) {
    const char *word = call_value(call, flag, NULL);
    int place = 0;
    for (const char *at = words; word && at < strstr(words, word); at++)
        place += *at == '|';
    return place;
}

static bool parse_length(const char *text, double low, double high, double *length) {
    return !measure_parse(text, NULL, length) && *length >= low && *length <= high;
}

static bool read_length(const Call *call, const char *flag, double high, double *length) {
    const char *text = call_value(call, flag, NULL);
    if (!text || parse_length(text, 0, high, length))
        return true;
    call_refuse(call, "--%s takes a length from 0 to %g mm, such as 3 or 0.125in, not `%s`", flag,
                high, text);
    return false;
}

static bool read_paper(const Call *call, Size *paper) {
    const char *text = call_value(call, "paper", NULL);
    if (!text ||
        (size_parse(text, paper_sizes, paper) && fmin(paper->width, paper->height) >= LEAST_PAPER &&
         fmax(paper->width, paper->height) <= LARGEST_PAPER))
        return true;
    call_refuse(call, "--paper takes %s, or a size from %g to %g mm such as 200x280mm, not `%s`",
                size_names(call_arena(call), paper_sizes), LEAST_PAPER, LARGEST_PAPER, text);
    return false;
}

static bool read_back_offset(const Call *call, SheetSettings *sheets) {
    const char *text = call_value(call, "back-offset", "0,0"), *comma = strchr(text, ',');
    if (comma &&
        parse_length(arena_strndup(call_arena(call), text, (size_t)(comma - text)),
                     -LARGEST_SPACING, LARGEST_SPACING, &sheets->back_offset_x) &&
        parse_length(comma + 1, -LARGEST_SPACING, LARGEST_SPACING, &sheets->back_offset_y))
        return true;
    call_refuse(call, "--back-offset takes two lengths of up to %g mm, such as 1.5,-0.5, not `%s`",
                LARGEST_SPACING, text);
    return false;
}

static bool read_output(const Call *call, PrintOrder *order) {
    bool is_pdf = order->product <= AS_CARDS;
    const char *path = order->output = call_value(call, "output", "");
    const char *fault = NULL;
    if (!*path)
        fault = is_pdf ? "say where to write, as in `-o cards.pdf`"
                       : "say which folder to write to, as in `-o cards`";
    else if (is_pdf && (g_str_has_suffix(path, ".png") || g_str_has_suffix(path, ".svg")))
        fault = "this would be a PDF; for pictures, give `--as png` or `--as svg` and a folder";
    else if (!is_pdf && (strcmp(path, "-") == 0 || g_str_has_suffix(path, ".pdf")))
        fault = "png, svg and tts write several files, so `-o` names a folder";
    if (fault)
        call_refuse(call, "%s", fault);
    return !fault;
}

bool print_order_read(const Call *call, PrintOrder *order) {
    uint64_t dpi = DEFAULT_DPI;
    const char *stamp = call_value(call, "stamp", NULL);
    *order = (PrintOrder){.product = (Product)word_given(call, "as", products),
                          .sheets = default_sheet_settings,
                          .backs_chosen = call_count(call, "backs") > 0,
                          .press = {.low_ink = call_count(call, "low-ink") > 0, .stamp = stamp}};
    order->sheets.backs = (Backs)word_given(call, "backs", backs);
    order->press.sets_bleed = call_count(call, "shop") + call_count(call, "bleed") > 0;
    order->press.bleed = shop_bleeds[word_given(call, "shop", shops)];
    if (stamp && !g_utf8_validate(stamp, -1, NULL)) {
        call_refuse(call, "--stamp takes UTF-8 text");
        return false;
    }
    if (!read_output(call, order) || !read_paper(call, &order->sheets.paper) ||
        !read_length(call, "margin", LARGEST_SPACING, &order->sheets.margin) ||
        !read_length(call, "gap", LARGEST_SPACING, &order->sheets.gap) ||
        !read_length(call, "bleed", MAX_BLEED, &order->press.bleed) ||
        !read_back_offset(call, &order->sheets) ||
        !call_number(call, "dpi", LEAST_DPI, MOST_DPI, &dpi))
        return false;
    order->dpi = (double)dpi;
    for (size_t i = 0; i < COUNT_OF(bearings); i++)
        if (call_count(call, bearings[i].flag) && !(bearings[i].products >> order->product & 1))
            terminal_complain("--%s has no effect on `--as %s`", bearings[i].flag,
                              call_value(call, "as", "sheets"));
    return true;
}
