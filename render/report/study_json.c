#include "core/balance/outliers.h"
#include "core/sim/win_rates.h"
#include "render/report/json.h"
#include "render/report/reports.h"
#include "render/report/saved.h"
#include "render/report/study_factions.h"

static json_t *json_of_moments(const Moments *moments, Estimate estimate) {
    json_t *object = json_of_estimate(estimate);
    json_object_set_new(object, "sd", json_of_number(sqrt(moments_variance(moments))));
    json_object_set_new(object, "min", moments->count ? json_integer(moments->least) : json_null());
    json_object_set_new(object, "max", moments->count ? json_integer(moments->most) : json_null());
    return object;
}

static json_t *json_of_mean(const Moments *moments) {
    return json_of_moments(moments, estimate_mean(moments, 1, Z_95));
}

static json_t *json_of_spread(const Moments *moments, const uint64_t *histogram) {
    json_t *object = json_of_mean(moments);
    json_object_set_new(object, "median",
                        moments->count ? json_integer(histogram_quantile(histogram, 0.5))
                                       : json_null());
    return object;
}

/* Adds a side's win rate and score to the object, and the object to the list. */
static void add_side(json_t *list, json_t *side, Estimate win_rate, const Moments *score) {
    json_set_estimate(side, "win_rate", win_rate);
    if (score)
        json_object_set_new(side, "score", json_of_mean(score));
    json_array_append_new(list, side);
}

static void add_sides(json_t *run, const Study *study, const CountResults *results) {
    const RunLabels *labels = &results->labels;
    const Totals *totals = results->totals;
    json_t *seats = json_array(), *bots = json_array(), *teams = json_array();
    bool rotating = study->options.rotate && labels_mixes_bots(labels);
    for (int seat = 0; seat < labels->players; seat++) {
        const char *bot = labels->bots.items[seat];
        Estimate win_rate = seat_win_rate(totals, seat, Z_95);
        add_side(seats, json_pack("{so}", "bot", json_of_text(rotating ? "rotating" : bot)),
                 win_rate, &totals->game->scores[seat]);
        if (seat < labels->teams)
            add_side(teams, json_object(), win_rate, &totals->game->team_scores[seat]);
        if (!bot_seat_count(labels, seat))
            continue;
        json_t *object =
            json_pack("{so si}", "bot", json_of_text(bot), "seats", bot_seat_count(labels, seat));
        add_side(bots, object, bot_win_rate(totals, labels, seat, Z_95), NULL);
        if (labels->plays_for_score)
            json_object_set_new(object, "score",
                                json_of_estimate(bot_score(totals, labels, seat, Z_95)));
    }
    json_object_set_new(run, "seats", seats);
    json_object_set_new(run, "bots", bots);
    json_object_set_new(run, "teams", teams);
}

static json_t *json_of_measures(const CountResults *results) {
    json_t *measures = json_object();
    for (size_t i = 0; i < results->labels.measures.count; i++) {
        const Moments *moments = &results->totals->measures[i];
        json_t *measure =
            json_of_moments(moments, measure_estimate(&results->labels, i, moments, Z_95));
        json_object_set_new(measure, "games", json_of_count(moments->count));
        json_object_set_new(measures, results->labels.measures.items[i], measure);
    }
    return measures;
}

static json_t *json_of_parts(const CountResults *results) {
    json_t *parts = json_object();
    for (size_t i = 0; i < results->labels.parts.count; i++) {
        const PartMoments *moments = &results->totals->parts[i];
        json_t *part =
            json_of_estimate(estimate_mean(&moments->table, results->labels.players, Z_95));
        json_set_estimate(part, "winners", estimate_ratio(&moments->winners, Z_95));
        json_object_set_new(parts, results->labels.parts.items[i], part);
    }
    return parts;
}

static json_t *json_of_actions(const CountResults *results) {
    json_t *actions = json_array();
    for (size_t i = 0; i < results->labels.actions.count; i++) {
        json_t *action = json_pack("{so}", "name", json_of_text(results->labels.actions.items[i]));
        json_set_estimate(action, "per_game", estimate_mean(&results->totals->actions[i], 1, Z_95));
        json_array_append_new(actions, action);
    }
    return actions;
}

static json_t *json_of_detail(const GameMoments *game) {
    return json_pack("{so so so so so so}", "games", json_of_count(game->watched.count),
                     "close_games", json_of_count((uint64_t)game->watched.sum), "choices_per_move",
                     json_of_estimate(estimate_ratio(&game->choices, Z_95)), "forced_moves",
                     json_of_estimate(estimate_ratio_share(&game->forced, 1, Z_95)), "lead_changes",
                     json_of_estimate(estimate_mean(&game->lead_changes, 1, Z_95)), "comebacks",
                     json_of_estimate(estimate_share(&game->comebacks, 1, Z_95)));
}

static json_t *json_of_cards(const CountResults *results) {
    const RunLabels *labels = &results->labels;
    json_t *cards = json_array();
    for (size_t i = 0; i < labels->card_ids.count; i++) {
        const CardMoments *moments = &results->totals->cards[i];
        json_t *card = json_pack("{so so}", "id", json_of_text(labels->card_ids.items[i]), "name",
                                 json_of_text(labels->card_names.items[i]));
        json_set_estimate(card, "seen", estimate_share(&moments->seen, 1, Z_95));
        json_set_estimate(card, "chosen", estimate_share(&moments->chosen, 1, Z_95));
        json_set_estimate(card, "taken_when_offered",
                          estimate_ratio_share(&moments->taken, 1, Z_95));
        json_set_estimate(card, "held_by_winner", card_win_rate(moments, RELATION_HOLDER, Z_95));
        json_set_estimate(card, "chosen_by_winner", card_win_rate(moments, RELATION_CHOOSER, Z_95));
        json_array_append_new(cards, card);
    }
    return cards;
}

