/* What there is to say about one variant, as plain entries with every hole filled. A house rule's
 * rulebook is the difference between two of these. */
#ifndef RENDER_RULEBOOK_CONTENTS_H
#define RENDER_RULEBOOK_CONTENTS_H

#include "render/rulebook/rulebook.h"
#include "schema/project.h"

typedef struct ContentsEntry {
    const char *name; /* the same in a game and its house rules */
    const char *title, *text;
    const char *code;       /* behind the text: if it differs, so does the entry */
    const Section *section; /* for prose */
} ContentsEntry;

typedef VECTOR(ContentsEntry) ContentsEntries;

typedef struct Contents {
    const Project *project;
    Settings settings;
    uint32_t player_counts;
    ContentsEntries sections, options, score, moves, rules;
    const char *winner; /* a sentence, or "" where the variant's `wins` decides */
} Contents;

/* Fills in the rest, given the first three members. False after reporting errors in holes. */
bool contents_gather(Arena *arena, Contents *contents, Diagnostics *diagnostics);

const ContentsEntry *entries_find(const ContentsEntries *entries, const char *name);

/* Whether `code` has this `name` or `.name` in it as a whole word. */
bool code_mentions(const char *code, const char *name);

#endif
