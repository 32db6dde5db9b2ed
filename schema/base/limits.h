/* How much a project's files may hold. Each limit is far above real use, and is checked before the
 * work that it bounds, so that a stranger's file cannot take much time or memory. */
#ifndef SCHEMA_BASE_LIMITS_H
#define SCHEMA_BASE_LIMITS_H

enum {
    MEGABYTE = 1024 * 1024,
    MAX_FILE_BYTES = 32 * MEGABYTE,
    MAX_YAML_BYTES = 8 * MEGABYTE,   /* all of a project's YAML files together */
    MAX_TABLE_BYTES = 64 * MEGABYTE, /* all of its tables together, a workbook as unpacked */
    MAX_YAML_DEPTH = 64,
    MAX_YAML_VALUES = 1000000, /* in all of them, with aliases written out */
    MAX_DECK_CARDS = 100000,   /* both different cards, and copies */
    MAX_DECK_FIELDS = 256,
    MAX_DECK_TABLES = 256,               /* files that its cards come from */
    MAX_DECK_CELLS = 2000000,            /* cards times fields */
    MAX_DECK_TEXT_BYTES = 64 * MEGABYTE, /* on all cards, with `each` and holes worked out */
    MAX_INCLUDED_FILES = 64,             /* by one deck, also through one another */
    MAX_FIELD_VALUES = 1000,             /* listed in `one_of`, or given labels */
    MAX_LIST_MEMBERS = 256,              /* in one field of one card */
    MAX_HOLE_FORMULAS = 5000,            /* different ones in the cards' own holes */
    MAX_CHANGE_WORK = 20000000,          /* changes to the cards, times the deck's cells */
    MAX_VARIANT_ENTRIES = 5000, /* options, zones, rules, actions and so on, in all files */
    MAX_EXPECT_GAMES = 1000000,
    MAX_BOX_PARTS = 64,       /* decks and pieces; the limits on a deck are for all together */
    MAX_LISTED_CARDS = 10000, /* copies in one faction's list */
    MAX_LIST_LINES = 100000,  /* in all of the lists */
    MAX_LANGUAGES = 100,
};

#endif
