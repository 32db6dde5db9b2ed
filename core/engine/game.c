#include "core/engine/game.h"

#include "core/cards/seating.h"
#include "core/engine/knowledge/knowledge.h"
#include "core/engine/position/opening.h"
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
           row = program->slot_count * sizeof(Slot);
    Game layout = {.program = program, .heap_size = (uint32_t)bytecode->heap_words + 1};
    layout.lengths_at = place_part(&end, program->zones.count * sizeof(uint16_t));
    layout.identities_at = place_part(&end, row);
    layout.places_at = place_part(&end, row);
    bool fixed = program_has_fixed_cards(program);
    layout.serials_at = fixed ? layout.identities_at : place_part(&end, row);
    layout.copies_at = fixed ? 0 : place_part(&end, row);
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
    game_start_seated(game, seed, number,
                      program->brought ? seating_of_game(program->variant, program->players, number)
                                       : (Seating){0});
}

void game_start_seated(Game *game, uint64_t seed, uint64_t number, Seating seating) {
    const Program *program = game->program;
    game->seating = seating;
    game->status = GAME_READY;
    game->actor = 0;
    game->simultaneous = false;
    game->tracking = game->can_track;
    game->moves = game->question = 0;
    game->chance = random_stream(seed, number, STREAM_CARDS);
    game->heap_used = game->heap_due = 1;
    memcpy(game->registers, program->bytecode->registers.items,
           program->bytecode->registers.count * sizeof(int64_t));
    opening_lay_out(game);
    if (game->tracking)
        knowledge_gathered(game);
}

/* Every zone has room for all the cards. Past this size, it pays to copy only what each holds. */
enum { SPARSE_ZONE_BYTES = 4096 };

void game_copy_untracked(Game *to, const Game *from) {
    bool sparse = from->knowledge_at - from->cards_at > SPARSE_ZONE_BYTES;
    memcpy(to, from, sparse ? from->cards_at : from->knowledge_at);
    for (size_t zone = 0; sparse && zone < from->program->zones.count; zone++)
        if (game_lengths(from)[zone])
            memcpy(game_cards(to, zone), game_cards(from, zone),
                   game_lengths(from)[zone] * sizeof(Slot));
    to->tracking = false;
    if (from->heap_used > 1)
        memcpy(game_part(to, to->heap_at), game_part(from, from->heap_at),
               from->heap_used * sizeof(int64_t));
}

void game_copy(Game *to, const Game *from) {
    game_copy_untracked(to, from);
    if ((to->tracking = from->tracking))
        memcpy(game_part(to, to->knowledge_at), game_part(from, from->knowledge_at),
               from->heap_at - from->knowledge_at);
}

Status game_run(Runner *runner, Game *game) {
    return game_run_at_random(runner, game, NULL);
}

Status game_run_at_random(Runner *runner, Game *game, Random streams[MAX_PLAYERS]) {
    Machine machine = machine_for(runner, game);
    machine.streams = streams;
    if (game->status == GAME_READY)
        machine_run(&machine, 0);
    return game->status;
}

void game_reveal(Game *game, Slot slot) {
    knowledge_revealed(game, slot, UINT32_MAX, NOT_FOUND);
}

void game_conceal(Game *game, int seat, Slot slot) {
    knowledge_lose_in_hand(game, seat, slot);
}

bool game_remembered_alike(const Game *game, int seat, int other) {
    size_t bytes = bitset_words(game->program) * sizeof(uint64_t);
    for (size_t slot = 0; slot < game->program->slot_count; slot++)
        if (memcmp(knowledge_serials(game, seat, (Slot)slot),
                   knowledge_serials(game, other, (Slot)slot), bytes) != 0)
            return false;
    return true;
}

const char *game_state_text(Runner *runner, Game *game, int viewer, size_t state,
                            size_t seat_or_slot) {
    const StateHome *home = &game->program->bytecode->state.items[state];
    bool shared = game->program->variant->state.items[state].scope == STATE_GAME;
    Machine machine = machine_for(runner, game);
    return text_of_value(&machine, game->registers[home->first + (shared ? 0 : seat_or_slot)],
                         home->type, viewer);
}
