#include "tools/sim/tune_factors.h"

#include "core/bytecode/program.h"
#include "schema/project.h"

#include <glib.h>
#include <string.h>

/* A card that is named without counts goes from none to this many more than twice its own. */
enum { EXTRA_COPIES = 2 };

const Flag knob_flags[] = {
    {"vary", 0, "NAME[=VALUES]",
     "An option to vary, over `4..8`, `a,b,c` or else all that it allows; may be repeated "
     "(default: every option with a range, a list or a truth value)"},
    {"cards", 0, "ID[=COUNTS]",
     "A card whose count to vary, over `0..4` or `1,3`; may be repeated"},
    {0},
};

/* These give NULL, or what is wrong. */

static const char *read_value(Arena *arena, const Variant *variant, const Knob *knob,
                              const char *text, Datum *value) {
    Setting setting = {0};
    guint64 count = 0;
    const char *problem = NULL;
    if (!knob->is_card)
        problem =
            setting_parse(arena, variant, arena_printf(arena, "%s=%s", knob->name, text), &setting);
    else if (!g_ascii_string_to_unsigned(text, 10, 0, MAX_GAME_CARDS, &count, NULL))
        problem = arena_printf(arena, "a count is a whole number from 0 to %d", MAX_GAME_CARDS);
    *value = knob->is_card ? datum_number((int64_t)count) : setting.value;
    return problem;
}

static const char *read_range(Arena *arena, const Variant *variant, const char *text,
                              const char *dots, Knob *knob) {
    Datum low, high;
    const char *problem =
        read_value(arena, variant, knob, arena_strndup(arena, text, (size_t)(dots - text)), &low);
    if (problem || (problem = read_value(arena, variant, knob, dots + 2, &high)))
        return problem;
    if (low.kind != DATUM_NUMBER || high.kind != DATUM_NUMBER ||
        !knob_span(knob, low.number, high.number))
        return "a range goes from a lower number to a higher, at most a billion apart";
    return NULL;
}

static const char *read_values(Arena *arena, const Variant *variant, const char *text, Knob *knob) {
    const char *dots = strstr(text, "..");
    if (dots)
        return read_range(arena, variant, text, dots, knob);
    do {
        size_t length = strcspn(text, ",");
        Datum value;
        const char *problem =
            read_value(arena, variant, knob, arena_strndup(arena, text, length), &value);
        if (problem)
            return problem;
        VECTOR_PUSH(arena, knob->values, value);
        text += length;
    } while (*text++);
    knob->notches = (int64_t)knob->values.count;
    return NULL;
}

static const char *not_found(Arena *arena, const char *what, const Suggestion *nearest) {
    if (nearest->best)
        return arena_printf(arena, "there is no such %s; did you mean `%s`?", what, nearest->best);
    return arena_printf(arena, "there is no such %s", what);
}

/* A range over an option that lists its values takes only those. */
static void keep_listed(Arena *arena, Knob *knob, const Option *option) {
    if (knob->values.count || !option->one_of.count)
        return;
    VECTOR_EACH (value, option->one_of)
        if (value->kind == DATUM_NUMBER && value->number >= knob->low &&
            value->number <= knob->low + (knob->notches - 1))
            VECTOR_PUSH(arena, knob->values, *value);
    knob->notches = (int64_t)knob->values.count;
}

static const char *read_option(Arena *arena, const Variant *variant, const char *name,
                               const char *values, Knob *knob) {
    Suggestion nearest = {.typed = name};
    VECTOR_EACH (option, variant->options) {
        suggestion_offer(&nearest, option->name);
        if (strcmp(option->name, name) != 0)
            continue;
        *knob = knob_for_option(variant, option);
        if (!values)
            return knob_span_option(arena, knob, option)
                       ? NULL
                       : arena_printf(arena, "say which values to try, as in %s=1..9", name);
        const char *problem = read_values(arena, variant, values, knob);
        keep_listed(arena, knob, option);
        return problem;
    }
    return not_found(arena, "option", &nearest);
}

static const char *read_card(Arena *arena, const Variant *variant, const char *id,
                             const char *values, Knob *knob) {
    Suggestion nearest = {.typed = id};
    VECTOR_EACH (card, variant->deck->cards) {
        suggestion_offer(&nearest, card->id);
        if (strcmp(card->id, id) != 0)
            continue;
        *knob = knob_for_card(card);
        if (values)
            return read_values(arena, variant, values, knob);
        knob_span(knob, 0, 2 * (int64_t)card->count + EXTRA_COPIES);
        return NULL;
    }
    return not_found(arena, "card id", &nearest);
}

static bool read_flag(const Call *call, const Variant *variant, const char *flag, Knobs *knobs) {
    Arena *arena = call_arena(call);
    for (size_t i = 0; i < call_count(call, flag); i++) {
        const char *text = call_value_at(call, flag, i), *equals = strchr(text, '=');
        const char *name = arena_strndup(arena, text, strcspn(text, "="));
        Knob knob = {0};
        const char *problem = (strcmp(flag, "vary") == 0 ? read_option : read_card)(
            arena, variant, name, equals ? equals + 1 : NULL, &knob);
        VECTOR_EACH (earlier, *knobs)
            if (!problem && earlier->is_card == knob.is_card && strcmp(earlier->name, name) == 0)
                problem = "it is named twice";
        if (problem) {
            call_refuse(call, "--%s %s: %s", flag, text, problem);
            return false;
        }
        VECTOR_PUSH(arena, *knobs, knob);
    }
    return true;
}

bool tune_knobs_read(const Call *call, const Variant *variant, Knobs *knobs) {
    Arena *arena = call_arena(call);
    if (!read_flag(call, variant, "vary", knobs) || !read_flag(call, variant, "cards", knobs))
        return false;
    bool named = knobs->count > 0;
    VECTOR_EACH (option, variant->options) {
        Knob knob = knob_for_option(variant, option);
        if (!named && knob_span_option(arena, &knob, option))
            VECTOR_PUSH(arena, *knobs, knob);
    }
    if (knobs->count > MAX_KNOBS)
        call_refuse(call, "at most %d things can be varied; name them with --vary", MAX_KNOBS);
    else if (!knobs->count)
        call_refuse(call, "there is nothing to vary: give an option a `range`, or use "
                          "--vary NAME=1..9 or --cards ID=0..4");
    return knobs->count && knobs->count <= MAX_KNOBS;
}
