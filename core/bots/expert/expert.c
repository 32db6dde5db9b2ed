#include "core/bots/expert/expert.h"

#include "core/bots/expert/actor.h"
#include "core/bots/policy/greedy.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_SAMPLES = 8, FEWEST_SAMPLES = 4, COST_OF_WORK = 1000 };

/* Training explores by playing worse moves now and then, and real play hardly does. But where
 * players try to outguess each other at once, the mixture is the strategy. */
static const float TEMPERATURE = 0.25f, OUTGUESSING_TEMPERATURE = 1, LEAST_ODDS = 0.1f;

typedef struct Expertise {
    const Survey *survey;
    Model model;
} Expertise;

/* Experts that play in different ways may take turns at one seat, so each part is made on demand.
 */
typedef struct ExpertSeat {
    Arena *arena;
    Actor *actor;
    Observer *observer;
    Greedy *greedy;
} ExpertSeat;

void expert_equip(Arena *arena, Bot *bot, const Survey *survey, Model model) {
    bot->learnt = arena_copy(arena, &(Expertise){survey, model}, sizeof(Expertise));
    /* A table's keys hold the moves, and so all that they imply. */
    bot->clues = model.network ? survey->clues : NULL;
}

Model expert_model(const Bot *bot) {
    return ((const Expertise *)bot->learnt)->model;
}

const Survey *expert_survey(const Bot *bot) {
    return ((const Expertise *)bot->learnt)->survey;
}

static void *create(Arena *arena, const Program *program, const Bot *bot) {
    (void)program, (void)bot;
    return arena_copy(arena, &(ExpertSeat){.arena = arena}, sizeof(ExpertSeat));
}

/* Or many poor moves together would be played as often as the one good move. */
static void drop_unlikely_moves(float *chances, size_t count) {
    float best = 0, sum = 0;
    for (size_t i = 0; i < count; i++)
        best = chances[i] > best ? chances[i] : best;
    for (size_t i = 0; i < count; i++)
        sum += chances[i] = chances[i] < LEAST_ODDS * best ? 0 : chances[i];
    for (size_t i = 0; i < count; i++)
        chances[i] /= sum;
}

static size_t choose_by_network(ExpertSeat *seat, const Bot *bot, Decision *decision) {
    const Expertise *expertise = bot->learnt;
    if (!seat->actor)
        seat->actor = actor_new(seat->arena, expertise->survey);
    Actor *actor = seat->actor;
    size_t samples = (size_t)bot->effort * DEFAULT_SAMPLES / DEFAULT_EFFORT;
    samples = samples < FEWEST_SAMPLES          ? FEWEST_SAMPLES
              : samples > MAX_LOOKAHEAD_SAMPLES ? MAX_LOOKAHEAD_SAMPLES
                                                : samples;
    actor_weigh(actor, expertise->model.network, decision,
                &(Weighing){.samples = samples, .most_moves = MAX_WEIGHED_MOVES});
    decision->work += actor->cost / COST_OF_WORK;
    bool outguessing = decision->sample->simultaneous &&
                       expertise->survey->branches[decision->moves->items->branch].varies;
    softmax(actor->logits, actor->count, outguessing ? OUTGUESSING_TEMPERATURE : TEMPERATURE);
    drop_unlikely_moves(actor->logits, actor->count);
    return actor->moves[draw_by_chances(decision->random, actor->logits, actor->count)];
}

/* NOT_FOUND if the table has nothing to say of these moves. */
static size_t choose_by_table(ExpertSeat *seat, const StrategyTable *table, Decision *decision) {
    if (!seat->observer)
        seat->observer = observer_new(seat->arena, decision->runner->program);
    const Observation *position = sampler_observation(decision->sampler, seat->observer);
    const InformationSet *set = strategy_table_find(
        table, information_set_key(position, decision->history, decision->offered));
    decision->work += 1 + position->program->slot_count / 4;
    if (!set || set->width != decision->offered)
        return NOT_FOUND;
    float chances[MAX_TABLE_MOVES], sum = 0;
    for (size_t i = 0; i < decision->moves->count; i++)
        sum += chances[i] =
            table->chances[set->first + (decision->numbers ? decision->numbers[i] : i)];
    if (sum <= 0)
        return NOT_FOUND;
    for (size_t i = 0; i < decision->moves->count; i++)
        chances[i] /= sum;
    return draw_by_chances(decision->random, chances, decision->moves->count);
}

static size_t choose(void *state, const Bot *bot, Decision *decision) {
    ExpertSeat *seat = state;
    const Model *model = &((const Expertise *)bot->learnt)->model;
    size_t chosen = model->network ? choose_by_network(seat, bot, decision)
                    : model->table ? choose_by_table(seat, model->table, decision)
                                   : NOT_FOUND;
    if (chosen != NOT_FOUND)
        return chosen;
    if (!seat->greedy)
        seat->greedy = greedy_new(seat->arena);
    return greedy_choose(seat->greedy, decision);
}

bool effort_parse(const char *text, size_t length, uint32_t *effort) {
    uint64_t value = 0, unit = DEFAULT_EFFORT;
    bool fraction = false, positive = false;
    for (const char *at = text; at < text + length; at++) {
        if (*at == '.' && !fraction) {
            fraction = true;
            continue;
        }
        if (*at < '0' || *at > '9' || value > MAX_EFFORT)
            return false;
        positive |= *at != '0';
        unit /= fraction ? 10 : 1;
        value = value * (fraction ? 1 : 10) + (uint64_t)(*at - '0') * unit;
    }
    *effort = value ? (uint32_t)value : 1;
    return positive && value <= MAX_EFFORT;
}

const char *effort_text(Arena *arena, uint32_t effort) {
    char *text = arena_printf(arena, "%u.%03u", effort / DEFAULT_EFFORT, effort % DEFAULT_EFFORT);
    char *end = text + strlen(text);
    while (end[-1] == '0')
        end--;
    end[end[-1] == '.' ? -1 : 0] = '\0';
    return text;
}

static bool configure(Arena *arena, const char *argument, Bot *bot, BotProblem *problem) {
    size_t length = strcspn(argument, "@");
    const char *digits = argument[length] ? argument + length + 1 : "1";
    unsigned long long training =
        digits[strspn(digits, "0123456789")] ? 0 : strtoull(digits, NULL, 10);
    if (!effort_parse(argument, length, &bot->effort)) {
        *problem = (BotProblem){
            .message = arena_printf(arena, "`expert:%s` needs an effort above 0 and up to %d",
                                    argument, MAX_EFFORT / DEFAULT_EFFORT),
            .help = "plain `expert` is `expert:1`, and `expert:0.1` trains for a tenth as long"};
        return false;
    }
    if (training < 1 || training > MAX_TRAININGS) {
        *problem = (BotProblem){
            .message = arena_printf(arena, "`expert:%s` needs a number from 1 to %d after the `@`",
                                    argument, MAX_TRAININGS),
            .help = "`expert:1@2` is a second training, independent of the first"};
        return false;
    }
    bot->training = (uint32_t)training - 1;
    bot->name = arena_printf(arena, "expert:%s", effort_text(arena, bot->effort));
    if (bot->training)
        bot->name = arena_printf(arena, "%s@%llu", bot->name, training);
    return true;
}

const Policy expert_policy = {.name = "expert",
                              .effort = DEFAULT_EFFORT,
                              .configure = configure,
                              .create = create,
                              .choose = choose};
