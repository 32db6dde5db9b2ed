#include "render/report/saved.h"

#include "render/report/json.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>

enum { MAX_SAVED_NAMES = 100000 };

/* Totals are written as a text of 64-bit words in hexadecimal, since readers of JSON round large
 * numbers. Most words are 0, so `z` and a count stands for a run of them. */
enum { MOMENTS_WORDS = 7, EXTREME_WORDS = 2 };

static size_t word_count(const Totals *totals) {
    return COUNT_CELLS + totals->moment_count * MOMENTS_WORDS +
           (size_t)EXTREME_COUNT * EXTREME_WORDS + MAX_NAMED_UNFINISHED;
}

/* Walks the totals and their words in step, copying one way or the other. */
typedef struct Transfer {
    uint64_t *word;
    bool saving;
} Transfer;

static void transfer_words(Transfer *transfer, void *field, size_t count) {
    memcpy(transfer->saving ? transfer->word : field, transfer->saving ? field : transfer->word,
           count * sizeof(uint64_t));
    transfer->word += count;
}

static void transfer_wide(Transfer *transfer, Wide *field) {
    uint64_t halves[] = {(uint64_t)*field, (uint64_t)(*field >> 64)};
    transfer_words(transfer, halves, 2);
    *field = (Wide)halves[1] << 64 | halves[0];
}

static void transfer_totals(Transfer transfer, Totals *totals) {
    transfer_words(&transfer, totals->counts, COUNT_CELLS);
    for (Moments *moments = totals->moments; moments < totals->moments + totals->moment_count;
         moments++) {
        transfer_wide(&transfer, &moments->sum);
        transfer_wide(&transfer, &moments->squares);
        transfer_words(&transfer, &moments->count, 1);
        transfer_words(&transfer, &moments->least, 1);
        transfer_words(&transfer, &moments->most, 1);
    }
    transfer_words(&transfer, totals->extremes, (size_t)EXTREME_COUNT * EXTREME_WORDS);
    transfer_words(&transfer, totals->unfinished_games, MAX_NAMED_UNFINISHED);
}

static const char *encode_words(Arena *arena, const uint64_t *words, size_t count) {
    Buffer text = {.arena = arena};
    for (size_t at = 0; at < count;) {
        size_t zeroes = 0;
        while (at + zeroes < count && !words[at + zeroes])
            zeroes++;
        buffer_printf(&text, "%s%s%" PRIx64, at ? " " : "", zeroes ? "z" : "",
                      zeroes ? zeroes : words[at]);
        at += zeroes ? zeroes : 1;
    }
    return buffer_text(&text);
}

static bool decode_words(const char *text, uint64_t *words, size_t count) {
    size_t at = 0;
    while (*text && at < count) {
        bool run = *text == 'z';
        char *end;
        uint64_t number = g_ascii_strtoull(text + run, &end, 16);
        if (end == text + run || (run && number > count - at))
            return false;
        words[at] = run ? 0 : number;
        at += run ? number : 1;
        text = end + (*end == ' ');
    }
    return !*text && at == count;
}

static void transfer_scores(Transfer transfer, Totals *totals) {
    for (size_t i = 0; i < SCORE_CELLS; i++)
        transfer_wide(&transfer, (Wide *)totals->scores + i);
}

/* The totals that stand under one key. */
typedef struct Portion {
    void (*transfer)(Transfer transfer, Totals *totals);
    size_t words;
} Portion;

static const Portion SCORE_PORTION = {transfer_scores, 2 * (size_t)SCORE_CELLS};

static Portion main_portion(const Totals *totals) {
    return (Portion){transfer_totals, word_count(totals)};
}

static json_t *encode_portion(Arena *arena, Portion portion, Totals *totals) {
    uint64_t *words = ARENA_ARRAY(arena, uint64_t, portion.words);
    portion.transfer((Transfer){words, true}, totals);
    return json_string(encode_words(arena, words, portion.words));
}

static bool decode_portion(Arena *arena, const char *text, Portion portion, Totals *totals) {
    uint64_t *words = ARENA_ARRAY(arena, uint64_t, portion.words);
    bool whole = decode_words(text, words, portion.words);
    portion.transfer((Transfer){words, false}, totals);
    return whole;
}

