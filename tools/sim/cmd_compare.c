/* `deckwright compare`: variants, or values of options, on the same deals. */
#include "tools/cli/request.h"
#include "tools/sim/reporting.h"
#include "tools/terminal/diagnostic_text.h"

#include <glib.h>
#include <string.h>

static const Flag compare_flags[] = {
    {"set", 0, "NAME=A,B",
     "Compare these values of an option or of a card's ID.FIELD, or with one value give it to "
     "every variant; may be repeated"},
    {0},
};

/* An option, and each `name=value` that it is to take. */
typedef struct Sweep {
    const char *name;
    Texts settings;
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
static Sweeps read_sweeps(const Arguments *arguments) {
    Arena *arena = arguments_arena(arguments);
    Sweeps sweeps = {0};
    for (size_t i = 0; i < arguments_count(arguments, "set"); i++) {
        const char *text = arguments_value_at(arguments, "set", i), *value = strchr(text, '=');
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

static bool add_setting(const Arguments *arguments, Arm *arm, const char *text) {
    Setting setting;
    const char *problem = setting_parse(arguments_arena(arguments), arm->variant, text, &setting);
    if (problem) {
        arguments_refuse(arguments, "--set %s for %s: %s", text, arm->path, problem);
        return false;
    }
    load_note_idle_count(arguments_arena(arguments), arm->variant, &setting);
    VECTOR_PUSH(arguments_arena(arguments), arm->options.settings, setting);
    return true;
}

/* Adds the variant with combination number `choice` of the swept values. Options that have one
 * value come first, and are no part of the label. */
static bool add_arm(const Arguments *arguments, const Request *request, const Sweeps *sweeps,
                    size_t choice, bool shared_apart, Comparison *comparison) {
    Arena *arena = arguments_arena(arguments);
    Arm arm = {NULL, request->operand, request->project->variant, request->options};
    Buffer label = {.arena = arena};
    buffer_add(&label, arguments_operand_count(arguments) > 1 ? arm.variant->name : "");
    VECTOR_EACH (sweep, *sweeps)
        if (sweep->settings.count == 1 && shared_apart &&
            !add_setting(arguments, &arm, *sweep->settings.items))
            return false;
    comparison->shared_settings = arm.options.settings.count;
    VECTOR_EACH (sweep, *sweeps) {
        if (sweep->settings.count == 1 && shared_apart)
            continue;
        const char *text = sweep->settings.items[choice % sweep->settings.count];
        choice /= sweep->settings.count;
        buffer_printf(&label, "%s%s", label.length ? ", " : "", text);
        if (!add_setting(arguments, &arm, text))
            return false;
    }
    arm.label = label.length ? buffer_text(&label) : arm.variant->name;
    VECTOR_EACH (earlier, comparison->arms)
        if (strcmp(earlier->label, arm.label) == 0)
            arm.label = arena_printf(arena, "%s (%s)", arm.label, arm.path);
    VECTOR_PUSH(arena, comparison->arms, arm);
    return true;
}

/* Without --players, the fewest that all take; `all` is all that they share. */
static ExitCode agree_on_options(const Arguments *arguments, Request *requests, size_t count) {
    uint32_t shared = UINT32_MAX;
    bool stated = arguments_count(arguments, "players") || arguments_count(arguments, "factions");
    for (size_t i = 0; i < count; i++) {
        if (request_read_options(arguments, &requests[i]) != EXIT_FINE ||
            !reporting_read_games(arguments, &requests[i].options))
            return EXIT_WRONG_CALL;
        shared &= stated ? requests[i].options.player_counts
                         : requests[i].project->variant->player_counts;
    }
    if (!shared)
        return arguments_refuse(arguments, "these variants have no player count in common");
    for (size_t i = 0; i < count; i++) {
        requests[i].options.player_counts = stated ? shared : shared & -shared;
        requests[i].options.detail_games = 0;
        if (request_check_bots(arguments, &requests[i]) != EXIT_FINE)
            return EXIT_WRONG_CALL;
    }
    request_mention_idle_files(arguments, requests);
    return EXIT_FINE;
}

static ExitCode read_arms(const Arguments *arguments, Comparison *comparison) {
    size_t count = arguments_operand_count(arguments), choices = 1;
    Sweeps sweeps = read_sweeps(arguments);
    VECTOR_EACH (sweep, sweeps)
        choices = MIN(choices * sweep->settings.count, MAX_ARMS + 1);
    if (count * choices > MAX_ARMS)
        return arguments_refuse(arguments, "at most %d things can be compared at once", MAX_ARMS);
    if (count == 1 && !sweeps.count)
        return arguments_refuse(arguments,
                                "name a second variant, or values to compare: --set NAME=A,B");
    Request *requests = ARENA_ARRAY(arguments_arena(arguments), Request, count);
    for (size_t i = 0; i < count; i++)
        if (request_load(arguments, arguments_operand(arguments, i), &requests[i]) != EXIT_FINE)
            return EXIT_FAULTS;
    if (agree_on_options(arguments, requests, count) != EXIT_FINE)
        return EXIT_WRONG_CALL;
    /* One variant and one value: that value is set against the variant as it is. */
    bool alone = count * choices == 1;
    if (alone)
        add_arm(arguments, requests, &(Sweeps){0}, 0, false, comparison);
    for (size_t i = 0; i < count * choices; i++)
        if (!add_arm(arguments, &requests[i / choices], &sweeps, i % choices, !alone, comparison))
            return EXIT_WRONG_CALL;
    return EXIT_FINE;
}

static ExitCode run(Arguments *arguments) {
    Arena *arena = arguments_arena(arguments);
    Comparison comparison = {0};
    ExitCode code = read_arms(arguments, &comparison);
    if (code != EXIT_FINE)
        return code;
    Progress bar = {.label = "deals"};
    ThreadPool pool;
    if (!reporting_pool(arguments, &bar, &pool))
        return EXIT_WRONG_CALL;
    if (!reporting_check_files(arguments, NULL))
        return EXIT_FAULTS;
    Diagnostics found = {.arena = arena};
    bool played = comparison_play(arena, &comparison, &pool, &found);
    progress_finish(&bar);
    if (!diagnostics_flush(&found) || !played)
        return EXIT_FAULTS;
    return reporting_write(arguments, comparison_report(arena, &comparison), "text",
                           arguments_value(arguments, "output", "-"));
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
    .flags = {player_counts_flags, factions_flags, games_flags, request_flags, compare_flags,
              report_flags, output_flags, root_flags},
    .examples = "What a house rule changes\n"
                "deckwright compare ouch ouch/kids\n"
                "Three values of one option\n"
                "deckwright compare ouch --set centre_size=4,6,8 --players 4\n",
    .run = run,
};