static json_t *json_of_outliers(Arena *arena, const Study *study, const CountResults *results) {
    json_t *list = json_array();
    Outliers outliers = outliers_find(arena, results->totals, &results->labels, study_risk(study));
    VECTOR_EACH (outlier, outliers)
        json_array_append_new(
            list,
            json_pack("{so ss so so}", "id",
                      json_of_text(results->labels.card_ids.items[outlier->card]), "figure",
                      outlier->relation == RELATION_HOLDER ? "held_by_winner" : "chosen_by_winner",
                      "value", json_of_number(outlier->win_rate.value), "typical",
                      json_of_number(outlier->typical)));
    return list;
}

static json_t *json_of_ladder(const Ladder *ladder) {
    json_t *rungs = json_array();
    VECTOR_EACH (rung, ladder->rungs) {
        json_t *object = json_pack(
            "{so so sb so so}", "bot", json_of_text(rung->bot), "rival",
            rung->rival ? json_of_text(rung->rival) : json_null(), "same_table", !ladder->together,
            "games", json_of_count(rung->games), "unfinished", json_of_count(rung->unfinished));
        json_set_estimate(object, "win_rate", rung->win_rate);
        json_set_estimate(object, "rival_win_rate", rung->rival_win_rate);
        if (ladder->together || ladder->plays_for_score)
            json_set_estimate(object, "score", rung->score);
        json_object_set_new(object, "verdict", json_string(rung_verdict(rung)));
        if (ladder->plays_for_score)
            json_object_set_new(object, "score_verdict", json_string(rung_score_verdict(rung)));
        json_array_append_new(rungs, object);
    }
    return rungs;
}

static void add_odd_games(Arena *arena, json_t *run, const Study *study,
                          const CountResults *results) {
    json_t *unfinished = json_array(), *odd = json_array();
    const uint64_t *numbers = results->totals->unfinished_games;
    for (size_t i = 0; i < MAX_NAMED_UNFINISHED && numbers[i]; i++)
        json_array_append_new(unfinished, json_of_count(numbers[i]));
    OddGames games = odd_games_of(arena, results->totals);
    VECTOR_EACH (game, games)
        json_array_append_new(
            odd, json_pack("{ss so so so}", "kind", game->kind, "game", json_of_count(game->game),
                           "value", game->unit ? json_integer(game->value) : json_null(), "replay",
                           json_of_text(replay_command(arena, NULL, &study->options,
                                                       &results->labels, game->game))));
    json_object_set_new(run, "unfinished_games", unfinished);
    json_object_set_new(run, "odd_games", odd);
}

static json_t *json_of_results(Arena *arena, const Study *study, const CountResults *results) {
    const Totals *totals = results->totals;
    const Counts *counts = totals->counts;
    Findings findings = findings_of(arena, study, results);
    json_t *run = json_pack(
        "{so si so so so so so so so}", "variant", json_of_text(study->name), "players",
        results->labels.players, "games", json_of_count(totals_games(totals)), "seed",
        json_of_count(study->options.seed), "unfinished", json_of_count(counts->unfinished),
        "options", json_of_settings(&study->options.settings), "findings",
        json_of_findings(&findings), "moves", json_of_spread(&totals->game->moves, counts->lengths),
        "measures", json_of_measures(results));
    add_sides(run, study, results);
    study_factions_add_json(run, results);
    json_object_update_new(
        run, json_pack("{so so so so so so so so so}", "seat_gap",
                       json_of_estimate(seat_gap(totals, &results->labels, 0.05)), "ties",
                       json_of_estimate(estimate_proportion(counts->tied, counts->finished, Z_95)),
                       "no_winner",
                       json_of_estimate(estimate_proportion(counts->unwon, counts->finished, Z_95)),
                       "margin", json_of_spread(&totals->game->margin, counts->margins), "parts",
                       json_of_parts(results), "actions", json_of_actions(results), "detail",
                       json_of_detail(totals->game), "outliers",
                       json_of_outliers(arena, study, results), "cards", json_of_cards(results)));
    if (results->ladder.rungs.count)
        json_object_set_new(run, "skill", json_of_ladder(&results->ladder));
    add_odd_games(arena, run, study, results);
    return run;
}

const char *study_json(Arena *arena, const Study *study) {
    json_t *root;
    if (__builtin_popcount(study->options.player_counts) == 1) {
        root = json_of_results(arena, study, study->by_players.items);
    } else {
        json_t *runs = json_array();
        VECTOR_EACH (results, study->by_players)
            json_array_append_new(runs, json_of_results(arena, study, results));
        root = json_pack("{so so so}", "variant", json_of_text(study->name), "seed",
                         json_of_count(study->options.seed), "runs", runs);
    }
    if (study->interrupted)
        json_object_set_new(root, "interrupted", json_true());
    if (study->shard.count)
        saved_add(arena, root, study);
    const char *text = json_write(arena, root, false);
    json_decref(root);
    return text;
}