static json_t *json_of_names(const Texts *names) {
    json_t *list = json_array();
    VECTOR_EACH (name, *names)
        json_array_append_new(list, json_of_text(*name));
    return list;
}

static void add_box(json_t *run, const RunLabels *labels) {
    json_t *groups = json_array(), *seating = json_array();
    for (size_t card = 0; card < labels->card_ids.count; card++)
        json_array_append_new(groups, json_integer(labels->card_groups[card]));
    for (int seat = 0; seat < labels->seating.seats; seat++)
        json_array_append_new(seating, json_integer(labels->seating.factions[seat]));
    json_object_update_new(run, json_pack("{so so so}", "card_groups", groups, "factions",
                                          json_of_names(&labels->factions), "seating", seating));
}

static json_t *json_of_results(Arena *arena, const CountResults *results) {
    const RunLabels *labels = &results->labels;
    json_t *run = json_pack(
        "{si sb sb so so so so so so so so so so}", "teams", labels->teams, "lowest_wins",
        labels->lowest_wins, "by_condition", labels->by_condition, "bots",
        json_of_names(&labels->bots), "parts", json_of_names(&labels->parts), "measures",
        json_of_names(&labels->measures), "actions", json_of_names(&labels->actions), "card_ids",
        json_of_names(&labels->card_ids), "card_names", json_of_names(&labels->card_names),
        "card_details", json_of_names(&labels->card_details), "plain_measures",
        json_string(hash_in_hex(arena, labels->plain_measures)), "unfinished_reason",
        json_of_text(results->totals->unfinished_reason), "totals",
        encode_portion(arena, main_portion(results->totals), results->totals));
    if (labels->plays_for_score)
        json_object_set_new(run, "scores", encode_portion(arena, SCORE_PORTION, results->totals));
    if (labels->card_groups)
        add_box(run, labels);
    return run;
}

void saved_add(Arena *arena, json_t *root, const Study *study) {
    const RunOptions *options = &study->options;
    json_t *by_players = json_array();
    VECTOR_EACH (results, study->by_players)
        json_array_append_new(by_players, json_of_results(arena, results));
    int format = study->by_players.items->labels.card_groups ? SAVED_BOX_FORMAT : SAVED_FORMAT;
    json_t *shard = json_pack(
        "{si ss sI sI so so so so so so sb sI sI sI sI sI so}", "format", format, "version",
        DECKWRIGHT_VERSION, "index", (json_int_t)study->shard.index, "count",
        (json_int_t)study->shard.count, "variant", json_of_text(study->name), "about",
        json_of_text(study->about), "path", json_of_text(study->path), "fingerprint",
        json_string(hash_in_hex(arena, study->fingerprint)), "bots", json_of_text(options->bots),
        "options", json_of_settings(&options->settings), "rotate", options->rotate, "seed",
        (json_int_t)options->seed, "games", (json_int_t)options->games, "detail",
        (json_int_t)options->detail_games, "max_moves", (json_int_t)options->limits.max_moves,
        "max_steps", (json_int_t)options->limits.max_steps, "runs", by_players);
    if (options->factions)
        json_object_set_new(shard, "factions", json_of_text(options->factions));
    json_object_set_new(root, "shard", shard);
    json_object_set_new(root, "checksum", json_string(json_checksum(arena, root)));
}

/* Reads on past any fault, with harmless values, and notes that there was one. */
typedef struct Reader {
    Arena *arena;
    bool faulty;
} Reader;

static const json_t *demand(Reader *reader, const json_t *value, json_type type) {
    reader->faulty |= !value || json_typeof(value) != type;
    return value;
}

static const char *text_of(Reader *reader, const json_t *value) {
    const char *text = json_string_value(demand(reader, value, JSON_STRING));
    return text ? arena_strdup(reader->arena, text) : "";
}

static const char *read_text(Reader *reader, const json_t *object, const char *key) {
    return text_of(reader, json_object_get(object, key));
}

