#include <stdlib.h>
#define KNOB(name, otherwise)                                                                      \
    ({                                                                                             \
        static float k_ = -1;                                                                      \
        if (k_ < 0)                                                                                \
            k_ = getenv(name) ? (float)atof(getenv(name)) : (float)(otherwise);                    \
        k_;                                                                                        \
    })
