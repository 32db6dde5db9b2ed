/* All of a position but its cards, as a row of numbers that does not depend on where the machine
 * keeps things; for observation.c. Variables are public, but for answers that are still secret. */
#ifndef CORE_ENGINE_VARIABLES_H
#define CORE_ENGINE_VARIABLES_H

#include "core/engine/game.h"

typedef struct VariableReader VariableReader;
VariableReader *variable_reader_new(Arena *arena, const Program *program);

/* `numbers` gives for each slot the number that is to stand for it. Good until the next call. */
const int64_t *variables_read(VariableReader *reader, const Game *game, int viewer,
                              const uint16_t *numbers, size_t *count);

#endif
