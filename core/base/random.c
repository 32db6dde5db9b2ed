#include "core/base/random.h"

Random random_stream(uint64_t seed, uint64_t game, uint64_t stream) {
    Random random = {seed};
    random.state = random_next(&random) ^ game;
    random.state = random_next(&random) ^ stream;
    random.state = random_next(&random);
    return random;
}
