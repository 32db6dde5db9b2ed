/* What there is to say about one variant, as plain entries with every hole filled. A house rule's
 * rulebook is the difference between two of these. */
#ifndef CORE_TABLE_RULES_CONTENTS_H
#define CORE_TABLE_RULES_CONTENTS_H

#include "core/cards/rulebook.h"
#include "core/table/edition.h"

typedef struct NamedProse {
    const char *name; /* the same in every language */
    ProseSection prose;
} NamedProse;

typedef VECTOR(NamedProse) NamedProseList;

typedef struct ContentsEntry {
    const char *name; /* the same in a game and its house rules */
    const char *title, *text;
    const char *code;            /* behind the text: if it differs, so does the entry */
    const ProseSection *section; /* for prose */
} ContentsEntry;

typedef VECTOR(ContentsEntry) ContentsEntries;

typedef struct Contents {
    const Variant *variant;
    NamedProseList prose;
    const Phrasebook *words;
    /* For headings. The C library knows the capitals of too few scripts. */
    const char *(*capitalise)(Arena *arena, const char *text);
    Settings settings;
    uint32_t player_counts;

    ContentsEntries sections, options, score, moves, rules;
    const char *winner; /* a sentence, or "" where the variant's `wins` decides */
} Contents;

/* Fills in the rest, given the members up to `player_counts`. False after reporting errors in
 * holes, whose sections are then left out. */
bool contents_gather(Arena *arena, Contents *contents, Diagnostics *diagnostics);

/* Each adds a topic, if there is anything to say. */
void contents_add_section(Rulebook *book, const ContentsEntry *entry);
void contents_add_scoring(Rulebook *book, const Contents *contents);
void contents_add_settings(Rulebook *book, const Contents *contents);

const ContentsEntry *entries_find(const ContentsEntries *entries, const char *name);

#endif
