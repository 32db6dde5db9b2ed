/* What the flags of `render` ask for, before any file is read. */
#ifndef TOOLS_PRINT_PRINT_OPTIONS_H
#define TOOLS_PRINT_PRINT_OPTIONS_H

#include "render/renderer/renderer.h"
#include "render/sheet/imposition.h"
#include "tools/cli/command.h"

extern const Flag print_flags[];

/* In the order of the words of `--as`. */
typedef enum Product {
    AS_SHEETS,
    AS_CARDS,
    AS_PDFX,
    AS_TUCKBOX,
    AS_CRICUT,
    AS_PNG,
    AS_JPG,
    AS_SVG,
    AS_TTS,
    AS_PCIO
} Product;

typedef struct PrintOptions {
    Product product;
    const char *output;
    SheetSettings sheets;
    bool backs_chosen; /* or else it is for the deck to say whether there are any */
    bool backs_only;
    double dpi;
    RenderOptions renderer;
    /* What the flags of one kind of product say. Each is known to the code that writes it. */
    struct ExportOptions *exports;
    struct PdfxOptions *pdfx;
    struct TuckboxOptions *tuckbox;
} PrintOptions;

/* False after telling the user what is wrong with the call. */
bool print_options_read(const Arguments *arguments, PrintOptions *options);

bool product_is_folder(Product product);

/* Which of its words the flag was given; the parser has seen to it that it is one. */
int word_given(const Arguments *arguments, const char *flag, const char *words);

bool parse_length(const char *text, double low, double high, double *length);
/* Leaves `length` alone if the flag is not given. False after refusing the call. */
bool read_length(const Arguments *arguments, const char *flag, double high, double *length);

/* Says so if the flag is given for a product whose bit is not in `bears_on`. */
void mention_idle_flag(const Arguments *arguments, const PrintOptions *options, const char *flag,
                       unsigned bears_on);

#endif
