/* All of a position but its cards, as a row of numbers that does not depend on where the machine
 * keeps things. Variables are public, but for answers that are still secret. */
#ifndef CORE_ENGINE_VARIABLES_H
#define CORE_ENGINE_VARIABLES_H

#include "core/engine/game.h"
#include "core/engine/position/game_list.h"

typedef struct VariableReader VariableReader;
VariableReader *variable_reader_new(Arena *arena, const Program *program);

/* `numbers` gives for each slot the number that is to stand for it. Good until the next call. */
const int64_t *variables_read(VariableReader *reader, const Game *game, int viewer,
                              const uint16_t *numbers, size_t *count);

/* Of the first `state_size` registers: whether one holds a list; its value, or a hash of its list;
 * and whether two games agree in all of them. */
bool variables_holds_list(const Program *program, size_t number);
uint64_t variables_state_word(const Game *game, size_t number);
bool variables_same_state(const Game *a, const Game *b);

#endif
