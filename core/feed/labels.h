/* What things are called at a table, and what the variant's `table` key says of them. */
#ifndef CORE_FEED_LABELS_H
#define CORE_FEED_LABELS_H

#include "core/json/json_writer.h"
#include "core/record/setup.h"
#include "core/session/view.h"

/* The entry of `table` for a zone or a variable; one that says nothing if there is none. */
const Display *display_of(const Variant *variant, const char *name);

/* A name of the rules as a player reads it: translated, and with spaces. */
const char *label_of_name(Arena *arena, const Variant *variant, const char *name);
/* The same for a zone or a variable, which `table` may give a label. */
const char *label_of_display(Arena *arena, const Variant *variant, const char *name);

/* For what stands in the brackets of `piles[3]` or `sky[red]`. People count from 1. */
const char *label_of_copy(Arena *arena, const Variant *variant, const ZoneSpec *zone,
                          const char *key);

/* Its `name`, else its `title`, else its id. */
const char *label_of_card(const Deck *deck, const Card *card);

/* `Player 2`, in the variant's language. */
const char *label_of_seat(Arena *arena, const Variant *variant, int seat);

/* Writes the `Badge`s of the game, of a seat or of a slot, without the brackets around them. A
 * card has one only for what has changed. `setup` may be NULL. */
void badges_write(JsonWriter *out, Arena *arena, const View *view, const GameSetup *setup,
                  StateScope scope, size_t seat_or_slot);
void badge_write(JsonWriter *out, const char *label, const char *value);

#endif
