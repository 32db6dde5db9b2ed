/* Writes moves for a screen: their words, and the things by which they can be touched. */
#ifndef CORE_FEED_QUESTION_H
#define CORE_FEED_QUESTION_H

#include "core/engine/moves.h"
#include "core/feed/card_tracker.h"
#include "core/record/setup.h"

typedef struct QuestionWriter QuestionWriter;

QuestionWriter *question_writer_new(Arena *arena, const Program *program, Limits limits,
                                    const CardTracker *tracker);

/* Writes the `question` of an update, for the actor of a game that is asking. */
void question_write(QuestionWriter *writer, const Game *game, const GameSetup *setup,
                    JsonWriter *out);

/* Writes an array of those picks of a move, about to be played, that its text tells the viewer. */
void question_write_told_picks(QuestionWriter *writer, const Game *game, int viewer, Move move,
                               JsonWriter *out);

#endif
