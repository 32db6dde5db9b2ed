#include "core/session/restriction.h"

#include <string.h>

/* For the search for loops: past those of the cards and of every seat. */
enum { STREAM_LOOPS = STREAM_BOTS + MAX_PLAYERS };

enum { SUBSTITUTE_BIT = 1 << MAX_QUOTAS };

struct Restrictor {
    Arena *arena;
    const Program *program;
    MoveList *moves;
    MoveWords words;
    LoopFinder *finder; /* made when first needed */

    Restriction restriction;
    RestrictionRecord record;
    uint32_t uses[MAX_QUOTAS];
    uint32_t barred, wanted; /* at the present question, a bit for each quota */
    Random random;
    size_t loop_step, loop_rounds;
};

PickSource pick_source(const Game *game, int seat, Slot slot) {
    int owner = game->program->zones.items[game_places(game)[slot]].owner;
    return owner == seat ? PICK_OWN : owner == NOBODY ? PICK_SHARED : PICK_OTHERS;
}

const char *pick_source_name(PickSource source) {
    static const char *const names[PICK_SOURCE_COUNT] = {"own", "shared", "others"};
    return names[source];
}

Restrictor *restrictor_new(Arena *arena, const Program *program) {
    Restrictor *restrictor = ARENA_NEW(arena, Restrictor);
    *restrictor = (Restrictor){.arena = arena, .program = program, .moves = move_list_new(arena)};
    return restrictor;
}

void restrictor_start(Restrictor *restrictor, const Restriction *restriction, uint64_t seed,
                      uint64_t number) {
    restrictor->restriction = *restriction;
    restrictor->record = (RestrictionRecord){0};
    memset(restrictor->uses, 0, sizeof restrictor->uses);
    restrictor->random = random_stream(seed, number, STREAM_LOOPS);
    restrictor->loop_step = restrictor->loop_rounds = 0;
    if (restriction->loops && !restrictor->finder)
        restrictor->finder = loop_finder_new(restrictor->arena, restrictor->program);
}

const RestrictionRecord *restrictor_record(const Restrictor *restrictor) {
    return &restrictor->record;
}

uint64_t restrictor_work(const Restrictor *restrictor) {
    return restrictor->finder ? loop_finder_work(restrictor->finder) : 0;
}

/* A bit for each quota whose card or action the move uses, and SUBSTITUTE_BIT. */
static uint32_t quotas_used(const Restriction *restriction, const Game *game, Move move) {
    const Program *program = game->program;
    size_t action = move_action(program, move);
    unsigned sources =
        restriction->sources ? restriction->sources[action] : 1u << PICK_OWN | 1u << PICK_SHARED;
    Slot slots[MAX_MOVE_CARDS];
    size_t count = sources ? move_cards(program, move, slots, MAX_MOVE_CARDS) : 0;
    uint32_t used = 0;
    for (size_t i = 0; i < restriction->quota_count; i++)
        used |=
            (uint32_t)(!restriction->quotas[i].is_card && restriction->quotas[i].index == action)
            << i;
    for (size_t k = 0; k < count; k++) {
        const Card *card = program->cards[game_identities(game)[slots[k]]];
        if (!(sources >> pick_source(game, game->actor, slots[k]) & 1))
            continue;
        for (size_t i = 0; i < restriction->quota_count; i++)
            used |= (uint32_t)(restriction->quotas[i].is_card &&
                               program->cards[restriction->quotas[i].index] == card)
                    << i;
        used |= restriction->substitutes && program->cards[restriction->substitute] == card
                    ? SUBSTITUTE_BIT
                    : 0;
    }
    return used;
}

static bool is_allowed(const Restrictor *restrictor, const Game *game, Move move) {
    uint32_t used = quotas_used(&restrictor->restriction, game, move);
    return !(used & restrictor->barred) && (used & restrictor->wanted) == restrictor->wanted;
}

static size_t keep_allowed(void *context, const Game *game, const MoveList *moves, uint32_t *kept) {
    size_t count = 0;
    for (size_t i = 0; i < moves->count; i++)
        if (is_allowed(context, game, moves->items[i]))
            kept[count++] = (uint32_t)i;
    return count;
}

/* Of the quotas that are `due` and on offer, wants the one that has been used least; or else the
 * substitute, if that is due. False if every move is barred. */
