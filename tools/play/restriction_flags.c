#include "tools/play/restriction_flags.h"

#include "core/sim/run_labels.h"
#include "core/stats/format.h"
#include "tools/terminal/terminal.h"

#include <glib.h>
#include <string.h>

enum { MOST_TIMES = 1000000 };

const Flag restriction_flags[] = {
    {"ban", 0, "NAME", "The player may not use this card or action; may be repeated"},
    {"force", 0, "NAME[=N]",
     "They must use it at their first N chances and then no more (default: 1), or `always`"},
    {"instead", 0, "CARD", "Where they would use what is banned, they take this card if they can"},
    {"loop", 0, NULL, "They look for moves that can be repeated at will, and repeat them"},
    {"restrict", 0, "N", "Which player that is, from 1; may be repeated (default: 1)"},
    {"picks", 0, "ACTION=PLACE",
     "Only this action uses a card, when it picks it from the player's `own` zones, `shared` ones "
     "or "
     "those of `others`; may be repeated (default: any action, from own or shared zones)"},
    {"exclusive", 0, NULL, "The other players may not use what is banned or forced"},
    {0},
};

typedef struct RestrictionReader {
    const Arguments *arguments;
    const Program *program;
    Texts actions;
    Restriction *restriction;
} RestrictionReader;

/* Gives what follows the last `=`, or NULL, and leaves what precedes it in `*name`. */
static const char *split(Arena *arena, const char *text, const char **name) {
    const char *sign = strrchr(text, '=');
    *name = sign ? arena_strndup(arena, text, (size_t)(sign - text)) : text;
    return sign ? sign + 1 : NULL;
}

static bool refuse_name(const RestrictionReader *reader, const char *flag, const char *name,
                        bool cards) {
    Suggestion nearest = {.typed = name};
    for (size_t identity = 0; cards && identity < reader->program->card_count; identity++)
        suggestion_offer(&nearest, reader->program->cards[identity]->id);
    VECTOR_EACH (action, reader->actions)
        suggestion_offer(&nearest, *action);
    arguments_refuse(reader->arguments, "--%s: there is no %saction `%s`; %s", flag,
                     cards ? "card or " : "", name,
                     nearest.best ? arena_printf(arguments_arena(reader->arguments),
                                                 "did you mean `%s`?", nearest.best)
                     : cards      ? "write a card's id, or an action as `choice.action`"
                                  : "write it as `choice.action`");
    return false;
}

static bool add_quota(const RestrictionReader *reader, const char *flag, const char *name,
                      uint32_t times) {
    Restriction *restriction = reader->restriction;
    Quota quota = {.index = NOT_FOUND, .times = times};
    for (size_t action = reader->actions.count; action-- > 0;)
        if (strcmp(reader->actions.items[action], name) == 0)
            quota.index = action;
    for (size_t identity = reader->program->card_count; identity-- > 0;)
        if (strcmp(reader->program->cards[identity]->id, name) == 0)
            quota = (Quota){true, identity, times};
    if (quota.index == NOT_FOUND)
        return refuse_name(reader, flag, name, true);
    bool repeated = false;
    for (size_t i = 0; i < restriction->quota_count; i++)
        repeated |= restriction->quotas[i].is_card == quota.is_card &&
                    restriction->quotas[i].index == quota.index;
    if (!repeated && restriction->quota_count < MAX_QUOTAS) {
        restriction->quotas[restriction->quota_count++] = quota;
        return true;
    }
    if (repeated)
        arguments_refuse(reader->arguments, "--%s: `%s` is banned or forced already; name it once",
                         flag, name);
    else
        arguments_refuse(reader->arguments, "--ban and --force take at most %d names together",
                         MAX_QUOTAS);
    return false;
}

static bool read_force(const RestrictionReader *reader, const char *text) {
    const char *name, *count = split(arguments_arena(reader->arguments), text, &name);
    guint64 times = count ? QUOTA_ALWAYS : 1;
    if (!count || strcmp(count, "always") == 0 ||
        g_ascii_string_to_unsigned(count, 10, 1, MOST_TIMES, &times, NULL))
        return add_quota(reader, "force", name, (uint32_t)times);
    arguments_refuse(reader->arguments,
                     "--force %s: after the `=` write `always`, or a number from 1 to %d", text,
                     MOST_TIMES);
    return false;
}

static bool read_substitute(const RestrictionReader *reader, const char *id) {
    Restriction *restriction = reader->restriction;
    Suggestion nearest = {.typed = id};
    for (size_t identity = 0; identity < reader->program->card_count; identity++) {
        suggestion_offer(&nearest, reader->program->cards[identity]->id);
        restriction->substitute = identity;
        restriction->substitutes = strcmp(reader->program->cards[identity]->id, id) == 0;
        if (restriction->substitutes)
            return true;
    }
    arguments_refuse(reader->arguments, "--instead: there is no card `%s`; %s", id,
                     nearest.best ? arena_printf(arguments_arena(reader->arguments),
                                                 "did you mean `%s`?", nearest.best)
                                  : "write a card's id");
    return false;
}

