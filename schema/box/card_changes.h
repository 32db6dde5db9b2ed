/* A variant's `cards` key: what a house rule adds to the box, removes from it and changes. */
#ifndef SCHEMA_BOX_CARD_CHANGES_H
#define SCHEMA_BOX_CARD_CHANGES_H

#include "schema/box/box_draft.h"

extern const Key card_changes_keys[], card_change_keys[];

/* The changes of one layer. */
typedef struct CardChanges {
    const YamlNode *keys;
    CardEntries *added;               /* for each part */
    VECTOR(const YamlNode *) changes; /* each with `where` and `set` */
} CardChanges;

/* Reads every layer's changes, and declares their fields. Gives one for each layer. */
CardChanges *card_changes_read(BoxDraft *box);

/* Notes the fields that they speak of. */
void card_changes_survey(BoxDraft *box, const CardChanges *all);

void card_changes_apply(BoxDraft *box, const CardChanges *all);

/* Then the loader's settings of single cards, each as a change of its own. */
void card_changes_apply_settings(BoxDraft *box);

#endif
