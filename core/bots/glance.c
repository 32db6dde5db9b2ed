#include "core/bots/glance.h"

#include "core/engine/knowledge.h"

#include <string.h>

enum { MOVES_GLANCED_AT = 16 };

struct Glance {
    Game *trial;
    /* Faces with backs alike form a run in `hidden`. By face: where its run starts. */
    uint16_t *run_of;
    uint16_t *run_length; /* by a run's start */
    Token *hidden;
    uint16_t *guess; /* by token: a face */
};

Glance *glance_new(Arena *arena, const Program *program) {
    size_t cards = program->card_count;
    Glance *glance = ARENA_NEW(arena, Glance);
    glance->trial = game_new(arena, program, true);
    glance->run_of = ARENA_ARRAY(arena, uint16_t, cards);
    glance->run_length = ARENA_ARRAY(arena, uint16_t, cards);
    glance->hidden = ARENA_ARRAY(arena, Token, cards);
    glance->guess = ARENA_ARRAY(arena, uint16_t, cards);
    bool placed[MAX_GAME_CARDS] = {0};
    for (size_t face = 0, end = 0; face < cards; face++) {
        size_t start = end;
        for (size_t other = face, last = placed[face] ? 0 : cards; other < last; other++) {
            if (!placed[other] && backs_alike(program, face, other)) {
                placed[other] = true;
                glance->run_of[other] = (uint16_t)start;
                end++;
            }
        }
    }
    return glance;
}

/* Adds a token to its run, and trades its face with any in the run: a shuffle, one card at a time.
 */
static void mix_in(Glance *glance, Token token, Random *random) {
    uint16_t face = glance->guess[token], start = glance->run_of[face];
    size_t length = ++glance->run_length[start];
    glance->hidden[start + length - 1] = token;
    Token other = glance->hidden[start + random_below(random, length)];
    glance->guess[token] = glance->guess[other];
    glance->guess[other] = face;
}

/* Shuffles the faces that the actor does not see, among cards with the same back. The bot itself
 * keeps what it knew when it began to think. */
static void make_guess(Glance *glance, const Thought *thought, const Game *game, Random *random) {
    const Program *program = game->program;
    memcpy(glance->guess, game_faces(game), program->card_count * sizeof *glance->guess);
    memset(glance->run_length, 0, program->card_count * sizeof *glance->run_length);
    for (size_t zone = 0; zone < program->zones.count; zone++) {
        if (zone_shows_faces(&program->zones.items[zone], game->actor))
            continue;
        for (size_t i = 0; i < game_lengths(game)[zone]; i++) {
            Token token = game_cards(game, zone)[i];
            if (game->actor != thought->seat || sampler_unsure_of(thought->sampler, token))
                mix_in(glance, token, random);
        }
    }
}

size_t glance_choose(Glance *glance, Thought *thought, const Game *game, const MoveList *moves,
                     Random *random) {
    /* The last of several who choose at once would see the others' answers take effect. */
    if (moves->count == 1 || game->simultaneous)
        return random_below(random, moves->count);
    const Program *program = game->program;
    Game *trial = glance->trial;
    Random chance = {random_next(random)};
    make_guess(glance, thought, game, random);
    size_t wanted = (size_t)MOVES_GLANCED_AT;
    Best best = {0};
    for (size_t i = 0; i < moves->count && wanted; i++) {
        if (wanted < moves->count - i && random_below(random, moves->count - i) >= wanted)
            continue;
        wanted--;
        Worth worths[MAX_PLAYERS];
        game_copy(trial, game);
        trial->chance = chance;
        memcpy(game_faces(trial), glance->guess, program->card_count * sizeof *glance->guess);
        thought_play(thought, trial, moves->items[i]);
        if (goal_judge(thought->runner, trial, worths))
            best_offer(&best, random, i, goal_value(program->variant, worths[game->actor]));
    }
    return best.index;
}
