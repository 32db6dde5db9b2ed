#include "render/playtests/game_words.h"
#include "render/playtests/playtests_report.h"
#include "render/report/json.h"

static json_t *text_or_null(const char *text) {
    return text ? json_of_text(text) : json_null();
}

static json_t *json_of_range(const Readings *readings, double unit) {
    MedianRange range = median_range_of(readings, unit);
    return json_pack("{so so so so}", "count", json_of_count(range.count), "median",
                     json_of_number(range.median), "min", json_of_number(range.least), "max",
                     json_of_number(range.most));
}

static json_t *json_of_showings(const PlaytestGroup *group, const Showings *showings) {
    json_t *list = json_array();
    VECTOR_EACH (showing, *showings) {
        json_t *object = json_pack("{so so so so}", "name", json_of_text(showing->name), "games",
                                   json_of_count(showing->wins.top.count), "seats",
                                   json_of_count((uint64_t)showing->wins.bottom.sum), "people",
                                   json_of_count(showing->people));
        json_set_estimate(object, "win_rate", few_games_share(&showing->wins, WIN_UNITS));
        json_object_set_new(object, "score",
                            group->scored ? json_of_estimate(few_games_ratio(&showing->score))
                                          : json_null());
        json_array_append_new(list, object);
    }
    return list;
}

static json_t *json_of_parts(const PlaytestGroup *group) {
    json_t *parts = json_object();
    for (size_t i = 0; i < group->labels.parts.count; i++) {
        const PartMoments *moments = &group->totals->parts[i];
        json_t *part = json_of_estimate(few_games_mean(&moments->table, group->labels.players));
        json_set_estimate(part, "winners", few_games_ratio(&moments->winners));
        json_object_set_new(parts, group->labels.parts.items[i], part);
    }
    return parts;
}

static json_t *json_of_measures(const PlaytestGroup *group) {
    json_t *measures = json_object();
    for (size_t i = 0; i < group->labels.measures.count; i++) {
        const Moments *moments = &group->totals->measures[i];
        json_t *measure = json_of_estimate(group_measure(group, i));
        json_object_update_new(
            measure, json_pack("{so so so}", "min",
                               moments->count ? json_integer(moments->least) : json_null(), "max",
                               moments->count ? json_integer(moments->most) : json_null(), "games",
                               json_of_count(moments->count)));
        json_object_set_new(measures, group->labels.measures.items[i], measure);
    }
    return measures;
}

static json_t *json_of_taken(const Ratio *taken) {
    json_t *object = json_pack("{so so}", "offered", json_of_count((uint64_t)taken->bottom.sum),
                               "taken", json_of_count((uint64_t)taken->top.sum));
    json_set_estimate(object, "taken_when_offered", few_games_share(taken, 1));
    return object;
}

static json_t *json_of_offers(const Offers *offers, bool with_ids) {
    json_t *list = json_array();
    VECTOR_EACH (offer, offers->list)
        json_array_append_new(list, json_pack("{so* so so so}", "id",
                                              with_ids ? json_of_text(offer->key) : NULL, "name",
                                              json_of_text(offer->name), "people",
                                              json_of_taken(&offer->taken[BY_PEOPLE]), "bots",
                                              json_of_taken(&offer->taken[BY_BOTS])));
    return list;
}

static json_t *json_of_questions(const ChoiceTotals *choices) {
    json_t *list = json_array();
    VECTOR_EACH (question, choices->questions)
        json_array_append_new(list,
                              json_pack("{so so}", "name", json_of_text(question->name), "seconds",
                                        json_of_range(&question->milliseconds, SECOND)));
    return list;
}

static json_t *json_of_rating(const PlaytestGroup *group) {
    json_t *rating = json_of_estimate(group_rating(group)), *counts = json_array();
    for (int given = 1; given <= BEST_RATING; given++)
        json_array_append_new(counts, json_of_count(group->ratings[given]));
    json_object_set_new(rating, "counts", counts);
    return rating;
}

static json_t *json_of_note(Arena *arena, const Playtest *playtest, const RecordedNote *note) {
    const RecordedMove *move = move_before_note(&playtest->record, note);
    return json_pack(
        "{so si so so sb so so so}", "file", json_of_text(playtest->path), "seat", note->seat + 1,
        "name", text_or_null(playtest->record.setup.seats[note->seat].name), "after",
        json_of_count(note->after), "undone", note->undone, "move_before",
        move ? json_pack("{si so}", "seat", move->seat + 1, "text", json_of_text(move->text))
             : json_null(),
        "text", json_of_text(note->text), "replay",
        json_of_text(playtest_replay_command(arena, playtest)));
}

