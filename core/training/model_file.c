#include "core/training/model_file.h"

#include "core/bots/expert/model_bytes.h"

static const char MAGIC[] = "Deckwright player\n";
enum { MAGIC_SIZE = sizeof MAGIC - 1, CHECKSUM_SIZE = 8, MAX_MODELS = 64 };
typedef enum ModelKind { MODEL_GREEDY, MODEL_NETWORK, MODEL_TABLE, MODEL_UNFINISHED } ModelKind;

/* No training comes near it. */
static const float LARGEST_MEAN = 1e30f;

static uint64_t checksum_of(const char *bytes, size_t size) {
    uint64_t hash = size;
    for (size_t i = 0; i < size; i++)
        hash = hash_step(hash, (unsigned char)bytes[i]);
    return hash;
}

static void write_learner(Buffer *out, const Learner *learner) {
    bytes_write_network(out, learner->network);
    bytes_write_number(out, learner->rounds, 8);
    bytes_write_number(out, learner->spent, 8);
    bytes_write_number(out, learner->spent_inferring, 8);
    bytes_write_floats(out, &learner->lead_mean, 1);
    bytes_write_floats(out, &learner->lead_square, 1);
    for (size_t row = 0; row < learner->network->row_count; row++) {
        bytes_write_number(out, learner->momentum.steps[row], 4);
        bytes_write_floats(out, learner->momentum.means[row].numbers, ROW_WIDTH);
        bytes_write_floats(out, learner->momentum.squares[row].numbers, ROW_WIDTH);
    }
}

void models_add_checksum(Buffer *file) {
    bytes_write_number(file, checksum_of(file->chars, file->length), CHECKSUM_SIZE);
}

Bytes models_write(Arena *arena, const SavedModel *models, size_t count) {
    Buffer out = {.arena = arena};
    buffer_add(&out, MAGIC);
    bytes_write_number(&out, MODEL_FORMAT, 4);
    bytes_write_number(&out, count, 4);
    for (const SavedModel *saved = models; saved < models + count; saved++) {
        bytes_write_number(&out, saved->key.rules, 8);
        bytes_write_number(&out, saved->key.players, 4);
        bytes_write_number(&out, saved->key.effort, 4);
        bytes_write_number(&out, saved->key.training, 4);
        bytes_write_number(&out,
                           saved->unfinished      ? MODEL_UNFINISHED
                           : saved->model.network ? MODEL_NETWORK
                           : saved->model.table   ? MODEL_TABLE
                                                  : MODEL_GREEDY,
                           4);
        if (saved->unfinished)
            write_learner(&out, saved->unfinished);
        else if (saved->model.network)
            bytes_write_network(&out, saved->model.network);
        else if (saved->model.table)
            bytes_write_table(&out, saved->model.table);
    }
    models_add_checksum(&out);
    return (Bytes){buffer_text(&out), out.length};
}

static Learner *read_learner(ByteReader *reader) {
    Learner *learner = learner_new(reader->arena);
    bytes_read_rows(reader, learner->network,
                    bytes_read_count(reader, sizeof(WeightRow), MAX_ROWS));
    learner->rounds = bytes_read_number(reader, 8, INT64_MAX);
    learner->spent = bytes_read_number(reader, 8, INT64_MAX);
    learner->spent_inferring = bytes_read_number(reader, 8, INT64_MAX);
    bytes_read_floats(reader, &learner->lead_mean, 1, -LARGEST_MEAN, LARGEST_MEAN);
    bytes_read_floats(reader, &learner->lead_square, 1, 0, LARGEST_MEAN);
    for (size_t row = 0; row < learner->network->row_count && !reader->damaged; row++) {
        learner->momentum.steps[row] = (uint32_t)bytes_read_number(reader, 4, UINT32_MAX);
        bytes_read_floats(reader, learner->momentum.means[row].numbers, ROW_WIDTH, -LARGEST_MEAN,
                          LARGEST_MEAN);
        bytes_read_floats(reader, learner->momentum.squares[row].numbers, ROW_WIDTH, 0,
                          LARGEST_MEAN);
    }
    return learner;
}

static SavedModel read_model(ByteReader *reader, bool alone) {
    SavedModel saved = {.key.rules = bytes_read_number(reader, 8, UINT64_MAX)};
    saved.key.players = (uint32_t)bytes_read_number(reader, 4, MAX_PLAYERS);
    saved.key.effort = (uint32_t)bytes_read_number(reader, 4, MAX_EFFORT);
    saved.key.training = (uint32_t)bytes_read_number(reader, 4, MAX_TRAININGS - 1);
    uint64_t kind = bytes_read_number(reader, 4, alone ? MODEL_UNFINISHED : MODEL_TABLE);
    saved.model.network = kind == MODEL_NETWORK ? bytes_read_network(reader) : NULL;
    saved.model.table = kind == MODEL_TABLE ? bytes_read_table(reader) : NULL;
    saved.unfinished = kind == MODEL_UNFINISHED ? read_learner(reader) : NULL;
    return saved;
}

const char *models_read(Arena *arena, Bytes bytes, SavedModels *models) {
    static const char DAMAGED[] = "is damaged or cut short";
    if (bytes.size < MAGIC_SIZE || memcmp(bytes.data, MAGIC, MAGIC_SIZE) != 0)
        return "is not a trained player";
    ByteReader reader = {arena, bytes.data + MAGIC_SIZE, bytes.size - MAGIC_SIZE, false};
    uint64_t format = bytes_read_number(&reader, 4, UINT32_MAX);
    if (reader.damaged || reader.left < CHECKSUM_SIZE)
        return DAMAGED;
    reader.left -= CHECKSUM_SIZE;
    ByteReader end = {arena, reader.at + reader.left, CHECKSUM_SIZE, false};
    if (bytes_read_number(&end, CHECKSUM_SIZE, UINT64_MAX) !=
        checksum_of(bytes.data, bytes.size - CHECKSUM_SIZE))
        return DAMAGED;
    if (format != MODEL_FORMAT)
        return "was written by a later release of Deckwright";
    size_t before = models->count, count = (size_t)bytes_read_number(&reader, 4, MAX_MODELS);
    for (size_t i = 0; i < count && !reader.damaged; i++)
        VECTOR_PUSH(arena, *models, read_model(&reader, count == 1));
    if (count && !reader.damaged && !reader.left)
        return NULL;
    models->count = before;
    return DAMAGED;
}
