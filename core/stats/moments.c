#include "core/stats/moments.h"

#include <math.h>

void tally_join(Tally *into, const Tally *from) {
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

double tally_sum(const Tally *tally) {
    return (double)(__int128)tally->sum;
}

double tally_mean(const Tally *tally) {
    return tally->count ? tally_sum(tally) / (double)tally->count : NAN;
}

double tally_variance(const Tally *tally) {
    if (tally->count < 2)
        return INFINITY;
    /* Centred in whole numbers first: in floating point, large scores would swamp their spread. */
    Wide centre = (Wide)((__int128)tally->sum / (__int128)tally->count);
    double rest = (double)(__int128)(tally->sum - centre * tally->count);
    Wide squares = tally->squares - 2 * centre * tally->sum + centre * centre * tally->count;
    double count = (double)tally->count;
    return fmax(0, (double)squares - rest * rest / count) / (count - 1);
}

void ratio_add(Ratio *ratio, int64_t top, int64_t bottom) {
    if (!bottom)
        return;
    tally_add(&ratio->top, top);
    tally_add(&ratio->bottom, bottom);
    tally_add(&ratio->both, top + bottom);
}