static uint64_t number_of(Reader *reader, const json_t *value, uint64_t low, uint64_t high) {
    uint64_t number = (uint64_t)json_integer_value(demand(reader, value, JSON_INTEGER));
    reader->faulty |= number < low || number > high;
    return CLAMP(number, low, high);
}

static uint64_t read_number(Reader *reader, const json_t *object, const char *key, uint64_t low,
                            uint64_t high) {
    return number_of(reader, json_object_get(object, key), low, high);
}

static Texts read_names(Reader *reader, const json_t *object, const char *key, size_t most) {
    const json_t *list = demand(reader, json_object_get(object, key), JSON_ARRAY);
    reader->faulty |= json_array_size(list) > most;
    Texts names = {0};
    for (size_t i = 0; i < json_array_size(list) && !reader->faulty; i++)
        VECTOR_PUSH(reader->arena, names, text_of(reader, json_array_get(list, i)));
    return names;
}

static Settings read_settings(Reader *reader, json_t *options) {
    Settings settings = {0};
    const char *name;
    json_t *value;
    demand(reader, options, JSON_OBJECT);
    json_object_foreach(options, name, value) {
        Datum datum = json_is_integer(value)   ? datum_number(json_integer_value(value))
                      : json_is_boolean(value) ? datum_bool(json_is_true(value))
                      : json_is_null(value)    ? (Datum){0}
                                               : datum_text(text_of(reader, value));
        VECTOR_PUSH(reader->arena, settings, (Setting){arena_strdup(reader->arena, name), datum});
    }
    return settings;
}

static void read_box(Reader *reader, const json_t *run, RunLabels *labels) {
    const json_t *listed = json_object_get(run, "card_groups"),
                 *seating = json_object_get(run, "seating");
    uint16_t *groups = ARENA_ARRAY(reader->arena, uint16_t, labels->card_ids.count);
    for (size_t card = 0; card < labels->card_ids.count; card++)
        groups[card] = (uint16_t)number_of(reader, json_array_get(listed, card), 0, card);
    labels->card_groups = groups;
    labels->factions = read_names(reader, run, "factions", MAX_FACTIONS);
    labels->seating.seats = json_array_size(seating) ? labels->players : 0;
    reader->faulty |= labels->seating.seats && !labels->factions.count;
    for (size_t seat = 0; seat < (size_t)labels->seating.seats; seat++)
        labels->seating.factions[seat] = (uint8_t)number_of(reader, json_array_get(seating, seat),
                                                            0, labels->factions.count - 1);
}

static void read_results(Reader *reader, const json_t *run, Study *study) {
    RunLabels labels = {.teams = (int)read_number(reader, run, "teams", 0, MAX_PLAYERS),
                        .lowest_wins = json_is_true(json_object_get(run, "lowest_wins")),
                        .by_condition = json_is_true(json_object_get(run, "by_condition")),
                        .bots = read_names(reader, run, "bots", MAX_PLAYERS),
                        .parts = read_names(reader, run, "parts", MAX_SCORE_PARTS),
                        .measures = read_names(reader, run, "measures", MAX_MEASURES),
                        .actions = read_names(reader, run, "actions", MAX_SAVED_NAMES),
                        .card_ids = read_names(reader, run, "card_ids", MAX_GAME_CARDS),
                        .card_names = read_names(reader, run, "card_names", MAX_GAME_CARDS)};
    /* Release 0.1 wrote none of these, and passes over them. */
    labels.plays_for_score = json_object_get(run, "scores") != NULL;
    if (json_object_get(run, "card_details"))
        labels.card_details = read_names(reader, run, "card_details", MAX_GAME_CARDS);
    if (json_object_get(run, "plain_measures"))
        labels.plain_measures =
            g_ascii_strtoull(read_text(reader, run, "plain_measures"), NULL, 16);
    labels.players = (int)labels.bots.count;
    if (json_object_get(run, "card_groups"))
        read_box(reader, run, &labels);
    reader->faulty |= !labels.players || labels.teams > labels.players ||
                      labels.card_ids.count != labels.card_names.count ||
                      study->options.player_counts >> labels.players;
    if (reader->faulty)
        return;
    Totals *totals = totals_new(reader->arena, &labels);
    g_strlcpy(totals->unfinished_reason, read_text(reader, run, "unfinished_reason"),
              sizeof totals->unfinished_reason);
    reader->faulty |= !decode_portion(reader->arena, read_text(reader, run, "totals"),
                                      main_portion(totals), totals);
    if (labels.plays_for_score)
        reader->faulty |=
            !decode_portion(reader->arena, read_text(reader, run, "scores"), SCORE_PORTION, totals);
    study->options.player_counts |= 1u << labels.players;
    VECTOR_PUSH(reader->arena, study->by_players,
                (CountResults){.labels = labels, .totals = totals});
}

