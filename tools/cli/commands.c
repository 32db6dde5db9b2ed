/* The table of commands. */
#include "tools/cli/command.h"

#include <string.h>

#define EACH_COMMAND(DO)                                                                           \
    DO(new)                                                                                        \
    DO(check)                                                                                      \
    DO(watch)                                                                                      \
    DO(cards)                                                                                      \
    DO(pull)                                                                                       \
    DO(sim)                                                                                        \
    DO(balance)                                                                                    \
    DO(compare)                                                                                    \
    DO(tune)                                                                                       \
    DO(train)                                                                                      \
    DO(merge)                                                                                      \
    DO(play)                                                                                       \
    DO(replay)                                                                                     \
    DO(share)                                                                                      \
    DO(playtests)                                                                                  \
    DO(render)                                                                                     \
    DO(rulebook)                                                                                   \
    DO(schema)                                                                                     \
    DO(explain)

#define DECLARE(name) extern const Command command_##name;
#define ADDRESS(name) &command_##name,

EACH_COMMAND(DECLARE)

const Command *const *commands(void) {
    static const Command *const all[] = {EACH_COMMAND(ADDRESS) NULL};
    return all;
}

const Command *command_find(const char *name) {
    const Command *const *command = commands();
    while (*command && strcmp((*command)->name, name) != 0)
        command++;
    return *command;
}

const Flag *command_flag(const Command *command, size_t index) {
    for (size_t table = 0; table < MAX_FLAG_TABLES; table++)
        for (const Flag *flag = command->flags[table]; flag && flag->name; flag++)
            if (index-- == 0)
                return flag;
    return NULL;
}
