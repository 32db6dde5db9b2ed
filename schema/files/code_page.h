/* Guesses which of the encodings from before Unicode a text is in. A spreadsheet's few words are
 * too little for statistics alone, so each reading is also judged by how much in it no language
 * writes. */
#ifndef SCHEMA_FILES_CODE_PAGE_H
#define SCHEMA_FILES_CODE_PAGE_H

#include "core/base/buffer.h"

#include <stdbool.h>

#define WESTERN_CODE_PAGE "windows-1252"

typedef enum Certainty {
    CERTAINTY_USUAL,    /* Windows-1252, and it reads well */
    CERTAINTY_DOUBTFUL, /* Windows-1252, though it looks odd or another reads as well */
    CERTAINTY_GUESSED,  /* another, as Windows-1252 makes nonsense of it */
} Certainty;

/* The name of the likeliest, for iconv; or NULL if none can read the bytes. */
const char *code_page_guess(Arena *arena, Bytes sample, Certainty *certainty);

#endif
