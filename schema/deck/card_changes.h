/* A variant's `cards` key: what a house rule adds to the deck, removes from it and changes. */
#ifndef SCHEMA_DECK_CARD_CHANGES_H
#define SCHEMA_DECK_CARD_CHANGES_H

#include "schema/deck/draft.h"
#include "schema/files/loader.h"
#include "schema/model/project_yaml.h"

extern const Key card_changes_keys[], card_change_keys[];

/* The changes of one layer. */
typedef struct CardChanges {
    const YamlNode *keys;
    CardEntries added;
    VECTOR(const YamlNode *) changes; /* each with `where` and `set` */
} CardChanges;

/* Reads every layer's changes, and declares their fields. Gives one for each layer. */
CardChanges *card_changes_read(DeckDraft *draft, const Project *project);

/* Notes the fields that they speak of. */
void card_changes_survey(DeckDraft *draft, const Project *project, const CardChanges *all);

void card_changes_apply(DeckDraft *draft, const Project *project, const CardChanges *all);

/* Then the loader's settings of single cards, each as a change of its own. */
void card_changes_apply_settings(DeckDraft *draft, const Project *project);

#endif
