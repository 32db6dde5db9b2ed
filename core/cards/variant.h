/* A variant once every `extends` is applied: what the compiler is given. Code is still text here;
 * a name's place is its key in the file that last stated it. */
#ifndef CORE_CARDS_VARIANT_H
#define CORE_CARDS_VARIANT_H

#include "core/base/diagnostics.h"
#include "core/cards/deck.h"
#include "core/cards/phrasebook.h"

enum { MAX_PLAYERS = 10, MAX_SCORE_PARTS = 64, MAX_MEASURES = 64, MAX_VARIANT_FILES = 64 };

/* Some of a variant's files, one bit each. */
typedef uint64_t FileSet;

/* How a definition stands to the one before it. */
typedef enum Join {
    JOIN_REPLACE, /* which it may still call as `inherited()` */
    JOIN_AND,     /* `also_when` */
    JOIN_BEFORE,
    JOIN_AFTER,
} Join;

/* A piece of code, with the pieces that it overrides behind it. */
typedef struct Definition {
    Snippet code;
    Snippet head; /* a rule's key as written, `name` or `name(a, b)`; otherwise no text */
    FileSet sees; /* its own file and those that it extends */
    Join join;
    const struct Definition *previous;
} Definition;

/* A rule, a score part, a measure, or a strategy's formula for `choice.action`. */
typedef struct Named {
    const char *name; /* bare, without parameters */
    Span span;
    const Definition *definition;
    bool at_end;       /* a score part that is never banked */
    const char *about; /* a score part in words; or NULL */
} Named;

typedef VECTOR(Named) NamedList;

typedef struct Option {
    const char *name, *about;
    Span span;
    Datum defaults[MAX_PLAYERS + 1]; /* by player count */
    bool ranged;
    int64_t low, high;
    Data one_of;
} Option;

/* A value for one run: an option's, already checked against its range; or under the name `ID.FIELD`
 * that of one card's field or `count`, which is checked when the deck is made. A set or a list is
 * the text of its members. */
typedef struct Setting {
    const char *name;
    Datum value;
} Setting;

typedef VECTOR(Setting) Settings;

/* `name=value`, as `--set` takes it. */
const char *setting_text(Arena *arena, const Setting *setting);
/* Splits the name of a card's setting at its last dot. False for an option's name. */
bool setting_names_card(Arena *arena, const char *name, const char **id, const char **field);
/* The last of this name, or NULL. */
const Setting *settings_find(const Settings *settings, const char *name);

typedef enum Sight { SEE_ALL, SEE_OWNER, SEE_OTHERS, SEE_NONE } Sight;

typedef struct ZoneSpec {
    const char *name;
    Span span;
    bool per_player, stack;
    Sight see;
    Snippet copies;         /* a number, an option or a field; no text for a single zone */
    VECTOR(Snippet) starts; /* the keys of the decks that begin here */
    int columns;            /* of the grid that it is shown as, or 0 */
} ZoneSpec;

typedef enum StateScope { STATE_GAME, STATE_PLAYER, STATE_CARD } StateScope;

typedef struct StateSpec {
    const char *name;
    Span span;
    StateScope scope;
    Datum start;
    bool resets_on_move; /* a card's, when it changes zone */
    FileSet declared_in;
} StateSpec;

typedef struct ActionSpec {
    const char *name;
    Span span;
    Snippet text, pick;
    const Definition *when, *effect; /* NULL when left out; `effect` is the key `do` */
} ActionSpec;

typedef struct ChoiceSpec {
    const char *name; /* bare */
    Snippet head;     /* as written, `name` or `name(a, b)` */
    VECTOR(ActionSpec) actions;
} ChoiceSpec;

typedef enum ZoneShape {
    ZONE_SHAPE_ANY,
    ZONE_SHAPE_PILE,
    ZONE_SHAPE_ROW,
    ZONE_SHAPE_FAN,
    ZONE_SHAPE_COLUMN,
} ZoneShape;

/* An entry of `table`: how a browser shows a zone or a variable of `state`. It has no bearing on
 * play. */
typedef struct Display {
    const char *name;
    Span span;
    const char *label; /* in the project's language; or NULL */
    bool hidden;
    /* The rest are for zones. */
    int row; /* of the middle or of a player's place, from 1; or 0 */
    ZoneShape shape;
    const char *under; /* the zone that it lies beneath, or NULL */
} Display;

/* A bot written in `bots:`. */
typedef struct Strategy {
    const char *name;
    Span span;
    NamedList formulas;
} Strategy;

/* Which of the deck's factions each seat has. */
typedef struct Seating {
    int seats; /* 0 for none at all */
    uint8_t factions[MAX_PLAYERS];
} Seating;

