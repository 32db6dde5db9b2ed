/* The pictures for Tabletop Simulator. It cuts cards from sheets without gaps, and a token from a
 * sheet of its own. */
#ifndef RENDER_ONLINE_TTS_SHEETS_H
#define RENDER_ONLINE_TTS_SHEETS_H

#include "render/export/exports.h"
#include "render/online/piles.h"

enum { TTS_CARDS_A_SHEET = 69 }; /* the last of 10 by 7 positions is the hidden face */

typedef struct TtsSheets {
    const Export *export;
    const char *name;
    const char *base_url; /* or NULL */
    size_t count;         /* so far; they are numbered from 1 */
} TtsSheets;

typedef struct TtsSheet {
    size_t number;
    int columns, rows;
    const char *addresses[2]; /* by side */
} TtsSheet;

/* What the game is shown of each of the pile's faces. A card that is wider than tall is turned. */
FaceCanvas tts_canvas(const Pile *pile);

/* Writes the next sheet, with the pile's cards from number `first` on. False after reporting
 * errors, or when the output has failed. */
bool tts_sheet_write(TtsSheets *sheets, const Pile *pile, size_t first, TtsSheet *sheet);

#endif
