/* A rulebook as headings, paragraphs, lists and tables, before it is set as Markdown or on pages.
 */
#ifndef RENDER_RULEBOOK_DOCUMENT_H
#define RENDER_RULEBOOK_DOCUMENT_H

#include "render/markup.h"

typedef VECTOR(const char *) Cells;

typedef enum BlockKind { BLOCK_PARAGRAPH, BLOCK_ITEM, BLOCK_TABLE } BlockKind;

typedef struct Block {
    BlockKind kind;
    RichText text;
    const char *number; /* of an item: `3.`, or NULL for a bullet */
    VECTOR(Cells) rows; /* of a table; the first is its head */
} Block;

/* A heading and what stands under it. */
typedef struct Chapter {
    const char *title; /* may be NULL */
    bool ruling;
    VECTOR(Block) blocks;
} Chapter;

typedef struct Document {
    Arena *arena;
    const char *title, *about; /* `about` may be NULL */
    const char *facts;         /* players and cards, on one line */
    const char *language;      /* may be NULL */
    const char *ruling_mark;
    VECTOR(Chapter *) chapters;
} Document;

Chapter *document_add_chapter(Document *document, const char *title);

/* Each of these adds to the last chapter. */
void document_add_block(Document *document, Block block);

/* `markup` has a `{}` for each of the texts that follow it, which are never read as markup. */
void document_add_text(Document *document, BlockKind kind, const char *markup, ...);

/* A designer's words. Blank lines part paragraphs, and `- ` or `1. ` starts an item. Any other line
 * break is a space if the text is `wrapped` by hand, and otherwise starts a paragraph too. */
void document_add_prose(Document *document, const char *prose, bool wrapped);

#endif
