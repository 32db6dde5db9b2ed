#include "core/engine/knowledge/knowledge.h"
#include "core/engine/vm/machine.h"

#include <string.h>

/* Gives where a part of this size starts, and moves `end` past it. */
static uint32_t place_part(size_t *end, size_t size) {
    size_t start = *end;
    *end += (size + sizeof(int64_t) - 1) & ~(sizeof(int64_t) - 1);
    return (uint32_t)start;
}

Game *game_new(Arena *arena, const Program *program, bool knowledge) {
    const Bytecode *bytecode = program->bytecode;
    size_t end = sizeof(Game) + bytecode->registers.count * sizeof(int64_t),
           row = program->card_count * sizeof(Slot);
    Game layout = {.program = program, .heap_size = (uint32_t)bytecode->heap_words + 1};
    layout.lengths_at = place_part(&end, program->zones.count * sizeof(uint16_t));
    layout.identities_at = place_part(&end, row);
    layout.places_at = place_part(&end, row);
    layout.cards_at = place_part(&end, program->zones.count * row);
    layout.knowledge_at = place_part(&end, knowledge ? knowledge_size(program) : 0);
    layout.heap_at = place_part(&end, layout.heap_size * sizeof(int64_t));
    layout.can_track = knowledge;
    Game *game = arena_alloc(arena, end);
    *game = layout;
    return game;
}

void game_start(Game *game, uint64_t seed, uint64_t number) {
    const Program *program = game->program;
    game->status = GAME_READY;
    game->actor = 0;
    game->simultaneous = false;
    game->tracking = game->can_track;
    game->moves = game->question = 0;
    game->chance = random_stream(seed, number, STREAM_CARDS);
    game->heap_used = game->heap_due = 1;
    memcpy(game->registers, program->bytecode->registers.items,
           program->bytecode->registers.count * sizeof(int64_t));
    memset(game_lengths(game), 0, game->cards_at - game->lengths_at);
    if (program->zones.count)
        game_lengths(game)[0] = (uint16_t)program->card_count;
    Slot *cards = game_cards(game, 0);
    CardId *identities = game_identities(game);
    for (size_t slot = 0; slot < program->card_count; slot++)
        cards[slot] = identities[slot] = (Slot)slot;
    if (game->tracking)
        knowledge_gathered(game, 0);
}

void game_copy(Game *to, const Game *from) {
    memcpy(to, from, from->tracking ? from->heap_at : from->knowledge_at);
    if (from->heap_used > 1)
        memcpy(game_part(to, to->heap_at), game_part(from, from->heap_at),
               from->heap_used * sizeof(int64_t));
}

Runner *runner_new(Arena *arena, const Program *program) {
    const Bytecode *bytecode = program->bytecode;
    Runner *runner = ARENA_NEW(arena, Runner);
    *runner = (Runner){.program = program,
                       .max_moves = DEFAULT_MAX_MOVES,
                       .max_steps = DEFAULT_MAX_STEPS,
                       .viewer = VIEW_EVERYTHING};
    runner->action_uses = ARENA_ARRAY(arena, uint64_t, program->actions.count);
    Scratch *scratch = runner->scratch = ARENA_NEW(arena, Scratch);
    scratch->spare_heap = ARENA_ARRAY(arena, int64_t, bytecode->heap_words + 1);
    scratch->drawn_capacity =
        bytecode->questions.count ? bytecode->heap_words + bytecode->registers.count : 0;
    scratch->drawn_words = ARENA_ARRAY(arena, int64_t, scratch->drawn_capacity);
    return runner;
}

Status game_run(Runner *runner, Game *game) {
    Machine machine = machine_for(runner, game);
    if (game->status == GAME_READY)
        machine_run(&machine, 0);
    return game->status;
}
