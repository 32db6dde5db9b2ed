#include "render/advice/shard_file.h"

#include "core/bots/expert/expert.h"
#include "render/report/json.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>

#define SHARD_KEY "balance_shard"

/* Past what a deck of MAX_GAME_CARDS kinds needs. */
enum { MOST_NUMBERS = 4000000 };

/* A text, since readers of JSON round large numbers. Most are 0, so each of the others is written
 * after its place: `3:17 4:-2`. */
static json_t *json_of_numbers(Arena *arena, const int64_t *numbers, size_t count) {
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < count; i++)
        if (numbers[i])
            buffer_printf(&text, "%s%zu:%" PRId64, text.length ? " " : "", i, numbers[i]);
    return json_pack("{so ss}", "count", json_of_count(count), "values", buffer_text(&text));
}

const char *shard_file_write(Arena *arena, const Advice *advice) {
    const AdviceRequest *request = &advice->request;
    const RunOptions *options = &request->options;
    json_t *settings = json_array(), *runs = json_array();
    VECTOR_EACH (setting, options->settings)
        json_array_append_new(settings, json_of_text(setting_text(arena, setting)));
    VECTOR_EACH (share, advice->shares)
        json_array_append_new(
            runs,
            json_pack("{so so so}", "plan", json_string(hash_in_hex(arena, share->plan)), "sums",
                      json_of_numbers(arena, share->sums.items, share->sums.count), "examples",
                      json_of_numbers(arena, (const int64_t *)share->examples.items,
                                      share->examples.count)));
    int format =
        request->variant->deck->factions.count ? ADVICE_SHARD_FACTIONS_FORMAT : ADVICE_SHARD_FORMAT;
    json_t *shard =
        json_pack("{si ss sI sI so so sI so so sI sI sI sI sI so}", "format", format, "version",
                  DECKWRIGHT_VERSION, "index", (json_int_t)request->shard.index, "count",
                  (json_int_t)request->shard.count, "path", json_of_text(request->path),
                  "fingerprint", json_string(hash_in_hex(arena, advice->study->fingerprint)),
                  "players", (json_int_t)options->player_counts, "bots",
                  json_of_text(options->bots ? options->bots : ""), "settings", settings, "seed",
                  (json_int_t)options->seed, "games", (json_int_t)options->games, "effort",
                  (json_int_t)request->effort, "max_moves", (json_int_t)options->limits.max_moves,
                  "max_steps", (json_int_t)options->limits.max_steps, "runs", runs);
    if (options->factions)
        json_object_set_new(shard, "factions", json_of_text(options->factions));
    json_t *root = json_pack("{so so}", SHARD_KEY, shard, "checksum",
                             json_string(json_checksum(arena, shard)));
    const char *text = json_write(arena, root, false);
    json_decref(root);
    return text;
}

bool shard_file_is_of_balance(const char *text) {
    return g_str_has_prefix(text + strspn(text, "{ \t\r\n"), "\"" SHARD_KEY "\"");
}

static bool read_hash(const char *text, uint64_t *hash) {
    guint64 value = 0;
    bool fine = g_ascii_string_to_unsigned(text, 16, 0, UINT64_MAX, &value, NULL);
    *hash = value;
    return fine;
}

/* NULL if they are damaged. */
static int64_t *read_numbers(Arena *arena, json_t *object, size_t *count) {
    json_int_t stated;
    const char *text;
    if (json_unpack(object, "{sI ss}", "count", &stated, "values", &text) != 0 || stated < 0 ||
        stated > MOST_NUMBERS)
        return NULL;
    *count = (size_t)stated;
    int64_t *numbers = ARENA_ARRAY(arena, int64_t, *count);
    for (char *end; *text; text = end) {
        uint64_t place = g_ascii_strtoull(text, &end, 10);
        if (*end != ':' || place >= *count)
            return NULL;
        numbers[place] = g_ascii_strtoll(end + 1, &end, 10);
    }
    return numbers;
}

static bool read_share(Arena *arena, json_t *run, ScreeningShares *shares) {
    ScreeningShare share = {0};
    const char *plan;
    json_t *sums, *examples;
    if (json_unpack(run, "{ss so so}", "plan", &plan, "sums", &sums, "examples", &examples) != 0 ||
        !read_hash(plan, &share.plan))
        return false;
    share.sums.items = read_numbers(arena, sums, &share.sums.count);
    share.examples.items = (uint64_t *)read_numbers(arena, examples, &share.examples.count);
    VECTOR_PUSH(arena, *shares, share);
    return share.sums.items && share.examples.items;
}

