#include "tools/cli/command.h"

static ExitCode run(Arguments *arguments) {
    return arguments_refuse(arguments, "this command is not finished");
}

const Command command_share = {.name = "share",
                               .operands = "",
                               .summary = "Not finished",
                               .description = "Not finished.",
                               .examples = "",
                               .run = run};
