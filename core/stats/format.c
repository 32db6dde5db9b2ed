#include "core/stats/format.h"

#include "core/base/buffer.h"
#include "core/cards/variant.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_PLACES = 4 };

const char *format_count(Arena *arena, uint64_t count) {
    Buffer text = {.arena = arena};
    const char *digits = arena_printf(arena, "%" PRIu64, count);
    for (size_t left = strlen(digits); left; left--) {
        buffer_append(&text, digits++, 1);
        buffer_add(&text, left > 1 && left % 3 == 1 ? "," : "");
    }
    return buffer_text(&text);
}

const char *format_things(Arena *arena, uint64_t count, const char *noun) {
    return arena_printf(arena, "%s %s%s", format_count(arena, count), noun, count == 1 ? "" : "s");
}

static int places_for(double value, bool percent) {
    if (!percent)
        return fabs(value) >= 1000                ? 0
               : fabs(value) >= 10                ? 1
               : fabs(value) >= 0.1 || value == 0 ? 2
                                                  : 3;
    double from_end = fmin(fabs(value), fabs(1 - value));
    return from_end == 0 ? 0 : from_end < 0.0001 ? 3 : from_end < 0.02 ? 2 : 1;
}

static const char *with_places(Arena *arena, double value, bool percent, int places) {
    if (!isfinite(value))
        return "–";
    const char *text =
        arena_printf(arena, "%.*f%s", places, percent ? value * 100 : value, percent ? "%" : "");
    return *text == '-' && !strpbrk(text, "123456789") ? text + 1 : text;
}

const char *format_figure(Arena *arena, double value, bool percent) {
    return with_places(arena, value, percent, places_for(value, percent));
}

const char *format_interval(Arena *arena, Estimate estimate, bool percent) {
    if (!isfinite(estimate.low) || !isfinite(estimate.high))
        return "too few games to say";
    int places = places_for(estimate.value, percent);
    if (percent && !places && estimate.low < estimate.high)
        places = 1;
    for (;; places++) {
        const char *low = with_places(arena, estimate.low, percent, places);
        const char *high = with_places(arena, estimate.high, percent, places);
        if (estimate.low == estimate.high || places >= MOST_PLACES || strcmp(low, high) != 0)
            return arena_printf(arena, "%s to %s", low, high);
    }
}

const char *format_ordinal(int seat) {
    static const char *const words[MAX_PLAYERS] = {"first", "second",  "third",  "fourth", "fifth",
                                                   "sixth", "seventh", "eighth", "ninth",  "tenth"};
    return words[seat];
}

const char *format_games_of(Arena *arena, int players) {
    static const char *const words[MAX_PLAYERS - 1] = {"two",   "three", "four", "five", "six",
                                                       "seven", "eight", "nine", "ten"};
    return players == 1 ? "solo games" : arena_printf(arena, "%s-player games", words[players - 2]);
}
