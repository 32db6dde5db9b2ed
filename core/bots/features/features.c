#include "core/bots/features/features.h"

enum { EXACT_UP_TO = 24, FINE_BITS = 3 };
enum { FINE_KEYS = 1000, COARSE_KEYS = 2000, NONE_KEY = 4000, MAGNITUDE_KEY = 6000 };

void feature_add_number(FeatureList *list, FeatureTopic topic, uint64_t a, uint64_t b,
                        int64_t number) {
    if (number <= INT64_MIN + 1) {
        feature_add(list, topic, a, b, NONE_KEY, 1);
        return;
    }
    int64_t sign = number < 0 ? -1 : 1, size = number * sign;
    float place = compress((float)size);
    int64_t coarse = (int64_t)place,
            fine = size <= EXACT_UP_TO ? size : FINE_KEYS + (int64_t)(place * (1 << FINE_BITS));
    float beyond = place - (float)coarse;
    feature_add(list, topic, a, b, (uint64_t)(sign * fine), 0.5f);
    if (!size)
        return;
    feature_add(list, topic, a, b, MAGNITUDE_KEY, (float)sign * place / 4);
    if (size <= 3)
        return;
    feature_add(list, topic, a, b, (uint64_t)(sign * (COARSE_KEYS + coarse)), 0.7f * (1 - beyond));
    feature_add(list, topic, a, b, (uint64_t)(sign * (COARSE_KEYS + coarse + 1)), 0.7f * beyond);
}