typedef struct Scenario {
    const char *name;
    Span span;
    int players;
    Settings options;
    Seating seating; /* with no seats, the first seating */
    const Definition *body;
    bool inherited; /* last stated by a file that the variant extends */
} Scenario;

typedef enum Figure {
    FIGURE_SEAT_GAP,
    FIGURE_MOVES,
    FIGURE_UNFINISHED,
    FIGURE_MEASURE,
    FIGURE_WIN_RATE, /* of every seat */
    FIGURE_SCORE,    /* every seat's mean */
    FIGURE_TIES,
    FIGURE_FACTION_WIN_RATE, /* of every faction */
} Figure;

/* Percentages are held as fractions: 20% is 0.2. */
typedef struct Bound {
    Figure figure;
    const char *measure;
    double low, high;
    bool percent; /* as written */
    Span span;
} Bound;

/* An entry of `expect`. */
typedef struct Expectation {
    const char *name;
    Span span;
    uint32_t player_counts; /* bit n for n players */
    VECTOR(Snippet) bots;   /* none for random, one for all seats, or one a seat */
    const char *factions;   /* as `--factions` gives them to `tune`; NULL for all seatings */
    uint64_t games, seed;
    Settings options;
    VECTOR(Bound) bounds;
} Expectation;

/* Makes a variant's deck afresh, as cards may read options. Whoever read the files provides it. */
typedef struct DeckSource {
    /* `options` has every option's value, and `cards` the settings of single cards. Gives in `read`
     * the options that the cards read. NULL after reporting errors. */
    const Deck *(*build)(const struct DeckSource *source, Arena *arena, const Settings *options,
                         const Settings *cards, Settings *read, Diagnostics *diagnostics);
    uint64_t work; /* of one build, in steps of the machine */
} DeckSource;

typedef struct Variant {
    const char *name, *about;
    Span span;
    const Deck *deck;              /* with the variant's `cards` changes made; see `variant_for` */
    Settings deck_options;         /* those that the cards read, as they were for this deck */
    Settings card_settings;        /* each `ID.FIELD` in which this deck differs from the files */
    const DeckSource *deck_source; /* NULL if the deck is always the same */
    int min_players, max_players;
    uint32_t player_counts; /* bit n for n players: with teams, only the counts that divide */
    int teams;              /* 0 for none; else seat s is in team s % teams */
    VECTOR(Option) options;
    VECTOR(ZoneSpec) zones;
    VECTOR(StateSpec) state;
    NamedList rules, score, measures;
    NamedList faction_rules; /* formulas over `cards`, which every faction's list must meet */
    Seating seating;         /* of every game; with no seats, games go through all seatings */
    VECTOR(ChoiceSpec) choices;
    bool lowest_wins;
    bool plays_for_score;     /* the points themselves count, and not who has most */
    VECTOR(Snippet) intended; /* ids of cards, and actions as reports name them */
    VECTOR(const Definition *) tiebreaks;
    const Definition *wins; /* NULL when the score decides */
    VECTOR(Strategy) strategies;
    VECTOR(Display) displays;
    VECTOR(Scenario) tests;
    VECTOR(Expectation) expectations;
    const Phrasebook *phrasebook; /* for the words of moves; NULL unless a language was asked for */
} Variant;

/* An option's value in a run: its last setting, else its default for this many players. */
Datum option_value(const Option *option, const Settings *settings, int players);

/* The option of this name, or NULL. */
const Option *variant_option(const Variant *variant, const char *name);

/* The action of this choice, or NULL. For a `choose`, `choice` is NULL too. */
const ActionSpec *variant_action(const Variant *variant, const char *choice, const char *name);

/* Reports name a `choose` by this and its prompt. */
#define CHOOSE_PREFIX "choose: "

/* The prompt, if this is how reports name a `choose`; else NULL. */
const char *choose_prompt(const char *name);

/* `Player 1` for seat 0. */
const char *seat_name(int seat);

/* How many sides play: the teams, or else each player alone. */
static inline int variant_sides(const Variant *variant, int players) {
    return variant->teams ? variant->teams : players;
}

/* The variant with the deck that so many players get with these settings, which may be NULL. Every
 * game, test and print goes through here. The deck is made again, in `arena`, only if its cards
 * read an option that now has another value, or a card's setting is new. Those that `variant` has
 * already stay in force. NULL after reporting errors. */
const Variant *variant_for(Arena *arena, const Variant *variant, int players,
                           const Settings *settings, Diagnostics *diagnostics);

/* The value of every option in such a run. `given` may be NULL. */
Settings variant_settings(Arena *arena, const Variant *variant, const Settings *given, int players);

#endif
