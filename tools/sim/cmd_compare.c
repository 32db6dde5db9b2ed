/* `deckwright compare`: variants, or values of options, on the same deals. */
#include "tools/cli/request.h"
#include "tools/sim/reporting.h"
#include "tools/terminal/diagnostic_text.h"

#include <glib.h>
#include <string.h>

static const Flag compare_flags[] = {
    {"set", 0, "NAME=A,B",
     "Compare these values of an option, or with one value give it to every variant; may be "
     "repeated"},
    {0},
};

/* An option, and each `name=value` that it is to take. */
typedef struct Sweep {
    const char *name;
    NameList settings;
} Sweep;

typedef VECTOR(Sweep) Sweeps;

static Sweep *sweep_named(Arena *arena, Sweeps *sweeps, const char *name) {
    VECTOR_EACH (sweep, *sweeps)
        if (strcmp(sweep->name, name) == 0)
            return sweep;
    VECTOR_PUSH(arena, *sweeps, (Sweep){.name = name});
    return &sweeps->items[sweeps->count - 1];
}

/* `--set a=1,2` and `--set a=1 --set a=2` say the same. */
static Sweeps read_sweeps(const Call *call) {
    Arena *arena = call_arena(call);
    Sweeps sweeps = {0};
    for (size_t i = 0; i < call_count(call, "set"); i++) {
        const char *text = call_value_at(call, "set", i), *value = strchr(text, '=');
        Sweep *sweep = sweep_named(arena, &sweeps, arena_strndup(arena, text, strcspn(text, "=")));
        if (!value)
            VECTOR_PUSH(arena, sweep->settings, text);
        for (; value; value = strchr(value + 1, ','))
            VECTOR_PUSH(arena, sweep->settings,
                        arena_printf(arena, "%s=%.*s", sweep->name, (int)strcspn(value + 1, ","),
                                     value + 1));
    }
    return sweeps;
}

static bool add_setting(const Call *call, Entrant *entrant, const char *text) {
    Setting setting;
    const char *problem = setting_parse(call_arena(call), entrant->variant, text, &setting);
    if (problem) {
        call_refuse(call, "--set %s for %s: %s", text, entrant->path, problem);
        return false;
    }
    VECTOR_PUSH(call_arena(call), entrant->terms.settings, setting);
    return true;
}

/* Adds the variant with combination number `choice` of the swept values. Options that have one
 * value come first, and are no part of the label. */
static bool add_entrant(const Call *call, const Request *request, const Sweeps *sweeps,
                        size_t choice, bool shared_apart, Comparison *comparison) {
    Arena *arena = call_arena(call);
    Entrant entrant = {NULL, request->operand, request->project->variant, request->terms};
    Buffer label = {.arena = arena};
    buffer_add(&label, call_operand_count(call) > 1 ? entrant.variant->name : "");
    VECTOR_EACH (sweep, *sweeps)
        if (sweep->settings.count == 1 && shared_apart &&
            !add_setting(call, &entrant, *sweep->settings.items))
            return false;
    comparison->shared_settings = entrant.terms.settings.count;
    VECTOR_EACH (sweep, *sweeps) {
        if (sweep->settings.count == 1 && shared_apart)
            continue;
        const char *text = sweep->settings.items[choice % sweep->settings.count];
        choice /= sweep->settings.count;
        buffer_printf(&label, "%s%s", label.length ? ", " : "", text);
        if (!add_setting(call, &entrant, text))
            return false;
    }
    entrant.label = label.length ? buffer_text(&label) : entrant.variant->name;
    VECTOR_EACH (earlier, comparison->entrants)
        if (strcmp(earlier->label, entrant.label) == 0)
            entrant.label = arena_printf(arena, "%s (%s)", entrant.label, entrant.path);
    VECTOR_PUSH(arena, comparison->entrants, entrant);
    return true;
}

