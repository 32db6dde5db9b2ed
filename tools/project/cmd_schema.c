/* `deckwright schema`: the JSON Schema that lets an editor complete and check a file. */
#include "schema/json_schema.h"
#include "tools/cli/command.h"

#include <string.h>

static ExitCode run(Arguments *arguments) {
    const char *kind = arguments_operand(arguments, 0);
    bool deck = strcmp(kind, "deck") == 0;
    if (!deck && strcmp(kind, "variant") != 0)
        return arguments_refuse(
            arguments, "there is a schema for `deck` and one for `variant`, not `%s`", kind);
    json_schema_print(stdout, deck ? FILE_DECK : FILE_VARIANT);
    return EXIT_FINE;
}

const Command command_schema = {
    .name = "schema",
    .operands = "deck|variant",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Write the JSON Schema of deck or variant files, for an editor",
    .description = "With a schema, an editor completes keys, explains them and marks slips as you "
                   "type. Save it in the project, and start each file with a line such as "
                   "`# yaml-language-server: $schema=deck.schema.json`.",
    .examples = "Save the schema for decks\n"
                "deckwright schema deck > deck.schema.json\n",
    .run = run,
};
