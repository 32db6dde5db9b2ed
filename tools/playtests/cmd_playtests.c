#include "tools/cli/command.h"

static ExitCode run(Arguments *arguments) {
    return arguments_refuse(arguments, "this command is not finished");
}

const Command command_playtests = {.name = "playtests",
                                   .operands = "",
                                   .summary = "Not finished",
                                   .description = "Not finished.",
                                   .examples = "",
                                   .run = run};
