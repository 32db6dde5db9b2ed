/* Sorting by several keys. A sort with no ties gives the same order with any C library. */
#ifndef CORE_ADVICE_JUDGING_SORT_KEYS_H
#define CORE_ADVICE_JUDGING_SORT_KEYS_H

#include <stddef.h>

/* For `qsort`, given each key of two things: the first key in which they differ decides, and the
 * thing with the lower value comes first. */
static inline int compare_keys(double keys[][2], size_t count) {
    for (size_t i = 0; i < count; i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    return 0;
}

#endif
