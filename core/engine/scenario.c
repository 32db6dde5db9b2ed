#include "core/engine/scenario.h"

#include "core/cards/seating.h"
#include "core/engine/moves.h"
#include "core/engine/vm/machine.h"
#include "core/lang/compile.h"

#include <string.h>

enum { SCENARIO_SEED = 1, MOVES_SHOWN = 6, TESTS_SHOWN = 3 };

typedef struct ScenarioRun {
    Arena *arena;
    const Scenario *test;
    Diagnostics *diagnostics;
    Machine machine;
    MoveList *moves;
} ScenarioRun;

static List *queue_of(const Machine *machine) {
    return heap_list(machine, machine->registers[machine->bytecode->answers]);
}

/* Its first item is its number among the answers given; the arguments follow. */
static const List *next_answer(const Machine *machine) {
    return heap_list(machine, queue_of(machine)->items[0]);
}

static const Answer *source_of(const Machine *machine) {
    return &machine->bytecode->answers_given.items[next_answer(machine)->items[0]];
}

static bool argument_is(ScenarioRun *run, size_t argument, const Pick *pick) {
    Machine *machine = &run->machine;
    const Type *given = source_of(machine)->types[argument];
    if (!type_is_blank(given) && !type_is_blank(pick->type) &&
        (given->kind != pick->type->kind || !type_join(run->arena, given, pick->type)))
        return false;
    machine->work = 0;
    return values_equal(machine, next_answer(machine)->items[argument + 1],
                        machine->registers[pick->picked], pick->kind, true);
}

static bool answer_is(ScenarioRun *run, Move move) {
    Machine *machine = &run->machine;
    const Branch *branch = &machine->bytecode->branches.items[move.branch];
    const Action *action = &machine->game->program->actions.items[branch->action];
    size_t arguments = next_answer(machine)->length - 1, first_pick = action->choice != NULL;
    int64_t first = next_answer(machine)->items[1];
    if (!action->choice && !branch->picks.count)
        return arguments == 1 && first == VALUE_NONE;
    if (action->choice && (source_of(machine)->types[0]->kind != TYPE_TEXT ||
                           first != (int64_t)names_find(machine->bytecode->texts, action->name)))
        return false;
    if (arguments != first_pick + branch->picks.count || !picks_load(machine, move))
        return false;
    for (size_t i = 0; i < branch->picks.count; i++)
        if (!argument_is(run, first_pick + i, &branch->picks.items[i]))
            return false;
    return true;
}

/* Says who is asked, and what they could answer. */
static void explain_question(ScenarioRun *run, Diagnostic *fault, const char *cure) {
    Game *game = run->machine.game;
    diag_note(fault, game_question_span(game), "player %d is asked here", game->actor + 1);
    Buffer offered = {.arena = run->arena};
    for (size_t i = 0; i < run->moves->count && i < MOVES_SHOWN; i++) {
        const char *text =
            game_move_text(run->machine.runner, game, VIEW_EVERYTHING, run->moves->items[i]);
        buffer_printf(&offered, "%s%s", i ? "; " : "", text ? text : "…");
    }
    if (run->moves->count > MOVES_SHOWN)
        buffer_printf(&offered, "; and %zu more", run->moves->count - MOVES_SHOWN);
    diag_help(fault, "%s. The moves are: %s", cure, buffer_text(&offered));
}

/* False after reporting a missing or illegal answer. */
static bool play_answer(ScenarioRun *run) {
    Machine *machine = &run->machine;
    const Scenario *test = run->test;
    if (!game_list_moves(machine->runner, machine->game, run->moves))
        return true;
    if (!queue_of(machine)->length) {
        explain_question(run,
                         diag_report(run->diagnostics, &code_bad_answer, test->span,
                                     "the test \"%s\" has no answer for move %u", test->name,
                                     machine->game->moves + 1),
                         "queue it with `answer(…)` before the line that asks");
        return false;
    }
    for (size_t i = 0; i < run->moves->count; i++) {
        if (!answer_is(run, run->moves->items[i]))
            continue;
        List *queue = queue_of(machine);
        memmove(queue->items, queue->items + 1, --queue->length * sizeof(int64_t));
        game_play(machine->runner, machine->game, run->moves->items[i]);
        return true;
    }
    explain_question(run,
                     diag_report(run->diagnostics, &code_bad_answer, source_of(machine)->span,
                                 "this answer is not a legal move, in the test \"%s\"", test->name),
                     "give the action's name and all its picks, or for `choose` just the element. "
                     "A card is written `card_named(\"its-id\")`");
    return false;
}

