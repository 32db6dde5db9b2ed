/* The prompt at which a person picks a move, or asks for something else. */
#ifndef TOOLS_PLAY_PROMPT_H
#define TOOLS_PLAY_PROMPT_H

#include "tools/play/menu.h"

typedef enum Reply { REPLY_NONE, REPLY_MOVE, REPLY_UNDO, REPLY_QUIT } Reply;

typedef struct Prompt {
    Session *session;
    Menu *menu;
    size_t move_count;
    bool sorted;   /* hands are shown in deck order */
    size_t chosen; /* the move that Enter would play, or NOT_FOUND; after REPLY_MOVE, the move */
} Prompt;

/* Shows the table and the moves, and reads lines until one settles something. The end of input is
 * REPLY_QUIT, and so is a game that has failed. */
Reply prompt_ask(Prompt *prompt);

/* Clears the screen, and waits until the seat's person is there. False to quit. */
bool prompt_hand_over(int seat);

#endif