static Study *read_study(Arena *arena, const json_t *shard) {
    Reader *reader = &(Reader){.arena = arena};
    Study *study = ARENA_NEW(arena, Study);
    study->name = read_text(reader, shard, "variant");
    study->about = read_text(reader, shard, "about");
    study->path = read_text(reader, shard, "path");
    study->fingerprint = g_ascii_strtoull(read_text(reader, shard, "fingerprint"), NULL, 16);
    study->shard.count = read_number(reader, shard, "count", 1, MAX_SHARDS);
    study->shard.index = read_number(reader, shard, "index", 1, study->shard.count);
    study->options = (RunOptions){
        .bots = read_text(reader, shard, "bots"),
        .rotate = json_is_true(json_object_get(shard, "rotate")),
        .settings = read_settings(reader, json_object_get(shard, "options")),
        .seed = read_number(reader, shard, "seed", 0, INT64_MAX),
        .games = read_number(reader, shard, "games", 1, MAX_GAMES),
        .detail_games = read_number(reader, shard, "detail", 0, MAX_GAMES),
        .limits.max_moves = (uint32_t)read_number(reader, shard, "max_moves", 1, UINT32_MAX),
        .limits.max_steps = (int64_t)read_number(reader, shard, "max_steps", 1, INT64_MAX)};
    if (json_object_get(shard, "factions"))
        study->options.factions = read_text(reader, shard, "factions");
    const json_t *runs = json_object_get(shard, "runs");
    for (size_t i = 0; i < json_array_size(runs) && !reader->faulty; i++)
        read_results(reader, json_array_get(runs, i), study);
    return reader->faulty || !study->by_players.count ? NULL : study;
}

static const char *why_foreign(Arena *arena, const json_t *shard) {
    if (!json_is_object(shard))
        return "holds no shard: only the JSON of `deckwright sim --shard I/N` can be merged";
    json_int_t format = json_integer_value(json_object_get(shard, "format"));
    const char *version = json_string_value(json_object_get(shard, "version"));
    if (format != SAVED_FORMAT && format != SAVED_BOX_FORMAT)
        return arena_printf(arena, "is in format %lld, and this Deckwright reads formats %d and %d",
                            (long long)format, SAVED_FORMAT, SAVED_BOX_FORMAT);
    if (version && strcmp(version, DECKWRIGHT_VERSION) != 0)
        return arena_printf(arena, "was played by Deckwright %s, and this is " DECKWRIGHT_VERSION,
                            version);
    return NULL;
}

static bool take_checksum(Arena *arena, json_t *root) {
    const char *stated = read_text(&(Reader){.arena = arena}, root, "checksum");
    json_object_del(root, "checksum");
    return strcmp(stated, json_checksum(arena, root)) == 0;
}

Study *saved_read(Arena *arena, const char *text, size_t size, const char **problem) {
    json_error_t error;
    json_t *root = json_loadb(text, size, JSON_REJECT_DUPLICATES, &error);
    if (!root) {
        *problem =
            arena_printf(arena, "is damaged, or no JSON: %s on line %d", error.text, error.line);
        return NULL;
    }
    const json_t *shard = json_object_get(root, "shard");
    *problem = why_foreign(arena, shard);
    Study *study = *problem ? NULL : read_study(arena, shard);
    if (study)
        study->interrupted = json_is_true(json_object_get(root, "interrupted"));
    if (!*problem && (!study || !take_checksum(arena, root)))
        *problem = "is damaged: it is no longer as `sim` wrote it";
    json_decref(root);
    return *problem ? NULL : study;
}