static bool read_picks(const RestrictionReader *reader, const char *text, uint8_t *sources) {
    const char *name, *place = split(arguments_arena(reader->arguments), text, &name);
    PickSource source = 0;
    while (source < PICK_SOURCE_COUNT && (!place || strcmp(place, pick_source_name(source)) != 0))
        source++;
    if (source == PICK_SOURCE_COUNT) {
        arguments_refuse(reader->arguments,
                         "--picks %s: after the action write `=own`, `=shared` or `=others`", text);
        return false;
    }
    bool known = false;
    for (size_t action = 0; action < reader->actions.count; action++) {
        bool named = strcmp(reader->actions.items[action], name) == 0;
        sources[action] |= (uint8_t)(named << source);
        known |= named;
    }
    return known || refuse_name(reader, "picks", name, false);
}

static bool read_seat(const RestrictionReader *reader, const char *text) {
    guint64 player;
    if (g_ascii_string_to_unsigned(text, 10, 1, (guint64)reader->program->players, &player, NULL)) {
        reader->restriction->seats |= 1u << (player - 1);
        return true;
    }
    arguments_refuse(reader->arguments, "--restrict %s: write a player's number, from 1 to %d",
                     text, reader->program->players);
    return false;
}

bool restriction_read(const Arguments *arguments, const Plan *plan, Restriction *restriction) {
    Arena *arena = arguments_arena(arguments);
    RestrictionReader reader = {arguments, plan->program, run_labels_of(arena, plan).actions,
                                restriction};
    uint8_t *sources = ARENA_ARRAY(arena, uint8_t, reader.actions.count);
    *restriction = (Restriction){.sources = arguments_count(arguments, "picks") ? sources : NULL,
                                 .exclusive = arguments_count(arguments, "exclusive") > 0,
                                 .loops = arguments_count(arguments, "loop") > 0};
    bool fine = true;
    for (size_t i = 0; fine && i < arguments_count(arguments, "force"); i++)
        fine = read_force(&reader, arguments_value_at(arguments, "force", i));
    for (size_t i = 0; fine && i < arguments_count(arguments, "ban"); i++)
        fine = add_quota(&reader, "ban", arguments_value_at(arguments, "ban", i), 0);
    for (size_t i = 0; fine && i < arguments_count(arguments, "picks"); i++)
        fine = read_picks(&reader, arguments_value_at(arguments, "picks", i), sources);
    for (size_t i = 0; fine && i < arguments_count(arguments, "restrict"); i++)
        fine = read_seat(&reader, arguments_value_at(arguments, "restrict", i));
    if (fine && arguments_count(arguments, "instead"))
        fine = read_substitute(&reader, arguments_value(arguments, "instead", ""));
    if (!fine || restriction->quota_count || restriction->loops) {
        restriction->seats = restriction->seats ? restriction->seats : 1;
        return fine;
    }
    if (!restriction->seats && !restriction->sources && !restriction->exclusive &&
        !restriction->substitutes)
        return true;
    arguments_refuse(
        arguments,
        "--restrict, --instead, --picks and --exclusive need a --ban, a --force or --loop");
    return false;
}

void restriction_print(Arena *arena, const Plan *plan, const Restriction *restriction) {
    if (!restriction->seats)
        return;
    Texts actions = run_labels_of(arena, plan).actions;
    Buffer who = {.arena = arena}, what = {.arena = arena};
    for (int seat = 0; seat < plan->program->players; seat++)
        if (restriction->seats >> seat & 1)
            buffer_printf(&who, "%s%s", who.length ? " and " : "", seat_name(seat));
    for (const Quota *quota = restriction->quotas;
         quota < restriction->quotas + restriction->quota_count; quota++)
        buffer_printf(
            &what, "%s%s use %s%s", what.length ? ", and " : "", quota->times ? "must" : "may not",
            quota->is_card ? plan->program->cards[quota->index]->id : actions.items[quota->index],
            !quota->times                  ? ""
            : quota->times == QUOTA_ALWAYS ? " at every chance"
            : quota->times == 1
                ? " once"
                : arena_printf(arena, " %s", format_things(arena, quota->times, "time")));
    if (restriction->substitutes)
        buffer_printf(&what, ", with %s as a substitute",
                      plan->program->cards[restriction->substitute]->id);
    if (restriction->loops)
        buffer_printf(&what, "%smust repeat a loop of moves, if there is one",
                      what.length ? ", and " : "");
    terminal_wrap(
        stdout, 0,
        terminal_safe(
            arena,
            arena_printf(arena, "%s %s.%s", buffer_text(&who), buffer_text(&what),
                         restriction->exclusive ? " The others may use none of that." : "")));
}
