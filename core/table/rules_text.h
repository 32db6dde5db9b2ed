/* The rulebook as it reads at one table: for its player count and its options. */
#ifndef CORE_TABLE_RULES_TEXT_H
#define CORE_TABLE_RULES_TEXT_H

#include "core/json/json_writer.h"
#include "core/table/edition.h"

/* Writes the `RulebookSection[]` of tools/resources/table/protocol.js. */
void rules_text_write(JsonWriter *out, Arena *arena, const Edition *edition, int players,
                      const Settings *settings);

#endif
