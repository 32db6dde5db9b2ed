/* What an `expert` has learnt as bytes, which are the same on every machine. The files of trained
 * players and the packs of `share` both hold these. */
#ifndef CORE_BOTS_EXPERT_MODEL_BYTES_H
#define CORE_BOTS_EXPERT_MODEL_BYTES_H

#include "core/bots/expert/expert.h"

void bytes_write_number(Buffer *out, uint64_t number, size_t size);
void bytes_write_floats(Buffer *out, const float *numbers, size_t count);
void bytes_write_network(Buffer *out, const Network *network);
void bytes_write_table(Buffer *out, const StrategyTable *table);

/* Once it has met anything wrong, it gives zeroes. */
typedef struct ByteReader {
    Arena *arena;
    const char *at;
    size_t left;
    bool damaged;
} ByteReader;

uint64_t bytes_read_number(ByteReader *reader, size_t size, uint64_t most);
/* A count of things that take at least `size` bytes each, so that it cannot claim memory in vain.
 */
size_t bytes_read_count(ByteReader *reader, size_t size, size_t most);
void bytes_read_floats(ByteReader *reader, float *numbers, size_t count, float least, float most);
/* What follows a network's count of rows, into one that has room for them. */
void bytes_read_rows(ByteReader *reader, Network *network, size_t count);
Network *bytes_read_network(ByteReader *reader);
StrategyTable *bytes_read_table(ByteReader *reader);

#endif
