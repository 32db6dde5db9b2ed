/* What the flags of `render` ask for, before any file is read. */
#ifndef TOOLS_PRINT_PRINT_OPTIONS_H
#define TOOLS_PRINT_PRINT_OPTIONS_H

#include "render/renderer/renderer.h"
#include "render/sheet/imposition.h"
#include "tools/cli/command.h"

extern const Flag print_flags[];

/* In the order of the words of `--as`. */
typedef enum Product { AS_SHEETS, AS_CARDS, AS_PNG, AS_SVG, AS_TTS } Product;

typedef struct PrintOptions {
    Product product;
    const char *output;
    SheetSettings sheets;
    bool backs_chosen; /* or else it is for the deck to say whether there are any */
    double dpi;
    RenderOptions renderer;
} PrintOptions;

/* False after telling the user what is wrong with the call. */
bool print_options_read(const Arguments *arguments, PrintOptions *options);

#endif
