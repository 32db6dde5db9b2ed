/* A game as a table needs it, wherever it comes from: the designer's files in the program, or the
 * models that `share` has packed in a browser. */
#ifndef CORE_TABLE_EDITION_H
#define CORE_TABLE_EDITION_H

#include "core/bots/bot.h"

/* How one card looks. A picture's name tells the host which to give the page. */
typedef struct CardLook {
    const char *front, *back; /* NULL where nothing is printed */
    const char *shape;        /* `rectangle`, `round`, or `hex` */
    /* Of the picture, in tenths of a millimetre. */
    int width, height, corner;
} CardLook;

/* A part of the rulebook, with its holes still to fill. Blank lines part its paragraphs. */
typedef struct ProseSection {
    const char *title;
    Snippet text, condition; /* the condition may have no text */
    bool ruling;
    bool replaces_scoring;
} ProseSection;

/* The game in one language, for one player count and one set of options. */
typedef struct Edition {
    const Variant *variant; /* for which `variant_for` has nothing left to do */
    const CardLook *looks;  /* by card of its deck */
    VECTOR(ProseSection) rulebook;
    const char *language; /* or NULL if the files do not say */
} Edition;

typedef struct GameSource {
    const char *name;        /* the variant's file or library name, for records */
    const char *fingerprint; /* of its rules and cards, in any language and with any settings */
    Texts languages;         /* all that it can be played in; none if the files do not say */
    bool cards_fixed;        /* options that the cards read keep the value that they have */
    const char *expert;      /* the name of the trained bot that it has for some setup, or NULL */

    /* Fills in the edition, which must last as long as `arena`. `language` may be NULL. Gives NULL,
     * or what is wrong in words that a player may read. */
    const char *(*edition)(const struct GameSource *source, Arena *arena, const char *language,
                           int players, const Settings *settings, Edition *edition);
    /* Gives an `expert` what it has learnt of this program, without training. False if nothing is
     * at hand, and then `search` plays. May be NULL. */
    bool (*equip)(const struct GameSource *source, Arena *arena, const Program *program,
                  const Settings *settings, Limits limits, Bot *bot);
} GameSource;

#endif
