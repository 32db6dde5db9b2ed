#include "core/stats/moments.h"

#include <math.h>

void moments_join(Moments *into, const Moments *from) {
    if (!from->count)
        return;
    if (!into->count || from->least < into->least)
        into->least = from->least;
    if (!into->count || from->most > into->most)
        into->most = from->most;
    into->count += from->count;
    into->sum += from->sum;
    into->squares += from->squares;
}

double moments_sum(const Moments *moments) {
    return (double)(__int128)moments->sum;
}

double moments_mean(const Moments *moments) {
    return moments->count ? moments_sum(moments) / (double)moments->count : NAN;
}

double moments_variance(const Moments *moments) {
    if (moments->count < 2)
        return INFINITY;
    /* Centred in whole numbers first: in floating point, large scores would swamp their spread. */
    Wide centre = (Wide)((__int128)moments->sum / (__int128)moments->count);
    double rest = (double)(__int128)(moments->sum - centre * moments->count);
    Wide squares = moments->squares - 2 * centre * moments->sum + centre * centre * moments->count;
    double count = (double)moments->count;
    return fmax(0, (double)squares - rest * rest / count) / (count - 1);
}

void ratio_add(Ratio *ratio, int64_t top, int64_t bottom) {
    if (!bottom)
        return;
    moments_add(&ratio->top, top);
    moments_add(&ratio->bottom, bottom);
    moments_add(&ratio->both, top + bottom);
}
