#include "core/training/model_file.h"

#include <math.h>

static const char MAGIC[] = "Deckwright player\n";
enum { MAGIC_SIZE = sizeof MAGIC - 1, CHECKSUM_SIZE = 8, MAX_MODELS = 64 };
typedef enum ModelKind { MODEL_GREEDY, MODEL_NETWORK, MODEL_TABLE, MODEL_UNFINISHED } ModelKind;

/* No training comes near it, and sums of such weights cannot overflow. */
static const float LARGEST_WEIGHT = 1e6f, LARGEST_MEAN = 1e30f;

static uint64_t checksum_of(const char *bytes, size_t size) {
    uint64_t hash = size;
    for (size_t i = 0; i < size; i++)
        hash = hash_step(hash, (unsigned char)bytes[i]);
    return hash;
}

static void write_number(Buffer *out, uint64_t number, size_t size) {
    char bytes[sizeof number];
    for (size_t i = 0; i < size; i++)
        bytes[i] = (char)(number >> 8 * i);
    buffer_append(out, bytes, size);
}

static void write_floats(Buffer *out, const float *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &numbers[i], sizeof bits);
        write_number(out, bits, 4);
    }
}

static void write_network(Buffer *out, const Network *network) {
    write_number(out, network->row_count, 4);
    for (size_t row = 0; row < network->row_count; row++) {
        write_number(out, network->buckets[row], 4);
        write_floats(out, network->rows[row].numbers, ROW_WIDTH);
    }
}

static void write_learner(Buffer *out, const Learner *learner) {
    write_network(out, learner->network);
    write_number(out, learner->rounds, 8);
    write_number(out, learner->spent, 8);
    write_number(out, learner->spent_inferring, 8);
    write_floats(out, &learner->lead_mean, 1);
    write_floats(out, &learner->lead_square, 1);
    for (size_t row = 0; row < learner->network->row_count; row++) {
        write_number(out, learner->momentum.steps[row], 4);
        write_floats(out, learner->momentum.means[row].numbers, ROW_WIDTH);
        write_floats(out, learner->momentum.squares[row].numbers, ROW_WIDTH);
    }
}

static void write_table(Buffer *out, const StrategyTable *table) {
    write_number(out, table->set_count, 4);
    write_number(out, table->chance_count, 4);
    for (const InformationSet *set = table->sets; set < table->sets + table->set_count; set++) {
        write_number(out, set->key, 8);
        write_number(out, set->width, 4);
        write_floats(out, table->chances + set->first, set->width);
    }
}

void models_add_checksum(Buffer *file) {
    write_number(file, checksum_of(file->chars, file->length), CHECKSUM_SIZE);
}

Bytes models_write(Arena *arena, const SavedModel *models, size_t count) {
    Buffer out = {.arena = arena};
    buffer_add(&out, MAGIC);
    write_number(&out, MODEL_FORMAT, 4);
    write_number(&out, count, 4);
    for (const SavedModel *saved = models; saved < models + count; saved++) {
        write_number(&out, saved->key.rules, 8);
        write_number(&out, saved->key.players, 4);
        write_number(&out, saved->key.effort, 4);
        write_number(&out, saved->key.training, 4);
        write_number(&out,
                     saved->unfinished      ? MODEL_UNFINISHED
                     : saved->model.network ? MODEL_NETWORK
                     : saved->model.table   ? MODEL_TABLE
                                            : MODEL_GREEDY,
                     4);
        if (saved->unfinished)
            write_learner(&out, saved->unfinished);
        else if (saved->model.network)
            write_network(&out, saved->model.network);
        else if (saved->model.table)
            write_table(&out, saved->model.table);
    }
    models_add_checksum(&out);
    return (Bytes){buffer_text(&out), out.length};
}

/* Once it has met anything wrong, it gives zeroes. */
typedef struct ByteReader {
    Arena *arena;
    const char *at;
    size_t left;
    bool damaged;
} ByteReader;

static uint64_t read_number(ByteReader *reader, size_t size, uint64_t most) {
    uint64_t number = 0;
    reader->damaged |= reader->left < size;
    if (reader->damaged)
        return 0;
    for (size_t i = 0; i < size; i++)
        number |= (uint64_t)(unsigned char)*reader->at++ << 8 * i;
    reader->left -= size;
    reader->damaged |= number > most;
    return reader->damaged ? 0 : number;
}

/* A count of things that take at least `size` bytes each, so that it cannot claim memory in vain.
 */
static size_t read_count(ByteReader *reader, size_t size, size_t most) {
    return (size_t)read_number(reader, 4, reader->left / size < most ? reader->left / size : most);
}

static void read_floats(ByteReader *reader, float *numbers, size_t count, float least, float most) {
    for (size_t i = 0; i < count; i++) {
        uint32_t bits = (uint32_t)read_number(reader, 4, UINT32_MAX);
        memcpy(&numbers[i], &bits, sizeof bits);
        reader->damaged |= !(numbers[i] >= least && numbers[i] <= most);
    }
}

