#include "core/advice/experiments/testbed.h"

#include "core/base/shell.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* A multiple of every number of sides, so that each stage starts with the first. */
#define STAGE_GAMES UINT64_C(2520000000)

static const double BUDGET = 120e6, SCREENING_HUNDREDTHS = 30;

enum { DEALS_AT_ANY_EFFORT = 8000, DEALS_FOR_EFFORT = 30000 };

uint64_t stage_first_game(AdviceStage stage) {
    return 1 + stage * STAGE_GAMES;
}

double testbed_work(const Testbed *testbed, double hundredths) {
    return BUDGET * fmin(testbed->effort, sqrt(testbed->effort)) * hundredths / 100;
}

double testbed_screening_work(const Testbed *testbed) {
    return BUDGET * testbed->effort - testbed_work(testbed, 100 - SCREENING_HUNDREDTHS);
}

double testbed_seconds(const Testbed *testbed) {
    return BUDGET * testbed->effort / 1e6;
}

uint64_t testbed_most_deals(const Testbed *testbed) {
    return DEALS_AT_ANY_EFFORT + (uint64_t)(DEALS_FOR_EFFORT * testbed->effort);
}

void testbed_announce(const Testbed *testbed, const char *what) {
    if (testbed->announcer.announce)
        testbed->announcer.announce(testbed->announcer.context, what);
}

static const Bot *find_bot(const Roster *roster, const Bot *wanted) {
    VECTOR_EACH (bot, roster->bots)
        if (bot->policy == wanted->policy && strcmp(bot->name, wanted->name) == 0)
            return bot;
    return NULL;
}

static bool seat_bots(const Testbed *testbed, const char *bots, Plan *plan) {
    Roster *roster = testbed->roster;
    RunOptions options = testbed->options;
    options.bots = bots;
    options.rotate = strchr(bots, ',') != NULL;
    if (!plan_make(testbed->arena, testbed->variant, &options, testbed->players,
                   testbed->diagnostics, plan))
        return false;
    plan->program = roster->program = roster->program ? roster->program : plan->program;
    for (Bot *bot = plan->bots; bot < plan->bots + testbed->players; bot++) {
        const Bot *known = find_bot(roster, bot);
        *bot = known ? *known : *bot;
    }
    if (!plan_train(plan, testbed->pool))
        return false;
    for (Bot *bot = plan->bots; bot < plan->bots + testbed->players; bot++)
        if (!find_bot(roster, bot))
            VECTOR_PUSH(testbed->arena, roster->bots, *bot);
    return true;
}

Lineup *lineup_new(const Testbed *testbed, const char *bots) {
    Arena *arena = testbed->arena;
    Lineup *lineup = ARENA_NEW(arena, Lineup);
    if (!seat_bots(testbed, bots, &lineup->plan))
        return NULL;
    const Program *program = lineup->plan.program;
    lineup->labels = run_labels_of(arena, &lineup->plan);
    lineup->card_of_identity = labels_cards_by_identity(arena, program);
    CardId *identities = ARENA_ARRAY(arena, CardId, lineup_cards(lineup));
    for (size_t identity = program->card_count; identity-- > 0;)
        identities[lineup->card_of_identity[identity]] = (CardId)identity;
    lineup->identity_of_card = identities;
    lineup->origins = labels_card_origins(arena, program);
    return lineup;
}

const Card *lineup_card(const Lineup *lineup, size_t card) {
    return lineup->plan.program->cards[lineup->identity_of_card[card]];
}

bool lineup_are_peers(const Lineup *lineup, size_t card, size_t other) {
    const CardProvenance *a = &lineup->origins[card], *b = &lineup->origins[other];
    return a->deck == b->deck && (a->lists == b->lists || a->lists & b->lists);
}

const char *lineup_item_name(const Lineup *lineup, size_t item) {
    if (item >= lineup_items(lineup))
        return lineup->labels.factions.items[item - lineup_items(lineup)];
    size_t cards = lineup_cards(lineup);
    return item < cards ? lineup->labels.card_ids.items[item]
                        : lineup->labels.actions.items[item - cards];
}

Quota lineup_quota(const Lineup *lineup, size_t item, uint32_t times) {
    size_t cards = lineup_cards(lineup);
    return item < cards ? (Quota){true, lineup->identity_of_card[item], times}
                        : (Quota){false, item - cards, times};
}

static void add_flag(Buffer *command, const char *flag, const char *value) {
    buffer_printf(command, " %s", flag);
    shell_add_word(command, value);
}

static void add_quota(Buffer *command, const Lineup *lineup, const Quota *quota) {
    const char *name = quota->is_card ? lineup->plan.program->cards[quota->index]->id
                                      : lineup->labels.actions.items[quota->index];
    if (!quota->times)
        add_flag(command, "--ban", name);
    else if (quota->times == QUOTA_ALWAYS)
        add_flag(command, "--force", arena_printf(command->arena, "%s=always", name));
    else
        add_flag(command, "--force",
                 arena_printf(command->arena, "%s=%" PRIu32, name, quota->times));
}

static void add_sources(Buffer *command, const Lineup *lineup, const uint8_t *sources) {
    Names added = {.arena = command->arena};
    for (size_t action = 0; action < lineup->labels.actions.count; action++) {
        for (PickSource source = 0; source < PICK_SOURCE_COUNT; source++) {
            const char *way =
                arena_printf(command->arena, "%s=%s", lineup->labels.actions.items[action],
                             pick_source_name(source));
            if (sources[action] >> source & 1 && names_add_new(&added, way))
                add_flag(command, "--picks", way);
        }
    }
}

const char *lineup_command(const Testbed *testbed, const Lineup *lineup, uint64_t game,
                           const Restriction *restriction) {
    Buffer command = {.arena = testbed->arena};
    buffer_add(&command, replay_command(testbed->arena, testbed->path, &lineup->plan.options,
                                        &lineup->labels, game));
    if (!restriction || !(restriction->quota_count || restriction->loops))
        return buffer_text(&command);
    for (int seat = 0; seat < testbed->players; seat++)
        if (restriction->seats >> seat & 1)
            buffer_printf(&command, " --restrict %d", seat + 1);
    bool on_cards = false;
    for (size_t i = 0; i < restriction->quota_count; i++) {
        add_quota(&command, lineup, &restriction->quotas[i]);
        on_cards |= restriction->quotas[i].is_card;
    }
    if (restriction->substitutes)
        add_flag(&command, "--instead", lineup->plan.program->cards[restriction->substitute]->id);
    if (on_cards && restriction->sources)
        add_sources(&command, lineup, restriction->sources);
    buffer_printf(&command, "%s%s", restriction->exclusive ? " --exclusive" : "",
                  restriction->loops ? " --loop" : "");
    return buffer_text(&command);
}