static bool read_number(const json_t *object, const char *key, uint64_t low, uint64_t high,
                        uint64_t *number) {
    const json_t *value = json_object_get(object, key);
    *number = (uint64_t)json_integer_value(value);
    return json_is_integer(value) && *number >= low && *number <= high;
}

static bool read_flags(const json_t *object, AdviceShard *shard) {
    RunOptions *options = &shard->options;
    uint64_t players, effort, max_moves, max_steps;
    if (!read_number(object, "count", 1, MAX_SHARDS, &shard->shard.count) ||
        !read_number(object, "index", 1, shard->shard.count, &shard->shard.index) ||
        !read_number(object, "players", 2, (2u << MAX_PLAYERS) - 1, &players) ||
        !read_number(object, "seed", 0, INT64_MAX, &options->seed) ||
        !read_number(object, "games", 0, MAX_GAMES, &options->games) ||
        !read_number(object, "effort", 1, MAX_EFFORT, &effort) ||
        !read_number(object, "max_moves", 1, UINT32_MAX, &max_moves) ||
        !read_number(object, "max_steps", 1, INT64_MAX, &max_steps))
        return false;
    options->player_counts = (uint32_t)players;
    options->limits = (Limits){(uint32_t)max_moves, (int64_t)max_steps};
    shard->effort = (uint32_t)effort;
    return true;
}

static AdviceShard *read_shard(Arena *arena, json_t *object) {
    AdviceShard *shard = ARENA_NEW(arena, AdviceShard);
    const char *path, *fingerprint, *bots;
    json_t *settings, *runs;
    if (json_unpack(object, "{ss ss ss so so}", "path", &path, "fingerprint", &fingerprint, "bots",
                    &bots, "settings", &settings, "runs", &runs) != 0 ||
        !read_hash(fingerprint, &shard->fingerprint) || !read_flags(object, shard) ||
        json_array_size(runs) != (size_t)__builtin_popcount(shard->options.player_counts))
        return NULL;
    shard->path = arena_strdup(arena, path);
    shard->options.bots = *bots ? arena_strdup(arena, bots) : NULL;
    const char *factions = json_string_value(json_object_get(object, "factions"));
    shard->options.factions = factions ? arena_strdup(arena, factions) : NULL;
    for (size_t i = 0; i < json_array_size(settings); i++) {
        const char *setting = json_string_value(json_array_get(settings, i));
        if (!setting)
            return NULL;
        VECTOR_PUSH(arena, shard->settings, arena_strdup(arena, setting));
    }
    for (size_t i = 0; i < json_array_size(runs); i++)
        if (!read_share(arena, json_array_get(runs, i), &shard->shares))
            return NULL;
    return shard;
}

AdviceShard *shard_file_read(Arena *arena, const char *text, size_t size, const char **problem) {
    json_error_t error;
    json_t *root = json_loadb(text, size, JSON_REJECT_DUPLICATES, &error),
           *object = json_object_get(root, SHARD_KEY);
    if (!root) {
        *problem =
            arena_printf(arena, "is damaged, or no JSON: %s on line %d", error.text, error.line);
        return NULL;
    }
    json_int_t format = json_integer_value(json_object_get(object, "format"));
    const char *version = json_string_value(json_object_get(object, "version"));
    json_t *checksum = json_is_object(object) ? json_string(json_checksum(arena, object)) : NULL;
    AdviceShard *shard = NULL;
    *problem = "is damaged: it is no longer as `balance` wrote it";
    if (format && format != ADVICE_SHARD_FORMAT && format != ADVICE_SHARD_FACTIONS_FORMAT)
        *problem =
            arena_printf(arena, "is in format %lld, and this Deckwright reads formats %d and %d",
                         (long long)format, ADVICE_SHARD_FORMAT, ADVICE_SHARD_FACTIONS_FORMAT);
    else if (version && strcmp(version, DECKWRIGHT_VERSION) != 0)
        *problem = arena_printf(
            arena, "was played by Deckwright %s, and this is " DECKWRIGHT_VERSION, version);
    else if (format && version && json_equal(checksum, json_object_get(root, "checksum")))
        shard = read_shard(arena, object);
    *problem = shard ? NULL : *problem;
    json_decref(checksum);
    json_decref(root);
    return shard;
}
