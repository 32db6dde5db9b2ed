/* From the merged entries of a variant's files to the model that the compiler is given. Each part
 * has its own file and its own table of keys. */
#ifndef SCHEMA_VARIANT_VARIANT_FILE_H
#define SCHEMA_VARIANT_VARIANT_FILE_H

#include "schema/variant/merge.h"
#include "schema/yaml/keys.h"

extern const Key option_keys[], zone_keys[], state_keys[], score_keys[], action_keys[], test_keys[],
    expect_keys[], section_keys[];

typedef struct VariantDraft {
    Merger merger;
    Arena *arena;
    Diagnostics *diagnostics;
    Variant *variant;
    const Statement *deck;
    size_t players_layer; /* the last file that bears on the player counts */
    bool broken;          /* an error has left a gap that the compiler would trip over */
    Entries options, measures, choices, sections;
    Entries *actions; /* for each of `choices.all` */
} VariantDraft;

/* Everything but the deck, from the project's layers. */
VariantDraft *variant_file_read(Loader *loader, Project *project);

/* `4`, `2..5` or a list of these, with bit n for n players; 0 after an error. */
uint32_t read_player_counts(Diagnostics *diagnostics, const YamlNode *node);

void read_options(VariantDraft *draft);

/* NULL if the option may have this value, or else why not. */
const char *option_refusal(Arena *arena, const Option *option, Datum value);

/* Where text is wanted, what looks like a number or a truth value is text as well. */
Datum option_read_as(const Option *option, Datum value, const char *typed);

/* The `options` of a test or a limit that `layer` states. */
void read_settings(VariantDraft *draft, const YamlNode *map, size_t layer, Settings *settings);

void read_zones(VariantDraft *draft);
void read_state(VariantDraft *draft);
void read_choices(VariantDraft *draft);
void read_strategies(VariantDraft *draft);
void read_tests(VariantDraft *draft);
void read_expectations(VariantDraft *draft);

/* Once the variant has its deck. */
void read_intended(VariantDraft *draft);

#endif
