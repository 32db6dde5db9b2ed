/* What a move implies about hidden cards, by the rules alone: a player who did not follow suit has
 * none, and a secret card is what the rules have truthfully said of it.
 *
 * The move is played again with other cards supposed in place of a group that the seat cannot see.
 * A card is ruled out for the group if supposing it makes the move illegal, or makes the table look
 * different afterwards. So this finds what holds of every card in a group, and not "at least one
 * is an ace" or "they add up to ten". What is supposed comes from the seat's knowledge alone. */
#ifndef CORE_ENGINE_INFERENCE_H
#define CORE_ENGINE_INFERENCE_H

#include "core/engine/moves.h"

/* Groups of cards to reason about. Bit n is for each zone that entry n of the variant's `zones`
 * makes (of a stack, its top card), and the last bit for the cards that the move picks. */
typedef uint64_t ClueSet;
#define EVERY_CLUE UINT64_MAX

typedef struct Deduction {
    ClueSet narrowed;  /* where the seat has learnt something */
    ClueSet entangled; /* where what fits depends on other hidden cards, so nothing was concluded */
    ClueSet refuted;   /* where the reasoning was wrong, and so was not applied */
    uint32_t trials;   /* how often the move was played again */
} Deduction;

/* One thread's working memory for one program. */
typedef struct Inferrer Inferrer;
Inferrer *inferrer_new(Arena *arena, const Program *program);

/* Before the move is played. */
void inferrer_keep_position(Inferrer *inferrer, const Game *game);
/* After it, in a tracking game: adds to what the seat knows. Nothing is learnt from moves that are
 * made at once, or that lead to a shuffle or a roll. */
Deduction inferrer_deduce(Inferrer *inferrer, Game *game, Move move, int seat, ClueSet clues);

#endif
