/* A project once it is loaded: the checked deck and variant, the files that they came from, and the
 * words that are for people only. */
#ifndef SCHEMA_MODEL_MODEL_H
#define SCHEMA_MODEL_MODEL_H

#include "core/base/diagnostics.h"
#include "core/cards/variant.h"

typedef enum FileKind { FILE_FOREIGN, FILE_DECK, FILE_TABLE, FILE_VARIANT } FileKind;

/* A part of `rulebook`. */
typedef struct Section {
    const char *name;      /* its key, the same in every language */
    const char *title;     /* in the project's language */
    Snippet text;          /* prose with {holes}, in the project's language */
    Snippet condition;     /* `if`, a formula over the options; or no text */
    bool ruling;           /* it settles what the game's own rules leave open */
    bool replaces_scoring; /* it stands for the list of the score's parts */
    size_t layer;          /* the file that last stated it */
} Section;

/* One file of a variant. */
typedef struct Layer {
    const char *path;
    const char *name, *about; /* as this file states them, or NULL */
    FileSet sees;             /* itself and all that it extends; bit n is layer n */
    Span extended_at;         /* where `extends` first names it; no place for the last layer */
    const Source *source;
    Texts option_names; /* of those that it states, changes or removes */
} Layer;

/* A deck or a piece of a game: all that is printed from one file. */
typedef struct BoxPart {
    const char *key;               /* as `--part` takes it */
    bool is_piece;                 /* never in play */
    const struct Project *project; /* the part alone, with every change made, to be drawn */
} BoxPart;

typedef struct Project {
    FileKind kind;
    const char *path;              /* of the file itself, also when it was found by name */
    const Deck *deck;              /* for a variant, with its changes made */
    const Variant *variant;        /* NULL for a deck or a table */
    Settings options;              /* the value of each, as the deck has them */
    const DeckSource *deck_source; /* NULL if it is faulty */
    bool is_house_rule; /* unless it says that it is a level or an edition of the game itself */
    bool faulty;        /* errors were reported: only with `keep_going` */

    /* The decks, as `deck->decks` has them, and then the pieces. A deck alone is its one part. */
    VECTOR(BoxPart) parts;
    bool is_box; /* its decks go by keys, or it has pieces */

    /* In a box these are of its first deck, and each part has its own. */
    const char *deck_path, *deck_folder;
    bool deck_is_table;       /* with no deck file around it */
    struct ProjectYaml *yaml; /* for schema/ alone */

    /* In the order applied: the first is the game itself, and the last the file that was asked
     * for. Load the first to see what house rules change. */
    VECTOR(Layer) layers;
    VECTOR(Section) rulebook;
    VECTOR(Snippet) removals; /* the key of each entry that a house rule has removed */

    const char *language;           /* the one in use, or NULL if the files do not say */
    VECTOR(const char *) languages; /* those that there are translations into */
    Phrasebook phrasebook;
} Project;

/* Tells which file of a chain is at fault. An error from `first` on that lies in an inherited file
 * gets a note at the `remove` that took its subject away, or else at the `extends` that brought the
 * file in. For what the compiler finds; errors of loading have their notes already. */
void project_blame(const Project *project, Diagnostics *diagnostics, size_t first);

/* The same for the errors of a test that the variant inherits: its own changes are what is new, so
 * this points at the likeliest of them, and says how to restate or drop the test. */
void project_blame_test(const Project *project, const Scenario *test, Diagnostics *diagnostics,
                        size_t first);

/* Whether a text in `language` will do for somebody who asks for `wanted`, which may be NULL: `ca`
 * serves `ca-ES` too. */
bool language_serves(Arena *arena, const char *language, const char *wanted);

/* What the `texts` of the translation in use give for this phrase, else the phrase itself. */
const char *project_translate(const Project *project, const char *phrase);

#endif
