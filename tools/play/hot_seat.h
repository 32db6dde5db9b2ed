/* A session at one terminal, which people may share. Each person is shown only their own view, and
 * the screen is cleared between people who know different things. */
#ifndef TOOLS_PLAY_HOT_SEAT_H
#define TOOLS_PLAY_HOT_SEAT_H

#include "core/session/session.h"

/* Plays until the game ends or someone quits. False if the rules made an error. */
bool hot_seat_play(Arena *arena, Session *session);

#endif
