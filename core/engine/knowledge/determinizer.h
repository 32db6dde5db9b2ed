/* Deals faces to the tokens that one seat is unsure of, so that every deal which agrees with its
 * knowledge is about as likely as any other. It never reads a true face, and takes tokens in the
 * order in which they lie, so their numbers tell it nothing. */
#ifndef CORE_ENGINE_KNOWLEDGE_DETERMINIZER_H
#define CORE_ENGINE_KNOWLEDGE_DETERMINIZER_H

#include "core/engine/game.h"

typedef struct Dealer Dealer;

Dealer *dealer_new(Arena *arena, const Program *program);

/* Takes in what the seat knows of a tracking game. */
void dealer_prepare(Dealer *dealer, const Game *game, int seat);

/* Whether the token is among those that are dealt to. */
bool dealer_deals_to(const Dealer *dealer, Token token);

/* Writes a face for every token. */
void dealer_deal(Dealer *dealer, Random *random, uint16_t *faces);

#endif