static json_t *json_of_seats(const GroupedGame *game, bool scored) {
    const Record *record = &game->playtest->record;
    bool over = game->status == GAME_OVER;
    json_t *seats = json_array();
    for (int seat = 0; seat < record->setup.players; seat++)
        json_array_append_new(
            seats,
            json_pack("{so so so so so}", "name", text_or_null(record->setup.seats[seat].name),
                      "bot", text_or_null(record->setup.seats[seat].bot), "score",
                      over && scored ? json_integer(game->scores[seat]) : json_null(), "won",
                      over ? json_boolean(game->winners >> seat & 1) : json_null(), "rating",
                      record->ratings[seat] ? json_integer(record->ratings[seat]) : json_null()));
    return seats;
}

static json_t *json_of_game(Arena *arena, const GroupedGame *game, bool scored) {
    const Playtest *playtest = game->playtest;
    const Record *record = &playtest->record;
    return json_pack(
        "{so sI ss sb so sf sf so so so so so so}", "file", json_of_text(playtest->path), "started",
        (json_int_t)record->started, "status", words_for_status(game->status), "torn",
        playtest->torn, "moves", json_of_count(record->moves.count), "minutes",
        (double)playtest_playing_time(playtest) / MINUTE, "minutes_with_pauses",
        (double)record->milliseconds / MINUTE, "pauses", json_of_count(playtest_pauses(playtest)),
        "undos", json_of_count(record->undos), "hints", json_of_count(record->hints), "left_at",
        game->question ? json_pack("{si so}", "seat", game->asked + 1, "question",
                                   json_of_text(game->question))
                       : json_null(),
        "seats", json_of_seats(game, scored), "replay",
        json_of_text(playtest_replay_command(arena, playtest)));
}

static json_t *json_of_group(Arena *arena, const PlaytestStudy *study, const PlaytestGroup *group) {
    static const char *const bases[] = {[BASIS_RULES] = "same",
                                        [BASIS_CHANGED] = "changed",
                                        [BASIS_MISSING] = "missing",
                                        [BASIS_UNFIT] = "unfit"};
    const Counts *counts = group->totals->counts;
    Findings findings = playtest_group_findings(arena, study, group);
    json_t *object = json_pack(
        "{so so ss si so so so so so so so}", "variant", json_of_text(group->variant),
        "fingerprint", json_of_text(group->fingerprint), "rules", bases[group->basis], "players",
        group->labels.players, "options", json_of_settings(&group->settings), "findings",
        json_of_findings(&findings), "games", json_of_count(group->games.count), "finished",
        json_of_count(counts->finished), "left", json_of_count(group->left), "stopped",
        json_of_count(group->stopped), "tied", json_of_count(counts->tied));
    json_object_update_new(
        object, json_pack("{so so so so so so so so so}", "moves", json_of_range(&group->moves, 1),
                          "minutes", json_of_range(&group->playing_times, MINUTE),
                          "minutes_with_pauses", json_of_range(&group->clock_times, MINUTE),
                          "pauses", json_of_count(group->pauses), "decision_seconds",
                          json_of_range(&group->decision_times, SECOND), "questions",
                          json_of_questions(&group->choices), "undos", json_of_count(group->undos),
                          "hints", json_of_count(group->hints), "rating", json_of_rating(group)));
    json_t *notes = json_array(), *records = json_array();
    VECTOR_EACH (game, group->games) {
        json_array_append_new(records, json_of_game(arena, game, group->scored));
        VECTOR_EACH (note, game->playtest->record.notes)
            json_array_append_new(notes, json_of_note(arena, game->playtest, note));
    }
    json_object_update_new(
        object,
        json_pack("{so so so so so so so so so}", "seats", json_of_showings(group, &group->seats),
                  "played_by", json_of_showings(group, &group->kinds), "factions",
                  json_of_showings(group, &group->factions), "parts", json_of_parts(group),
                  "measures", json_of_measures(group), "actions",
                  json_of_offers(&group->choices.actions, false), "cards",
                  json_of_offers(&group->choices.cards, true), "notes", notes, "records", records));
    return object;
}

const char *playtests_json(Arena *arena, const PlaytestStudy *study) {
    Findings findings = playtest_study_findings(arena, study);
    json_t *groups = json_array();
    VECTOR_EACH (group, study->groups)
        json_array_append_new(groups, json_of_group(arena, study, *group));
    json_t *root = json_pack("{so so so so so}", "games", json_of_count(study->games), "repeats",
                             json_of_count(study->repeats), "unread", json_of_count(study->unread),
                             "findings", json_of_findings(&findings), "groups", groups);
    const char *text = json_write(arena, root, false);
    json_decref(root);
    return text;
}
