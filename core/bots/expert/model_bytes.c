#include "core/bots/expert/model_bytes.h"

/* No training comes near it, and sums of such weights cannot overflow. */
static const float LARGEST_WEIGHT = 1e6f;

void bytes_write_number(Buffer *out, uint64_t number, size_t size) {
    char bytes[sizeof number];
    for (size_t i = 0; i < size; i++)
        bytes[i] = (char)(number >> 8 * i);
    buffer_append(out, bytes, size);
}

void bytes_write_floats(Buffer *out, const float *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &numbers[i], sizeof bits);
        bytes_write_number(out, bits, 4);
    }
}

void bytes_write_network(Buffer *out, const Network *network) {
    bytes_write_number(out, network->row_count, 4);
    for (size_t row = 0; row < network->row_count; row++) {
        bytes_write_number(out, network->buckets[row], 4);
        bytes_write_floats(out, network->rows[row].numbers, ROW_WIDTH);
    }
}

void bytes_write_table(Buffer *out, const StrategyTable *table) {
    bytes_write_number(out, table->set_count, 4);
    bytes_write_number(out, table->chance_count, 4);
    for (const InformationSet *set = table->sets; set < table->sets + table->set_count; set++) {
        bytes_write_number(out, set->key, 8);
        bytes_write_number(out, set->width, 4);
        bytes_write_floats(out, table->chances + set->first, set->width);
    }
}

uint64_t bytes_read_number(ByteReader *reader, size_t size, uint64_t most) {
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

size_t bytes_read_count(ByteReader *reader, size_t size, size_t most) {
    return (size_t)bytes_read_number(reader, 4,
                                     reader->left / size < most ? reader->left / size : most);
}

void bytes_read_floats(ByteReader *reader, float *numbers, size_t count, float least, float most) {
    for (size_t i = 0; i < count; i++) {
        uint32_t bits = (uint32_t)bytes_read_number(reader, 4, UINT32_MAX);
        memcpy(&numbers[i], &bits, sizeof bits);
        reader->damaged |= !(numbers[i] >= least && numbers[i] <= most);
    }
}

void bytes_read_rows(ByteReader *reader, Network *network, size_t count) {
    reader->damaged |= !count;
    for (size_t i = 0; i < count && !reader->damaged; i++) {
        uint32_t bucket = (uint32_t)bytes_read_number(reader, 4, i ? FEATURE_BUCKETS - 1 : 0);
        WeightRow *row = i ? network_add_row(network, bucket) : &network->rows[CRITIC_ROW];
        if (row)
            bytes_read_floats(reader, row->numbers, ROW_WIDTH, -LARGEST_WEIGHT, LARGEST_WEIGHT);
        reader->damaged |= !row;
    }
}

Network *bytes_read_network(ByteReader *reader) {
    size_t count = bytes_read_count(reader, sizeof(WeightRow), MAX_ROWS);
    Network *network = network_new(reader->arena, count + !count);
    bytes_read_rows(reader, network, count);
    return network;
}

StrategyTable *bytes_read_table(ByteReader *reader) {
    size_t sets = bytes_read_count(reader, sizeof(InformationSet), MAX_TABLE_SETS);
    size_t chances = bytes_read_count(reader, sizeof(float), MAX_TABLE_CHANCES);
    StrategyTable *table = strategy_table_new(reader->arena, sets, chances);
    for (size_t i = 0; i < sets && !reader->damaged; i++) {
        uint64_t key = bytes_read_number(reader, 8, UINT64_MAX);
        const InformationSet *set =
            strategy_table_add(table, key, (size_t)bytes_read_number(reader, 4, MAX_TABLE_MOVES));
        if (set)
            bytes_read_floats(reader, table->chances + set->first, set->width, 0, 1);
        reader->damaged |= !set;
    }
    reader->damaged |= table->chance_count != chances;
    return table;
}
