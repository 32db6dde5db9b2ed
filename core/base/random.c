#include "core/base/random.h"

Random random_stream(uint64_t seed, uint64_t game, uint64_t stream) {
    Random random = {seed};
    random.state = random_next(&random) ^ game;
    random.state = random_next(&random) ^ stream;
    random.state = random_next(&random);
    return random;
}

void random_shuffle(Random *random, uint16_t *items, size_t count) {
    for (; count > 1; count--) {
        size_t drawn = random_index(random, count);
        uint16_t item = items[drawn];
        items[drawn] = items[count - 1];
        items[count - 1] = item;
    }
}
