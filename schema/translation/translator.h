/* What the files of schema/translation share while a translation is read. */
#ifndef SCHEMA_TRANSLATION_TRANSLATOR_H
#define SCHEMA_TRANSLATION_TRANSLATOR_H

#include "schema/box/box_draft.h"

typedef struct DraftedCard {
    DeckDraft *draft;
    size_t card;
    size_t next; /* the next with its id, or NOT_FOUND: cards of one `each` may share it */
} DraftedCard;

typedef struct Translator {
    BoxDraft *box;
    Loader *loader;
    Names languages;
    const char *wanted; /* NULL for the files' own language */
    bool active;        /* whether the translation being read is into it */
    size_t layer;       /* that states it; NOT_FOUND for a deck */

    /* What it may speak of: a deck's translation of that deck, and a variant's of all parts. */
    const PartDraft *parts, *end;
    Names field_names, lookup_names, ids;
    VECTOR(size_t) first_with_id;
    VECTOR(DraftedCard) places;
    Names *lookup_keys; /* for each table of each of the parts, filled when first needed */
} Translator;

/* Sets what the next translations speak of. A deck's own know its cards by the ids that it has
 * `alone`. */
void translator_look_at(Translator *translator, const PartDraft *parts, size_t count, bool alone);

/* Reports that there is no `what` of this name to translate. */
void translator_report_unknown(const Translator *translator, const Snippet *name, const char *what,
                               const Names *known);

/* Each takes the value of that key of a translation. */
void translate_labels(const Translator *translator, const YamlNode *labels);
void translate_lookups(const Translator *translator, const YamlNode *tables);
void translate_keywords(const Translator *translator, const YamlNode *keywords);
void translate_cards(const Translator *translator, const YamlNode *cards);

/* One text of one card, stated under `key`. False if `field` is no field that can be translated. */
bool translate_text(const Translator *translator, const DraftedCard *place, const Snippet *field,
                    const YamlNode *text);

#endif
