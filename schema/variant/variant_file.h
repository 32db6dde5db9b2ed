/* From the merged entries of a variant's files to the model that the compiler is given. Each part
 * has its own file and its own table of keys. */
#ifndef SCHEMA_VARIANT_VARIANT_FILE_H
#define SCHEMA_VARIANT_VARIANT_FILE_H

#include "schema/variant/merge.h"
#include "schema/yaml/keys.h"

extern const Key option_keys[], zone_keys[], state_keys[], score_keys[], action_keys[], test_keys[],
    expect_keys[], section_keys[], faction_keys[];

/* A deck or a piece, as the variant names it. */
typedef struct PartEntry {
    Snippet key;
    const YamlNode *path;
    bool is_piece;
} PartEntry;

typedef struct FactionEntry {
    Faction faction;       /* without its cards */
    const YamlNode *cards; /* NULL after an error */
} FactionEntry;

typedef struct VariantDraft {
    Merger merger;
    Arena *arena;
    Diagnostics *diagnostics;
    Variant *variant;
    const Statement *deck;   /* the last, or NULL */
    VECTOR(PartEntry) parts; /* the decks, and then the pieces; none after an error */
    bool decks_have_keys;    /* `deck` is a map */
    bool names_parts;        /* some file has such a map, or `pieces` */
    size_t parts_layer;      /* the last file that bears on the parts */
    Entries faction_names;
    VECTOR(FactionEntry) factions;
    size_t players_layer; /* the last file that bears on the player counts */
    bool broken;          /* an error has left a gap that the compiler would trip over */
    Entries options, zones, state, measures, choices, sections;
    Entries *actions; /* for each of `choices.all` */
} VariantDraft;

/* Everything but the deck, from the project's layers. */
VariantDraft *variant_file_read(Loader *loader, Project *project);

/* `4`, `2..5` or a list of these, with bit n for n players; 0 after an error. */
uint32_t read_player_counts(Diagnostics *diagnostics, const YamlNode *node);

void read_parts(VariantDraft *draft);
/* The name of a deck that is given by its path alone. */
const char *part_key_of_path(Arena *arena, const char *path);
/* That name, if the files that `layer` extends and itself have only such a deck; else NULL. */
const YamlNode *single_deck_seen_by(const VariantDraft *draft, size_t layer);
/* Whether the key can name a part or a faction, which go into flags and the names of files. */
bool read_key_name(Diagnostics *diagnostics, const YamlNode *key, const char *what);

/* Once the zones are read. */
void read_factions(VariantDraft *draft);
/* The `factions` of a test that `layer` states. False after an error, or if one has been removed.
 */
bool read_seating(VariantDraft *draft, const YamlNode *list, size_t layer, Seating *seating);

void read_options(VariantDraft *draft);

/* Where text is wanted, what looks like a number or a truth value is text as well. */
Datum option_read_as(const Option *option, Datum value, const char *typed);

/* The `options` of a test or a limit that `layer` states. */
void read_settings(VariantDraft *draft, const YamlNode *map, size_t layer, Settings *settings);

void read_zones(VariantDraft *draft);
void read_state(VariantDraft *draft);
/* Once those two are read. */
void read_displays(VariantDraft *draft);
void read_choices(VariantDraft *draft);
void read_strategies(VariantDraft *draft);
void read_tests(VariantDraft *draft);
void read_expectations(VariantDraft *draft);

/* Once the variant has its deck. */
void read_intended(VariantDraft *draft);

#endif
