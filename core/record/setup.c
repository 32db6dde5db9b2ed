#include "core/record/setup.h"

#include "core/bots/bot.h"
#include "core/cards/option_values.h"

#include <string.h>

uint32_t setup_people(const GameSetup *setup) {
    uint32_t people = 0;
    for (int seat = 0; seat < setup->players; seat++)
        people |= (uint32_t)!setup->seats[seat].bot << seat;
    return people;
}

static const char *copy_text(Arena *arena, const char *text) {
    return text ? arena_strdup(arena, text) : NULL;
}

GameSetup setup_copy(Arena *arena, const GameSetup *setup) {
    GameSetup copy = *setup;
    for (int seat = 0; seat < setup->players; seat++)
        copy.seats[seat] = (SeatSetup){copy_text(arena, setup->seats[seat].bot),
                                       copy_text(arena, setup->seats[seat].name)};
    copy.factions = copy_text(arena, setup->factions);
    copy.language = copy_text(arena, setup->language);
    copy.settings = (Settings){0};
    VECTOR_EACH (setting, setup->settings)
        if (settings_find(&setup->settings, setting->name) == setting)
            VECTOR_PUSH(
                arena, copy.settings,
                (Setting){arena_strdup(arena, setting->name), datum_copy(arena, setting->value)});
    return copy;
}

void setup_write(JsonWriter *out, const GameSetup *setup) {
    json_open(out, "seats", '[');
    for (int seat = 0; seat < setup->players; seat++) {
        json_open(out, NULL, '{');
        json_put_text(out, "bot", setup->seats[seat].bot);
        json_put_text(out, "name", setup->seats[seat].name);
        json_close(out, '}');
    }
    json_close(out, ']');
    if (setup->factions) {
        json_open(out, "factions", '[');
        Arena *arena = arena_new_small();
        const char *list = setup->factions;
        for (const char *name; (name = bot_list_next(arena, &list));)
            json_put_text(out, NULL, name);
        arena_free(arena);
        json_close(out, ']');
    } else {
        json_put_text(out, "factions", NULL);
    }
    json_open(out, "options", '{');
    VECTOR_EACH (setting, setup->settings)
        if (settings_find(&setup->settings, setting->name) == setting)
            json_put_datum(out, setting->name, setting->value);
    json_close(out, '}');
    json_put_text(out, "language", setup->language);
}

static bool is_text_or_null(const JsonNode *node) {
    return node->kind == JSON_KIND_TEXT || node->kind == JSON_KIND_NULL;
}

bool setup_name_fits(const char *name) {
    for (const char *at = name; *at; at++)
        if ((unsigned char)*at < ' ')
            return false;
    return strlen(name) <= MAX_NAME_BYTES;
}

static const char *read_seats(const JsonNode *seats, GameSetup *setup) {
    if (seats->kind != JSON_KIND_ARRAY || !seats->children.count ||
        seats->children.count > MAX_PLAYERS)
        return "`seats` must list from 1 to 10 seats";
    setup->players = 0;
    VECTOR_EACH (seat, seats->children) {
        const JsonNode *bot = json_member(seat, "bot"), *name = json_member(seat, "name");
        if (!bot->key || !is_text_or_null(bot) || !is_text_or_null(name))
            return "each seat must have a `bot`, which is null for a person";
        if (name->text && !setup_name_fits(name->text))
            return "a name is too long, or has more than one line";
        setup->seats[setup->players++] =
            (SeatSetup){bot->text, !bot->text && name->text && *name->text ? name->text : NULL};
    }
    return NULL;
}

static bool read_factions(Arena *arena, const JsonNode *factions, GameSetup *setup) {
    Buffer list = {.arena = arena};
    setup->factions = NULL;
    if (factions->kind != JSON_KIND_ARRAY)
        return factions->kind == JSON_KIND_NULL;
    VECTOR_EACH (faction, factions->children) {
        if (!faction->text || !*faction->text || strchr(faction->text, ','))
            return false;
        buffer_printf(&list, "%s%s", list.length ? "," : "", faction->text);
    }
    setup->factions = buffer_text(&list);
    return factions->children.count == (size_t)setup->players;
}

static bool read_datum(const JsonNode *node, Datum *datum) {
    *datum = node->kind == JSON_KIND_BOOL     ? datum_bool(node->number)
             : node->kind == JSON_KIND_NUMBER ? datum_number(node->number)
             : node->kind == JSON_KIND_TEXT   ? datum_text(node->text)
                                              : (Datum){0};
    return node->kind != JSON_KIND_ARRAY && node->kind != JSON_KIND_OBJECT;
}

static bool read_options(Arena *arena, const JsonNode *options, GameSetup *setup) {
    setup->settings = (Settings){0};
    if (options->kind != JSON_KIND_OBJECT)
        return options->kind == JSON_KIND_NULL;
    VECTOR_EACH (option, options->children) {
        Setting setting = {.name = option->key};
        if (!read_datum(option, &setting.value))
            return false;
        VECTOR_PUSH(arena, setup->settings, setting);
    }
    return true;
}

const char *setup_read(Arena *arena, const JsonNode *node, GameSetup *setup) {
    const char *problem = read_seats(json_member(node, "seats"), setup);
    if (problem)
        return problem;
    if (!read_factions(arena, json_member(node, "factions"), setup))
        return "`factions` must name one for each seat";
    if (!read_options(arena, json_member(node, "options"), setup))
        return "`options` must give a plain value for each name";
    if (!is_text_or_null(json_member(node, "language")))
        return "`language` must be a language's code";
    setup->language = json_member_text(node, "language");
    setup->seeded = json_member(node, "seed")->kind != JSON_KIND_NULL;
    if (setup->seeded && !json_member_digits(node, "seed", INT64_MAX, &setup->seed))
        return "the seed must be a whole number from 0 to 9223372036854775807";
    return NULL;
}

const char *setup_check(Arena *arena, const Variant *variant, const GameSetup *setup) {
    if (!(variant->player_counts >> setup->players & 1))
        return arena_printf(arena, "%s is not for %d player%s", variant->name, setup->players,
                            setup->players == 1 ? "" : "s");
    VECTOR_EACH (setting, setup->settings) {
        const Option *option = variant_option(variant, setting->name);
        /* The setting of a card is checked when the deck is made. */
        if (!option && !strchr(setting->name, '.'))
            return arena_printf(arena, "%s has no option `%s`", variant->name, setting->name);
        const char *problem = option ? option_refusal(arena, option, setting->value) : NULL;
        if (problem)
            return problem;
    }
    return NULL;
}
