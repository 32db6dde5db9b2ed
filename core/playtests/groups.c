#include "core/playtests/groups.h"

#include "core/playtests/following.h"
#include "core/sim/win_rates.h"

#include <stdlib.h>
#include <string.h>

/* A game as its group adds it up. */
typedef struct GameFacts {
    GroupedGame game;
    GroupBasis basis;
    const Session *session; /* with BASIS_RULES */
    Outcome outcome;
    const char *factions[MAX_PLAYERS]; /* NULL where there are none, or they are not known */
} GameFacts;

static void read_session(Arena *arena, const Following *following, GameFacts *facts) {
    Session *session = following->session;
    facts->basis = BASIS_RULES;
    facts->session = session;
    facts->outcome = following->outcome;
    facts->game.status = session_status(session);
    facts->game.asked = session_actor(session);
    if (facts->game.status == GAME_ASKING)
        facts->game.question = arena_strdup(arena, session_question_text(session));
    for (int seat = 0; seat < facts->game.playtest->record.setup.players; seat++)
        facts->factions[seat] = session_faction(session, seat);
}

static void read_record(const Record *record, GameFacts *facts) {
    facts->game.status = record->status;
    facts->outcome.tied = record->shared_by > 1;
    for (int seat = 0; seat < record->setup.players; seat++) {
        facts->outcome.scores[seat] = record->scores[seat];
        facts->outcome.wins[seat] =
            record->winners >> seat & 1 ? WIN_UNITS / (uint32_t)record->shared_by : 0;
        facts->factions[seat] = record->factions[seat];
    }
}

static void read_facts(Arena *arena, Arena *scratch, const Playtest *playtest, GameFacts *facts) {
    static const GroupBasis without_rules[] = {[RULES_SAME] = BASIS_UNFIT,
                                               [RULES_CHANGED] = BASIS_CHANGED,
                                               [RULES_MISSING] = BASIS_MISSING};
    *facts =
        (GameFacts){{playtest, .asked = NOBODY}, .basis = without_rules[playtest->rules.standing]};
    if (playtest->rules.standing == RULES_SAME && playtest->rules.plan) {
        Following following = following_of(scratch, playtest);
        if (following.fit == FIT_WHOLE)
            read_session(arena, &following, facts);
    }
    if (facts->basis != BASIS_RULES)
        read_record(&playtest->record, facts);
    for (int seat = 0; seat < playtest->record.setup.players; seat++) {
        facts->game.scores[seat] = facts->outcome.scores[seat];
        facts->game.winners |= (uint32_t)(facts->outcome.wins[seat] > 0) << seat;
    }
}

static int by_name(const void *left, const void *right) {
    return strcmp(((const Setting *)left)->name, ((const Setting *)right)->name);
}

static bool is_default(const Variant *variant, int players, const Setting *setting) {
    VECTOR_EACH (option, variant->options)
        if (strcmp(option->name, setting->name) == 0)
            return datum_equal(option->defaults[players], setting->value);
    return false;
}

static Settings telling_settings(Arena *arena, const GameFacts *facts) {
    const Playtest *playtest = facts->game.playtest;
    const GameSetup *setup = &playtest->record.setup;
    Settings settings = {0};
    VECTOR_EACH (setting, setup->settings)
        if (facts->basis != BASIS_RULES ||
            !is_default(playtest->rules.plan->program->variant, setup->players, setting))
            VECTOR_PUSH(arena, settings, *setting);
    if (settings.count)
        qsort(settings.items, settings.count, sizeof(Setting), by_name);
    return settings;
}

/* The record may have it in translation. */
static const char *variant_name(const GameFacts *facts) {
    const Playtest *playtest = facts->game.playtest;
    return facts->basis == BASIS_RULES ? playtest->rules.plan->program->variant->name
                                       : playtest->record.variant;
}

static bool belongs(const PlaytestGroup *group, const GameFacts *facts, const Settings *settings) {
    const Record *record = &facts->game.playtest->record;
    if (group->basis != facts->basis || group->labels.players != record->setup.players ||
        strcmp(group->variant, variant_name(facts)) != 0 ||
        strcmp(group->fingerprint, record->fingerprint) != 0 ||
        group->settings.count != settings->count)
        return false;
    for (size_t i = 0; i < settings->count; i++)
        if (by_name(&group->settings.items[i], &settings->items[i]) != 0 ||
            !datum_equal(group->settings.items[i].value, settings->items[i].value))
            return false;
    return true;
}

static PlaytestGroup *group_for(Arena *arena, PlaytestStudy *study, const GameFacts *facts) {
    const Playtest *playtest = facts->game.playtest;
    Settings settings = telling_settings(arena, facts);
    VECTOR_EACH (group, study->groups)
        if (belongs(*group, facts, &settings))
            return *group;
    PlaytestGroup *group = ARENA_NEW(arena, PlaytestGroup);
    *group = (PlaytestGroup){variant_name(facts), playtest->record.fingerprint, settings,
                             facts->basis, .choices = choice_totals_new(arena)};
    group->labels = facts->basis == BASIS_RULES
                        ? run_labels_of(arena, playtest->rules.plan)
                        : (RunLabels){.players = playtest->record.setup.players};
    group->labels.actions = group->labels.card_ids = (Texts){0};
    group->totals = totals_new(arena, &group->labels);
    group->scored = group->labels.parts.count > 0;
    VECTOR_PUSH(arena, study->groups, group);
    return group;
}

static Showing *showing_of(Arena *arena, Showings *showings, const char *name) {
    VECTOR_EACH (showing, *showings)
        if (strcmp(showing->name, name) == 0)
            return showing;
    VECTOR_PUSH(arena, *showings, (Showing){.name = name});
    return &showings->items[showings->count - 1];
}

