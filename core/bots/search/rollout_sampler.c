#include "core/bots/search/rollout_sampler.h"

#include "core/engine/knowledge/knowledge.h"

#include <string.h>

struct Guess {
    /* Tokens with backs alike form a run in `hidden`. By face: where its run starts. */
    uint16_t *run_of;
    uint16_t *run_length; /* by a run's start */
    Token *hidden;
};

Guess *guess_new(Arena *arena, const Program *program) {
    size_t cards = program->card_count;
    Guess *guess = ARENA_NEW(arena, Guess);
    guess->run_of = ARENA_ARRAY(arena, uint16_t, cards);
    guess->run_length = ARENA_ARRAY(arena, uint16_t, cards);
    guess->hidden = ARENA_ARRAY(arena, Token, cards);
    bool placed[MAX_GAME_CARDS] = {0};
    for (size_t face = 0, end = 0; face < cards; face++) {
        size_t start = end;
        for (size_t other = face, last = placed[face] ? 0 : cards; other < last; other++) {
            if (!placed[other] && backs_alike(program, face, other)) {
                placed[other] = true;
                guess->run_of[other] = (uint16_t)start;
                end++;
            }
        }
    }
    return guess;
}

bool guess_covers(const Thought *thought, const Game *game, Token token) {
    return !zone_shows_faces(&game->program->zones.items[game_places(game)[token]], game->actor) &&
           (game->actor != thought->seat || sampler_unsure_of(thought->sampler, token));
}

/* Adds a token to its run, and trades its face with any in the run: a shuffle, card by card. */
static void mix_in(Guess *guess, uint16_t *faces, Token token, Random *random) {
    uint16_t face = faces[token], start = guess->run_of[face];
    size_t length = ++guess->run_length[start];
    guess->hidden[start + length - 1] = token;
    Token other = guess->hidden[start + random_below(random, length)];
    faces[token] = faces[other];
    faces[other] = face;
}

void guess_faces(Guess *guess, const Thought *thought, Game *game, Random *random) {
    const Program *program = game->program;
    memset(guess->run_length, 0, program->card_count * sizeof *guess->run_length);
    for (size_t zone = 0; zone < program->zones.count; zone++) {
        if (zone_shows_faces(&program->zones.items[zone], game->actor))
            continue;
        for (size_t i = 0; i < game_lengths(game)[zone]; i++)
            if (guess_covers(thought, game, game_cards(game, zone)[i]))
                mix_in(guess, game_faces(game), game_cards(game, zone)[i], random);
    }
}
