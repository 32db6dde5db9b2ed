/* The text of a workbook's cell, which comes in runs that may each be bold or italic. */
#ifndef SCHEMA_WORKBOOK_CELL_TEXT_H
#define SCHEMA_WORKBOOK_CELL_TEXT_H

#include "core/base/buffer.h"
#include "core/cards/deck.h"

typedef enum FontSwitch { FONT_UNSTATED, FONT_OFF, FONT_ON } FontSwitch;

/* What a style says of the font. What it leaves unstated comes from the style around it. */
typedef struct CellFont {
    FontSwitch bold, italic;
} CellFont;

CellFont cell_font_within(CellFont own, CellFont around);

typedef struct FontRun {
    size_t end; /* it starts where the one before ends */
    CellFont font;
} FontRun;

/* What lies past the last run has the cell's own font. */
typedef struct CellText {
    const char *text;
    VECTOR(FontRun) runs;
} CellText;

/* Gathers one text after another. Start with `CellTextBuilder builder = {.text.arena = arena}`. */
typedef struct CellTextBuilder {
    Buffer text;
    CellText made;
} CellTextBuilder;

/* Gives this font to what was added to `text` since the last run. */
void cell_text_end_run(CellTextBuilder *builder, CellFont font);
/* Gives the text so far, and starts anew. */
CellText cell_text_take(CellTextBuilder *builder);

/* What is bold or italic in a cell with this font; NULL if nothing is. */
const StyledCell *cell_text_styled(Arena *arena, const CellText *text, CellFont font);

/* The same for another text, in which byte `from` of the old one stands at `to`. Takes NULL. */
const StyledCell *styled_cell_moved(Arena *arena, const StyledCell *styled, const char *text,
                                    size_t from, size_t to);

#endif