static bool judge_end(ScenarioRun *run) {
    const Machine *machine = &run->machine;
    const Scenario *test = run->test;
    if (machine->game->status != GAME_OVER) {
        const Fault *fault = &machine->runner->fault;
        Diagnostic *diagnostic = fault_report(
            fault, run->diagnostics, arena_printf(run->arena, "in the test \"%s\"", test->name));
        Span body = test->body->code.span;
        if (fault->span.source != body.source || fault->span.start < body.start ||
            fault->span.start > body.end)
            diag_note(diagnostic, test->span, "the test is here");
        return false;
    }
    if (queue_of(machine)->length) {
        diag_help(diag_report(run->diagnostics, &code_bad_answer, source_of(machine)->span,
                              "this answer is left over, in the test \"%s\"", test->name),
                  "nobody was asked for it: take it out, or call the rule that asks");
        return false;
    }
    if (!machine->registers[machine->bytecode->last_line])
        diag_help(diag_report(run->diagnostics, &code_test_cut_short, test->span,
                              "the game stops before the last line of the test \"%s\"", test->name),
                  "test the steps before `stop()` on their own");
    return true;
}

static bool play_scenario(ScenarioRun *run) {
    Game *game = run->machine.game;
    const Program *program = game->program;
    Seating seating = run->test->seating;
    game_start_seated(game, SCENARIO_SEED, 0,
                      seating.seats ? seating
                                    : seating_of_game(program->variant, program->players, 1));
    game_run(run->machine.runner, game);
    if (game->status == GAME_ASKING)
        run->moves = move_list_new(run->arena);
    while (game->status == GAME_ASKING)
        if (!play_answer(run))
            return false;
    return judge_end(run);
}

static bool run_once(const Variant *variant, const Scenario *test, Diagnostics *diagnostics,
                     uint64_t *steps) {
    Arena *arena = arena_new();
    Setup setup = {.players = test->players, .settings = test->options, .test = test};
    const Program *program = program_compile(arena, variant, &setup, diagnostics);
    bool passed = false;
    if (program) {
        Runner *runner = runner_new(arena, program);
        ScenarioRun run = {arena, test, diagnostics,
                           machine_for(runner, game_new(arena, program, false)), NULL};
        passed = play_scenario(&run);
        *steps += runner->steps_spent + program->code_size + program->deck_work;
    }
    arena_free(arena);
    return passed;
}

static bool names_what_is_gone(const Diagnostics *found) {
    VECTOR_EACH (diagnostic, found->list) {
        const Code *code = (*diagnostic)->code;
        if (code == &code_unknown_name || code == &code_impossible_value ||
            code == &code_wrong_arguments || code == &code_card_missing)
            return true;
    }
    return false;
}

/* One note for the variant, which points at each test. */
static void note_skipped(const Variant *variant, const Scenario *test, Diagnostics *diagnostics) {
    Diagnostic *note = diag_help(
        diag_report(diagnostics, &code_test_skipped, variant->span,
                    "inherited tests that use what `%s` takes away are skipped", variant->name),
        "nothing needs doing; `name: remove` under `tests` drops one for good");
    VECTOR_EACH (diagnostic, diagnostics->list)
        if ((*diagnostic)->code == &code_test_skipped &&
            (*diagnostic)->span.source == variant->span.source)
            note = *diagnostic;
    if (note && note->notes.count < TESTS_SHOWN)
        diag_note(note, test->span, "this one");
}

bool scenario_run(const Variant *variant, const Scenario *test, Diagnostics *diagnostics,
                  uint64_t *steps) {
    if (!test->inherited)
        return run_once(variant, test, diagnostics, steps);
    Diagnostics found = {.arena = arena_new()};
    bool passed = run_once(variant, test, &found, steps),
         applies = passed || !names_what_is_gone(&found);
    arena_free(found.arena);
    if (!applies)
        note_skipped(variant, test, diagnostics);
    return passed || !applies || run_once(variant, test, diagnostics, steps);
}
