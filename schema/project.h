/* The way in: a path or a library name goes in, and a checked deck or variant comes out, with all
 * that it extends, its tables, its `cards` changes and its translation applied. */
#ifndef SCHEMA_PROJECT_H
#define SCHEMA_PROJECT_H

#include "schema/files/loader.h"
#include "schema/yaml/yaml.h"

typedef enum FileKind { FILE_FOREIGN, FILE_DECK, FILE_TABLE, FILE_VARIANT } FileKind;

/* A part of `rulebook`. */
typedef struct Section {
    const char *name;  /* its key, the same in every language */
    const char *title; /* in the project's language */
    Span span;
    Snippet text;      /* prose with {holes}, in the project's language */
    Snippet condition; /* `if`, a formula over the options; or no text */
    bool ruling;       /* it settles what the game's own rules leave open */
    size_t layer;      /* the file that last stated it */
} Section;

/* One file of a variant. */
typedef struct Layer {
    const char *path;
    const char *name, *about; /* as this file states them, or NULL */
    FileSet sees;             /* itself and all that it extends; bit n is layer n */
    Span extended_at;         /* where `extends` first names it; no place for the last layer */
    const YamlNode *root;
} Layer;

typedef struct Project {
    FileKind kind;
    const char *path;       /* of the file itself, also when it was found by name */
    const Deck *deck;       /* for a variant, with its changes made */
    const Variant *variant; /* NULL for a deck or a table */
    bool faulty;            /* errors were reported: only with `keep_going` */

    const char *deck_path, *deck_folder;
    /* The deck file's keys, for the layout to read, with fixed texts translated. An empty map for
     * a bare table. */
    const YamlNode *deck_root;

    /* In the order applied: the first is the game itself, and the last the file that was asked
     * for. Load the first to see what house rules change. */
    VECTOR(Layer) layers;
    VECTOR(Section) rulebook;
    VECTOR(Snippet) removals; /* the key of each entry that a house rule has removed */

    const char *language;           /* the one in use, or NULL if the files do not say */
    VECTOR(const char *) languages; /* those that there are translations into */
    Names phrases;                  /* see project_translate */
    VECTOR(Snippet) translations;   /* one for each phrase */
} Project;

/* `name` is a file, a game's folder, or a name in the library (`ouch`, `ouch/kids`). NULL after
 * reporting errors. */
const Project *project_load(Loader *loader, const char *name);

/* The same, for commands that play: anything but a variant is an error. */
const Project *project_load_variant(Loader *loader, const char *name);

/* What a file found in a folder is, from its name and top-level keys, even if its YAML is broken.
 * Reports nothing. Other tools' files, and translation files, are FILE_FOREIGN. */
FileKind project_file_kind(const char *path);

/* Tells which file of a chain is at fault. An error from `first` on that lies in an inherited file
 * gets a note at the `remove` that took its subject away, or else at the `extends` that brought the
 * file in. For what the compiler finds; errors of loading have their notes already. */
void project_blame(const Project *project, Diagnostics *diagnostics, size_t first);

/* What the `texts` of the translation in use give for this phrase, else the phrase itself. */
const char *project_translate(const Project *project, const char *phrase);

/* Reads `name=value`, as given to `--set`, and checks it against the variant's options. Gives
 * NULL, or what is wrong and how to mend it. */
const char *setting_parse(Arena *arena, const Variant *variant, const char *text, Setting *setting);

/* NULL if the option may have this value, or else why not. */
const char *option_refusal(Arena *arena, const Option *option, Datum value);

#endif
