/* Commands that are there to be pasted into a shell, and whose words come from files. */
#ifndef CORE_BASE_SHELL_H
#define CORE_BASE_SHELL_H

#include "core/base/buffer.h"

/* Adds a space and the word, in quotes if it needs them. */
void shell_add_word(Buffer *command, const char *word);

#endif
