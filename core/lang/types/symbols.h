/* Everything that rules can name, with its type: the deck's fields and tables, and the variant's
 * options, zones and state. */
#ifndef CORE_LANG_TYPES_SYMBOLS_H
#define CORE_LANG_TYPES_SYMBOLS_H

#include "core/bytecode/bytecode.h"

typedef struct FieldInfo {
    const char *name;
    Domain domain;
    const Type *type;
} FieldInfo;

typedef struct Constant {
    const char *name;
    Span span;
    Datum value;
    const Type *type;
    bool used;
} Constant;

typedef struct State {
    const StateSpec *spec;
    const Type *type;
    Span typed_at;
    Register first, shadow;
} State;

typedef struct Symbols {
    Arena *arena;
    Diagnostics *diagnostics;
    size_t earlier_errors; /* reported before this symbol table was made */
    size_t words_compared; /* for suggestions, which stop when these are very many */
    const Deck *deck;
    const Variant *variant; /* NULL for formulas over one card */
    int players;
    Names texts;
    /* The deck's fields, then `id` and `count`. */
    FieldInfo *fields;
    size_t field_count, id_field;
    const uint32_t *card_numbers; /* by card, where `number` follows `count`; else NULL */
    const Type **lookup_types;
    VECTOR(Constant) options;
    VECTOR(ZoneGroup) zones;
    VECTOR(State) state;
    Domain factions, only_deck;
    /* What typing finds out about the rules. It only ever grows. */
    bool *creatable; /* by card */
    bool *playable;  /* by card: a deck or a list puts it in play, or it can be created */
    size_t creatable_count;
    bool creates_any, loses_cards; /* cards may leave the game */
    bool defers, defers_outside;   /* `later` is used at all; and outside any action */
    /* Each numbers the names as their vector does. */
    Names field_names, lookup_names, option_names, zone_names, state_names;
} Symbols;

/* For formulas over one card. `options` may be NULL. */
Symbols *symbols_of_deck(Arena *arena, const Deck *deck, const Settings *options,
                         Diagnostics *diagnostics);

/* Lets formulas over one card read `number` and `total`, where nothing else has those names. */
void symbols_number_cards(Symbols *symbols, const uint32_t *numbers, uint32_t total);

/* For a game; also lays out the program's zones. NULL after an error. */
Symbols *symbols_of_game(Arena *arena, Program *program, const Settings *settings,
                         Diagnostics *diagnostics);

/* Each gives the index of what has this name and is of this kind, or NOT_FOUND. */
size_t symbols_find_state(const Symbols *symbols, const char *name, StateScope scope);
size_t symbols_find_zone(const Symbols *symbols, const char *name, bool per_player);

/* The card's value of a field, `id`, `count` and `number` included. */
Datum symbols_card_value(const Symbols *symbols, const Card *card, size_t field);

/* The type of a group's zone for one player: a zone, or a row of them. */
const Type *symbols_zone_type(const Symbols *symbols, const ZoneGroup *group);

#endif