static void read_rows(ByteReader *reader, Network *network, size_t count) {
    reader->damaged |= !count;
    for (size_t i = 0; i < count && !reader->damaged; i++) {
        uint32_t bucket = (uint32_t)read_number(reader, 4, i ? FEATURE_BUCKETS - 1 : 0);
        WeightRow *row = i ? network_add_row(network, bucket) : &network->rows[CRITIC_ROW];
        if (row)
            read_floats(reader, row->numbers, ROW_WIDTH, -LARGEST_WEIGHT, LARGEST_WEIGHT);
        reader->damaged |= !row;
    }
}

static Network *read_network(ByteReader *reader) {
    size_t count = read_count(reader, sizeof(WeightRow), MAX_ROWS);
    Network *network = network_new(reader->arena, count + !count);
    read_rows(reader, network, count);
    return network;
}

static Learner *read_learner(ByteReader *reader) {
    Learner *learner = learner_new(reader->arena);
    read_rows(reader, learner->network, read_count(reader, sizeof(WeightRow), MAX_ROWS));
    learner->rounds = read_number(reader, 8, INT64_MAX);
    learner->spent = read_number(reader, 8, INT64_MAX);
    learner->spent_inferring = read_number(reader, 8, INT64_MAX);
    read_floats(reader, &learner->lead_mean, 1, -LARGEST_MEAN, LARGEST_MEAN);
    read_floats(reader, &learner->lead_square, 1, 0, LARGEST_MEAN);
    for (size_t row = 0; row < learner->network->row_count && !reader->damaged; row++) {
        learner->momentum.steps[row] = (uint32_t)read_number(reader, 4, UINT32_MAX);
        read_floats(reader, learner->momentum.means[row].numbers, ROW_WIDTH, -LARGEST_MEAN,
                    LARGEST_MEAN);
        read_floats(reader, learner->momentum.squares[row].numbers, ROW_WIDTH, 0, LARGEST_MEAN);
    }
    return learner;
}

static StrategyTable *read_table(ByteReader *reader) {
    size_t sets = read_count(reader, sizeof(InformationSet), MAX_TABLE_SETS);
    size_t chances = read_count(reader, sizeof(float), MAX_TABLE_CHANCES);
    StrategyTable *table = strategy_table_new(reader->arena, sets, chances);
    for (size_t i = 0; i < sets && !reader->damaged; i++) {
        uint64_t key = read_number(reader, 8, UINT64_MAX);
        const InformationSet *set =
            strategy_table_add(table, key, (size_t)read_number(reader, 4, MAX_TABLE_MOVES));
        if (set)
            read_floats(reader, table->chances + set->first, set->width, 0, 1);
        reader->damaged |= !set;
    }
    reader->damaged |= table->chance_count != chances;
    return table;
}

static SavedModel read_model(ByteReader *reader, bool alone) {
    SavedModel saved = {.key.rules = read_number(reader, 8, UINT64_MAX)};
    saved.key.players = (uint32_t)read_number(reader, 4, MAX_PLAYERS);
    saved.key.effort = (uint32_t)read_number(reader, 4, MAX_EFFORT);
    saved.key.training = (uint32_t)read_number(reader, 4, MAX_TRAININGS - 1);
    uint64_t kind = read_number(reader, 4, alone ? MODEL_UNFINISHED : MODEL_TABLE);
    saved.model.network = kind == MODEL_NETWORK ? read_network(reader) : NULL;
    saved.model.table = kind == MODEL_TABLE ? read_table(reader) : NULL;
    saved.unfinished = kind == MODEL_UNFINISHED ? read_learner(reader) : NULL;
    return saved;
}

const char *models_read(Arena *arena, Bytes bytes, SavedModels *models) {
    static const char DAMAGED[] = "is damaged or cut short";
    if (bytes.size < MAGIC_SIZE || memcmp(bytes.data, MAGIC, MAGIC_SIZE) != 0)
        return "is not a trained player";
    ByteReader reader = {arena, bytes.data + MAGIC_SIZE, bytes.size - MAGIC_SIZE, false};
    uint64_t format = read_number(&reader, 4, UINT32_MAX);
    if (reader.damaged || reader.left < CHECKSUM_SIZE)
        return DAMAGED;
    reader.left -= CHECKSUM_SIZE;
    ByteReader end = {arena, reader.at + reader.left, CHECKSUM_SIZE, false};
    if (read_number(&end, CHECKSUM_SIZE, UINT64_MAX) !=
        checksum_of(bytes.data, bytes.size - CHECKSUM_SIZE))
        return DAMAGED;
    if (format != MODEL_FORMAT)
        return "was written by a later release of Deckwright";
    size_t before = models->count, count = (size_t)read_number(&reader, 4, MAX_MODELS);
    for (size_t i = 0; i < count && !reader.damaged; i++)
        VECTOR_PUSH(arena, *models, read_model(&reader, count == 1));
    if (count && !reader.damaged && !reader.left)
        return NULL;
    models->count = before;
    return DAMAGED;
}
