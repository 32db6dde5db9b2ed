/* A rulebook as headings, paragraphs, lists and tables, before it is set as Markdown, on pages or
 * at a table. */
#ifndef CORE_CARDS_RULEBOOK_H
#define CORE_CARDS_RULEBOOK_H

#include "core/cards/markup.h"

typedef VECTOR(const char *) Cells;

typedef enum PassageKind { PASSAGE_PARAGRAPH, PASSAGE_ITEM, PASSAGE_TABLE } PassageKind;

typedef struct Passage {
    PassageKind kind;
    RichText text;
    const char *number; /* of an item: `3.`, or NULL for a bullet */
    VECTOR(Cells) rows; /* of a table; the first is its head */
} Passage;

/* A heading and what stands under it. */
typedef struct Topic {
    const char *title; /* may be NULL */
    bool ruling;
    VECTOR(Passage) passages;
} Topic;

typedef struct Rulebook {
    Arena *arena;
    const char *title, *about; /* `about` may be NULL */
    const char *facts;         /* players and cards, on one line */
    const char *language;      /* may be NULL */
    const char *ruling_mark;
    VECTOR(Topic *) topics;
} Rulebook;

Topic *rulebook_add_topic(Rulebook *book, const char *title);

/* Each of these adds to the last topic. */
void rulebook_add_passage(Rulebook *book, Passage passage);

/* `markup` has a `{}` for each of the texts that follow it, which are never read as markup. */
void rulebook_add_text(Rulebook *book, PassageKind kind, const char *markup, ...);

/* A designer's words. Blank lines part paragraphs, and `- ` or `1. ` starts an item. Any other line
 * break is a space. */
void rulebook_add_prose(Rulebook *book, const char *prose);

#endif
