#include "core/engine/faction_rules.h"

#include "core/bytecode/codes.h"
#include "core/engine/game.h"
#include "core/engine/vm/machine.h"
#include "core/lang/compile.h"

typedef struct ListCheck {
    Arena *arena;
    Runner *runner;
    Game *game;
    size_t faction, rule;
} ListCheck;

typedef enum ListVerdict { LIST_PASSES, LIST_BREAKS, RULE_FAILS } ListVerdict;

/* About the first `length` cards of the list. Every seat has the faction, so that `me` does. */
static ListVerdict judge(const ListCheck *check, size_t length) {
    const Program *program = check->game->program;
    Seating seating = {.seats = program->players};
    for (int seat = 0; seat < program->players; seat++)
        seating.factions[seat] = (uint8_t)check->faction;
    game_start_seated(check->game, 1, 0, seating);
    Machine machine = machine_for(check->runner, check->game);
    if (!heap_reserve(&machine, LIST_HEADER_WORDS + length))
        return RULE_FAILS;
    int64_t handle = heap_take(&machine, length, KIND_CARD, false);
    List *cards = heap_list(&machine, handle);
    for (; cards->length < length; cards->length++)
        cards->items[cards->length] = (int64_t)(program->opening_count + cards->length);
    machine.registers[machine.bytecode->listed] = handle;
    if (!machine_run(&machine, machine.bytecode->faction_rules_at.items[check->rule]))
        return RULE_FAILS;
    return machine.registers[machine.bytecode->result] ? LIST_PASSES : LIST_BREAKS;
}

/* Where a rule only forbids, the line from which on it is broken; else NULL. */
static const Listed *line_to_blame(const ListCheck *check, const Faction *faction) {
    if (judge(check, 0) != LIST_PASSES)
        return NULL;
    const Listed *blamed = NULL;
    size_t length = 0;
    VECTOR_EACH (line, faction->cards) {
        if (judge(check, length += line->count) == LIST_PASSES)
            blamed = NULL;
        else if (!blamed)
            blamed = line;
    }
    return blamed;
}

static void check_list(const ListCheck *check, Diagnostics *diagnostics) {
    const Program *program = check->game->program;
    const Deck *deck = program->variant->deck;
    const Faction *faction = &deck->factions.items[check->faction];
    const Named *rule = &program->variant->faction_rules.items[check->rule];
    size_t length = program->brought[check->faction * (size_t)program->players].count;
    ListVerdict verdict = judge(check, length);
    if (verdict == RULE_FAILS)
        fault_report(&check->runner->fault, diagnostics,
                     arena_printf(check->arena, "for the list of `%s`", faction->name));
    if (verdict != LIST_BREAKS)
        return;
    const Listed *line = line_to_blame(check, faction);
    Diagnostic *fault =
        line ? diag_report(diagnostics, &code_faction_rule_broken, line->span,
                           "with `%s`, the list of `%s` breaks the rule \"%s\"",
                           deck_card_name(deck, &deck->cards.items[line->card]), faction->name,
                           rule->name)
             : diag_report(
                   diagnostics, &code_faction_rule_broken,
                   faction->cards.count ? faction->cards.items[faction->cards.count - 1].span
                                        : faction->span,
                   "the list of `%s`, which ends here with %zu card%s, breaks the rule \"%s\"",
                   faction->name, length, length == 1 ? "" : "s", rule->name);
    diag_note(fault, rule->definition->code.span, "this is false for it");
    diag_help(fault, "change the list, or else the rule");
}

void faction_rules_check(const Variant *variant, Diagnostics *diagnostics) {
    if (!variant->faction_rules.count || !variant->deck->factions.count)
        return;
    Arena *arena = arena_new();
    Setup setup = {.players = variant->min_players, .faction_rules = true};
    const Program *program = program_compile(arena, variant, &setup, diagnostics);
    if (program) {
        ListCheck check = {arena, runner_new(arena, program), game_new(arena, program, false), 0,
                           0};
        for (; check.faction < program->variant->deck->factions.count; check.faction++)
            for (check.rule = 0; check.rule < variant->faction_rules.count; check.rule++)
                check_list(&check, diagnostics);
    }
    arena_free(arena);
}
