#include "tools/print/print_options.h"

#include "schema/layout/layout.h"
#include "tools/terminal/terminal.h"

#include <math.h>
#include <string.h>

static const char products[] = "sheets|cards|pdfx|tuckbox|cricut|png|jpg|svg|tts|pcio";
static const char backs[] = "long|short|fold|none|only";

const Flag print_flags[] = {
    {"output", 'o', "OUT", "The file to write; for pictures and for tts, a folder"},
    {"as", 0, products,
     "Sheets to cut (the default); one card a page, in RGB or as CMYK PDF/X; a box; sheets for a "
     "Cricut; a picture of each face; or a game for Tabletop Simulator or PlayingCards.io"},
    {"backs", 0, backs,
     "The edge that your printer flips on (default long), fronts and backs side by side to fold, "
     "no backs, or nothing but backs"},
    {"bleed", 0, "MM", "In place of the deck's own bleed"},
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

int word_given(const Arguments *arguments, const char *flag, const char *words) {
    const char *word = arguments_value(arguments, flag, NULL);
    int place = 0;
    for (const char *at = words; word && at < strstr(words, word); at++)
        place += *at == '|';
    return place;
}

bool parse_length(const char *text, double low, double high, double *length) {
    return !length_parse(text, NULL, length) && *length >= low && *length <= high;
}

bool read_length(const Arguments *arguments, const char *flag, double high, double *length) {
    const char *text = arguments_value(arguments, flag, NULL);
    if (!text || parse_length(text, 0, high, length))
        return true;
    arguments_refuse(arguments,
                     "--%s takes a length from 0 to %g mm, such as 3 or 0.125in, not `%s`", flag,
                     high, text);
    return false;
}

bool product_is_folder(Product product) {
    return product >= AS_CRICUT && product <= AS_TTS;
}

void mention_idle_flag(const Arguments *arguments, const PrintOptions *options, const char *flag,
                       unsigned bears_on) {
    if (arguments_count(arguments, flag) && !(bears_on >> options->product & 1))
        terminal_complain("--%s has no effect on `--as %s`", flag,
                          arguments_value(arguments, "as", "sheets"));
}

static bool looks_like_picture(const char *path) {
    return g_str_has_suffix(path, ".png") || g_str_has_suffix(path, ".svg");
}

/* Such a call has always written a PDF, so it is not refused. */
static void mention_misleading_name(const char *path) {
    static const char *const endings[][2] = {{".jpg", "jpg"}, {".jpeg", "jpg"}, {".pcio", "pcio"}};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (g_str_has_suffix(path, endings[i][0]))
            terminal_complain("`%s` will be a PDF, whatever its name; did you mean `--as %s`?",
                              path, endings[i][1]);
}

static bool read_output(const Arguments *arguments, PrintOptions *options) {
    bool is_folder = product_is_folder(options->product), is_pcio = options->product == AS_PCIO;
    const char *path = options->output = arguments_value(arguments, "output", "");
    const char *fault = NULL;
    if (!*path)
        fault = is_folder ? "say which folder to write to, as in `-o cards`"
                : is_pcio ? "say where to write, as in `-o game.pcio`"
                          : "say where to write, as in `-o cards.pdf`";
    else if (is_pcio && (looks_like_picture(path) || g_str_has_suffix(path, ".pdf")))
        fault = "PlayingCards.io takes one file whose name ends in `.pcio`";
    else if (!is_folder && looks_like_picture(path))
        fault = "this would be a PDF; for pictures, give `--as png` or `--as svg` and a folder";
    else if (is_folder && (strcmp(path, "-") == 0 || g_str_has_suffix(path, ".pdf")))
        fault = arena_printf(arguments_arena(arguments),
                             "`--as %s` writes several files, so `-o` names a folder",
                             arguments_value(arguments, "as", ""));
    if (fault)
        arguments_refuse(arguments, "%s", fault);
    else if (!is_folder && !is_pcio)
        mention_misleading_name(path);
    return !fault;
}

static void mention_idle_backs(const Arguments *arguments, const PrintOptions *options) {
    if (options->sheets.backs == BACKS_FOLD && options->product != AS_SHEETS)
        terminal_complain("`--backs fold` has no effect on `--as %s`: only sheets are folded",
                          arguments_value(arguments, "as", "pdfx"));
    else
        mention_idle_flag(arguments, options, "backs",
                          ~(1u << AS_TTS | 1u << AS_PCIO | 1u << AS_TUCKBOX));
}

bool print_options_read(const Arguments *arguments, PrintOptions *options) {
    const char *stamp = arguments_value(arguments, "stamp", NULL);
    *options = (PrintOptions){
        .product = (Product)word_given(arguments, "as", products),
        .sheets = default_sheet_settings,
        .backs_chosen = arguments_count(arguments, "backs") > 0,
        .backs_only = strcmp(arguments_value(arguments, "backs", ""), "only") == 0,
        .renderer = {.sets_bleed = arguments_count(arguments, "bleed") > 0,
                     .low_ink = arguments_count(arguments, "low-ink") > 0,
                     .stamp = stamp,
                     .full_resolution = arguments_count(arguments, "full-resolution") > 0}};
    if (!options->backs_only)
        options->sheets.backs = (Backs)word_given(arguments, "backs", backs);
    if (stamp && !g_utf8_validate(stamp, -1, NULL)) {
        arguments_refuse(arguments, "--stamp takes UTF-8 text");
        return false;
    }
    if (strcmp(arguments_value(arguments, "shop", ""), "drivethrucards") == 0 &&
        !arguments_count(arguments, "as"))
        options->product = AS_PDFX;
    if (!read_output(arguments, options) ||
        !read_length(arguments, "bleed", MAX_BLEED, &options->renderer.bleed))
        return false;
    mention_idle_backs(arguments, options);
    mention_idle_flag(arguments, options, "bleed", ~(1u << AS_TTS | 1u << AS_PCIO));
    return true;
}