static bool find_wanted(Restrictor *restrictor, const Game *game, uint32_t due) {
    uint32_t offered = 0;
    bool any = false;
    for (size_t i = 0; i < restrictor->moves->count; i++) {
        uint32_t used = quotas_used(&restrictor->restriction, game, restrictor->moves->items[i]);
        if (!(used & restrictor->barred)) {
            offered |= used;
            any = true;
        }
    }
    uint32_t fewest = QUOTA_ALWAYS;
    restrictor->wanted = due & offered & SUBSTITUTE_BIT;
    for (size_t i = 0; i < restrictor->restriction.quota_count; i++) {
        if ((due & offered) >> i & 1 && restrictor->uses[i] < fewest) {
            fewest = restrictor->uses[i];
            restrictor->wanted = 1u << i;
        }
    }
    return any;
}

static bool choose_freely(Match *match, const Bot *bot, Move *move) {
    return driver_choose(match->driver, bot, match->runner, match->game,
                         &match->streams[match->game->actor], move);
}

static bool choose_within_quotas(Restrictor *restrictor, Match *match, const Bot *bot, bool own,
                                 Move *move) {
    const Restriction *restriction = &restrictor->restriction;
    Game *game = match->game;
    uint32_t due = 0;
    for (size_t i = 0; own && i < restriction->quota_count; i++)
        due |= (uint32_t)(restrictor->uses[i] < restriction->quotas[i].times) << i;
    restrictor->barred = ~due & (SUBSTITUTE_BIT - 1);
    restrictor->wanted = 0;
    if (!choose_freely(match, bot, move))
        return false;
    bool allowed = is_allowed(restrictor, game, *move);
    if (!due && allowed)
        return true;
    due |= own && !allowed ? SUBSTITUTE_BIT : 0;
    *move = move_keep(restrictor->arena, *move, &restrictor->words);
    if (!game_list_moves(match->runner, game, restrictor->moves))
        return false;
    if (!find_wanted(restrictor, game, due)) {
        restrictor->record.lapsed |= own;
        return true;
    }
    if (is_allowed(restrictor, game, *move))
        return true;
    restrictor->record.mattered = true;
    driver_restrict(match->driver, &(MoveFilter){keep_allowed, restrictor});
    bool chosen = choose_freely(match, bot, move);
    driver_restrict(match->driver, NULL);
    return chosen;
}

/* False when there is no loop to follow, or no longer. */
static bool follow_loop(Restrictor *restrictor, Match *match, Move *move) {
    RestrictionRecord *record = &restrictor->record;
    if (!record->loop)
        record->loop = loop_find(restrictor->finder, match->game, &restrictor->random);
    const MoveLoop *loop = record->loop;
    if (!loop || (restrictor->loop_rounds >= LOOP_REPEATS && loop->gain != LOOP_WINS) ||
        restrictor->loop_step == NOT_FOUND ||
        !game_list_moves(match->runner, match->game, restrictor->moves))
        return false;
    size_t index =
        loop_step_among(&loop->steps[restrictor->loop_step], match->game, restrictor->moves);
    if (index == NOT_FOUND) {
        restrictor->loop_step = NOT_FOUND;
        return false;
    }
    if (++restrictor->loop_step == loop->count) {
        restrictor->loop_step = loop->start;
        restrictor->loop_rounds++;
    }
    *move = restrictor->moves->items[index];
    return record->mattered = true;
}

bool restrictor_choose(Restrictor *restrictor, Match *match, const Bot *bot, Move *move) {
    const Restriction *restriction = &restrictor->restriction;
    Game *game = match->game;
    bool own = restriction->seats >> game->actor & 1;
    if (own && restriction->loops && follow_loop(restrictor, match, move))
        return true;
    if (game->status != GAME_ASKING)
        return false;
    if (!restriction->quota_count || !(own || restriction->exclusive))
        return choose_freely(match, bot, move);
    if (!choose_within_quotas(restrictor, match, bot, own, move))
        return false;
    uint32_t used = own ? quotas_used(restriction, game, *move) : 0;
    for (size_t i = 0; i < restriction->quota_count; i++)
        restrictor->uses[i] += used >> i & 1;
    return true;
}
