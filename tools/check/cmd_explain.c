/* `deckwright explain`: what a diagnostic code means, or a list of them all. */
#include "core/bytecode/codes.h"
#include "core/os/codes.h"
#include "core/sim/codes.h"
#include "core/trial/codes.h"
#include "render/base/codes.h"
#include "render/rulebook/codes.h"
#include "schema/base/codes.h"
#include "tools/check/codes.h"
#include "tools/cli/command.h"
#include "tools/terminal/columns.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"

#include <glib.h>
#include <string.h>

static const struct {
    const char *topic;
    const Code *const *codes;
} tables[] = {
    {"Files, decks and variants", schema_codes},
    {"Layouts and printing", render_codes},
    {"Rulebooks", rulebook_codes},
    {"Rules and formulas", lang_codes},
    {"Trial games", trial_codes},
    {"Balance", sim_codes},
    {"Checking", check_codes},
    {"Writing files", os_codes},
};

static void list_codes(Arena *arena) {
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        printf("%s%s%s:%s\n", i ? "\n" : "", terminal_style(stdout, STYLE_BOLD), tables[i].topic,
               terminal_style(stdout, STYLE_PLAIN));
        Columns table = {.arena = arena, .indent = 2};
        for (const Code *const *code = tables[i].codes; *code; code++) {
            columns_row(&table);
            columns_cell(&table, "%s", (*code)->name);
            columns_cell(&table, "%s", severity_name((*code)->severity));
            columns_cell(&table, "%s", (*code)->summary);
        }
        columns_print(&table, stdout);
    }
}

static void explain(const Code *code) {
    printf("%s%s[%s]: %s%s\n\n", terminal_style(stdout, STYLE_BOLD), severity_name(code->severity),
           code->name, code->summary, terminal_style(stdout, STYLE_PLAIN));
    terminal_wrap(stdout, 0, code->explanation);
}

/* People paste `error[unknown-key]:` from a message. */
static const char *bare_name(Arena *arena, const char *typed) {
    const char *bracket = strchr(typed, '[');
    return bracket ? arena_strndup(arena, bracket + 1, strcspn(bracket + 1, "]")) : typed;
}

static ExitCode run_explain(Arguments *arguments) {
    Arena *arena = arguments_arena(arguments);
    if (!arguments_operand_count(arguments)) {
        list_codes(arena);
        return EXIT_FINE;
    }
    Suggestion nearest = {.typed = bare_name(arena, arguments_operand(arguments, 0))};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const Code *const *code = tables[i].codes; *code; code++) {
            if (g_ascii_strcasecmp((*code)->name, nearest.typed) == 0) {
                explain(*code);
                return EXIT_FINE;
            }
            suggestion_offer(&nearest, (*code)->name);
        }
    if (nearest.best)
        return arguments_refuse(arguments, "there is no code `%s`; did you mean `%s`?",
                                nearest.typed, nearest.best);
    return arguments_refuse(arguments, "there is no code `%s`; `deckwright explain` lists them all",
                            nearest.typed);
}

const Command command_explain = {
    .name = "explain",
    .operands = "[CODE]",
    .max_operands = 1,
    .summary = "Say what an error or a warning means, and how to mend it",
    .description = "Every diagnostic has a code, shown in brackets: `error[unknown-key]`. Codes do "
                   "not change, so scripts may match on them. Without one, all are listed.",
    .examples = "Read about one diagnostic\n"
                "deckwright explain hidden-leak\n"
                "List every code\n"
                "deckwright explain\n",
    .run = run_explain,
};