/* Without --players, the fewest that all take; `all` is all that they share. */
static ExitCode agree_on_terms(const Call *call, Request *requests, size_t count) {
    uint32_t shared = UINT32_MAX;
    for (size_t i = 0; i < count; i++) {
        if (request_read_terms(call, &requests[i]) != EXIT_FINE ||
            !reporting_read_games(call, &requests[i].terms))
            return EXIT_WRONG_CALL;
        shared &= call_count(call, "players") ? requests[i].terms.player_counts
                                              : requests[i].project->variant->player_counts;
    }
    if (!shared)
        return call_refuse(call, "these variants have no player count in common");
    for (size_t i = 0; i < count; i++) {
        requests[i].terms.player_counts = call_count(call, "players") ? shared : shared & -shared;
        requests[i].terms.detail_games = 0;
        if (request_check_bots(call, &requests[i]) != EXIT_FINE)
            return EXIT_WRONG_CALL;
    }
    return EXIT_FINE;
}

static ExitCode read_entrants(const Call *call, Comparison *comparison) {
    size_t count = call_operand_count(call), choices = 1;
    Sweeps sweeps = read_sweeps(call);
    VECTOR_EACH (sweep, sweeps)
        choices = MIN(choices * sweep->settings.count, MAX_ENTRANTS + 1);
    if (count * choices > MAX_ENTRANTS)
        return call_refuse(call, "at most %d things can be compared at once", MAX_ENTRANTS);
    if (count == 1 && !sweeps.count)
        return call_refuse(call, "name a second variant, or values to compare: --set NAME=A,B");
    Request *requests = ARENA_ARRAY(call_arena(call), Request, count);
    for (size_t i = 0; i < count; i++)
        if (request_load(call, call_operand(call, i), &requests[i]) != EXIT_FINE)
            return EXIT_FAULTS;
    if (agree_on_terms(call, requests, count) != EXIT_FINE)
        return EXIT_WRONG_CALL;
    /* One variant and one value: that value is set against the variant as it is. */
    bool alone = count * choices == 1;
    if (alone)
        add_entrant(call, requests, &(Sweeps){0}, 0, false, comparison);
    for (size_t i = 0; i < count * choices; i++)
        if (!add_entrant(call, &requests[i / choices], &sweeps, i % choices, !alone, comparison))
            return EXIT_WRONG_CALL;
    return EXIT_FINE;
}

static ExitCode run(Call *call) {
    Arena *arena = call_arena(call);
    Comparison comparison = {0};
    ExitCode code = read_entrants(call, &comparison);
    if (code != EXIT_FINE)
        return code;
    Progress bar = {.label = "deals"};
    Crew crew;
    if (!reporting_crew(call, &bar, &crew))
        return EXIT_WRONG_CALL;
    if (!reporting_check_files(call))
        return EXIT_FAULTS;
    Diagnostics found = {.arena = arena};
    bool played = comparison_play(arena, &comparison, &crew, &found);
    progress_finish(&bar);
    if (!findings_flush(&found) || !played)
        return EXIT_FAULTS;
    return reporting_write(call, comparison_report(arena, &comparison), "text",
                           call_value(call, "output", "-"));
}

const Command command_compare = {
    .name = "compare",
    .operands = "VARIANT...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .summary = "Play variants on the same deals, and say what really changed",
    .description =
        "Each variant is set against the first, game by game, so that the luck of the deal "
        "cancels out. A change is called real only if luck cannot explain it, given how many "
        "figures were looked at.\n\n"
        "With a single variant, --set gives the values to compare. One value is set against the "
        "variant as it is.",
    .flags = {player_counts_flags, games_flags, request_flags, compare_flags, report_flags,
              output_flags},
    .examples = "What a house rule changes\n"
                "deckwright compare ouch ouch/kids\n"
                "Three values of one option\n"
                "deckwright compare ouch --set centre_size=4,6,8 --players 4\n",
    .run = run,
};