/* `names` has one for each seat. The seats of one name count together, as one trial. */
static void add_showings(Arena *arena, Showings *showings, const char *const *names,
                         const GameFacts *facts) {
    const GameSetup *setup = &facts->game.playtest->record.setup;
    uint32_t counted = 0;
    for (int first = 0; first < setup->players; first++) {
        if (!names[first] || counted >> first & 1)
            continue;
        Showing *showing = showing_of(arena, showings, names[first]);
        FactionResult sums = {0};
        for (int seat = first; seat < setup->players; seat++) {
            if (!names[seat] || strcmp(names[seat], names[first]) != 0)
                continue;
            counted |= 1u << seat;
            sums.seats++;
            sums.wins += facts->outcome.wins[seat];
            sums.score += facts->outcome.scores[seat];
            showing->people += !setup->seats[seat].bot;
        }
        ratio_add(&showing->wins, sums.wins, sums.seats);
        ratio_add(&showing->score, sums.score, sums.seats);
    }
}

static void add_people_against_bots(PlaytestGroup *group, const GameFacts *facts) {
    const GameSetup *setup = &facts->game.playtest->record.setup;
    int64_t seats[CHOOSER_COUNT] = {0}, wins[CHOOSER_COUNT] = {0};
    for (int seat = 0; seat < setup->players; seat++) {
        Chooser by = setup->seats[seat].bot ? BY_BOTS : BY_PEOPLE;
        seats[by]++;
        wins[by] += facts->outcome.wins[seat];
    }
    if (seats[BY_PEOPLE] && seats[BY_BOTS])
        moments_add(&group->people_ahead,
                    wins[BY_PEOPLE] / seats[BY_PEOPLE] - wins[BY_BOTS] / seats[BY_BOTS]);
}

static void add_finished(Arena *arena, PlaytestGroup *group, const GameFacts *facts) {
    const Record *record = &facts->game.playtest->record;
    GameResult result = {group->games.count, (uint32_t)record->moves.count,
                         .outcome = facts->outcome};
    totals_add(group->totals, &group->labels, false, &result);
    totals_add_winners_parts(group->totals, &group->labels, &result.outcome);

    const char *seats[MAX_PLAYERS] = {0}, *kinds[MAX_PLAYERS] = {0};
    for (int seat = 0; seat < record->setup.players; seat++) {
        const char *bot = record->setup.seats[seat].bot;
        seats[seat] = arena_printf(arena, "Seat %d", seat + 1);
        kinds[seat] = !bot ? PEOPLE : strcmp(bot, PEOPLE) == 0 ? PEOPLE " (a bot)" : bot;
        group->scored |= facts->outcome.scores[seat] != 0;
    }
    add_showings(arena, &group->seats, seats, facts);
    add_showings(arena, &group->kinds, kinds, facts);
    add_showings(arena, &group->factions, facts->factions, facts);
    add_people_against_bots(group, facts);

    VECTOR_PUSH(arena, group->moves, (int64_t)record->moves.count);
    VECTOR_PUSH(arena, group->playing_times, playtest_playing_time(facts->game.playtest));
    VECTOR_PUSH(arena, group->clock_times, record->milliseconds);
}

static void add_conduct(Arena *arena, PlaytestGroup *group, const Playtest *playtest) {
    const Record *record = &playtest->record;
    VECTOR_EACH (move, record->moves)
        if (!record->setup.seats[move->seat].bot && move->milliseconds <= LONGEST_MOVE)
            VECTOR_PUSH(arena, group->decision_times, move->milliseconds);
    group->pauses += playtest_pauses(playtest);
    group->undos += record->undos;
    group->hints += record->hints;
    group->notes += record->notes.count;
    int64_t sum = 0, raters = 0;
    for (int seat = 0; seat < record->setup.players; seat++) {
        group->ratings[record->ratings[seat]]++;
        sum += record->ratings[seat];
        raters += record->ratings[seat] > 0;
    }
    ratio_add(&group->rating, sum, raters);
}

PlaytestStudy playtest_study_of(Arena *arena, Playtests playtests, size_t unread) {
    PlaytestStudy study = {.repeats = playtests_drop_repeats(&playtests), .unread = unread};
    study.games = playtests.count;
    VECTOR_EACH (playtest, playtests) {
        GameFacts facts;
        Arena *scratch = arena_new();
        read_facts(arena, scratch, *playtest, &facts);
        PlaytestGroup *group = group_for(arena, &study, &facts);
        VECTOR_PUSH(arena, group->games, facts.game);
        if (facts.game.status == GAME_OVER)
            add_finished(arena, group, &facts);
        else if (facts.game.status == GAME_ASKING)
            group->left++;
        else
            group->stopped++;
        add_conduct(arena, group, *playtest);
        if (facts.basis == BASIS_RULES)
            choice_totals_add(&group->choices, *playtest, facts.session);
        arena_free(scratch);
    }
    VECTOR_EACH (group, study.groups)
        choice_totals_finish(&(*group)->choices);
    return study;
}

Estimate group_rating(const PlaytestGroup *group) {
    Estimate rating = few_games_ratio(&group->rating);
    if (!isfinite(rating.low))
        return rating;
    return (Estimate){rating.value, fmax(rating.low, 1), fmin(rating.high, BEST_RATING)};
}

Estimate group_measure(const PlaytestGroup *group, size_t measure) {
    const Moments *moments = &group->totals->measures[measure];
    return measure_is_share(&group->labels, measure, moments)
               ? estimate_proportion((uint64_t)moments->sum, moments->count, Z_95)
               : few_games_mean(moments, 1);
}
