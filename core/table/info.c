/* Writes the `table` message: all that stays the same during a game. */
#include "core/feed/labels.h"
#include "core/session/wording.h"
#include "core/table/rules_text.h"
#include "core/table/table_state.h"

#include <string.h>

static void write_option(Table *table, const Variant *variant, const Option *option) {
    JsonWriter *out = &table->out;
    json_open(out, NULL, '{');
    json_put_text(out, "name", option->name);
    json_put_text(out, "label", label_of_name(table->scratch, variant, option->name));
    json_put_text(out, "about",
                  option->about ? phrasebook_translate(variant->phrasebook, option->about) : NULL);
    json_open(out, "defaults", '{');
    for (int players = 1; players <= MAX_PLAYERS; players++)
        if (variant->player_counts >> players & 1)
            json_put_datum(out, arena_printf(table->scratch, "%d", players),
                           option->defaults[players]);
    json_close(out, '}');
    Datum ends[] = {datum_number(option->low), datum_number(option->high)};
    json_put_datum(out, "range",
                   option->ranged ? (Datum){DATUM_LIST, 2, .items = ends} : (Datum){0});
    json_put_datum(out, "oneOf",
                   option->one_of.count ? (Datum){DATUM_LIST, (uint32_t)option->one_of.count,
                                                  .items = option->one_of.items}
                                        : (Datum){0});
    json_put_bool(out, "fixed", option_is_fixed(table->source, variant, option));
    json_close(out, '}');
}

static void write_choices(Table *table, const Variant *variant) {
    JsonWriter *out = &table->out;
    Texts bots = table_game_bots(table->game, table->source, table->scratch);
    json_open(out, "choices", '{');
    json_put_bits(out, "players", variant->player_counts, 0);
    json_put_texts(out, "bots", bots);
    json_open(out, "factions", '[');
    VECTOR_EACH (faction, variant->deck->factions) {
        json_open(out, NULL, '{');
        json_put_text(out, "name", faction->name);
        json_put_text(out, "about", faction->about);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_put_texts(out, "languages", table->source->languages);
    json_open(out, "options", '[');
    VECTOR_EACH (option, variant->options)
        write_option(table, variant, option);
    json_close(out, ']');
    json_close(out, '}');
}

static const char *copy_label(Arena *arena, const Variant *variant, const Zone *zone) {
    const char *bracket = strchr(zone->name, '[');
    return bracket ? label_of_copy(arena, variant, zone->spec,
                                   arena_strndup(arena, bracket + 1, strlen(bracket) - 2))
                   : NULL;
}

static void write_zone(Table *table, const Program *program, const Zone *zone) {
    static const char *const SIGHTS[] = {
        [SEE_ALL] = "all", [SEE_OWNER] = "owner", [SEE_OTHERS] = "others", [SEE_NONE] = "none"};
    static const char *const SHAPES[] = {[ZONE_SHAPE_PILE] = "pile",
                                         [ZONE_SHAPE_ROW] = "row",
                                         [ZONE_SHAPE_FAN] = "fan",
                                         [ZONE_SHAPE_COLUMN] = "column"};
    JsonWriter *out = &table->out;
    const ZoneSpec *spec = zone->spec;
    const Display *display = display_of(program->variant, spec->name);
    json_open(out, NULL, '{');
    json_put_text(out, "group", spec->name);
    json_put_text(out, "label", label_of_display(table->scratch, program->variant, spec->name));
    json_put_text(out, "copy", copy_label(table->scratch, program->variant, zone));
    json_put_index(out, "owner", zone->owner);
    json_put_text(out, "see", SIGHTS[spec->see]);
    json_put_bool(out, "stack", spec->stack);
    json_put_number(out, "columns", spec->columns);
    json_put_bool(out, "hidden", display->hidden);
    json_put_number(out, "row", display->row);
    json_put_text(out, "shape", SHAPES[display->shape]);
    json_put_text(out, "under", display->under);
    json_close(out, '}');
}

static void write_card(Table *table, const Program *program, size_t number) {
    JsonWriter *out = &table->out;
    const Deck *deck = program->variant->deck;
    const CardLook *look = &table->game->edition.looks[number];
    Buffer facts = {.arena = table->scratch};
    word_fields(&facts, program, &(SeenCard){.card = &deck->cards.items[number]});
    json_open(out, NULL, '{');
    json_put_text(out, "name", label_of_card(deck, &deck->cards.items[number]));
    json_put_text(out, "facts", buffer_text(&facts));
    json_put_text(out, "front", look->front);
    json_put_text(out, "back", look->back);
    json_put_text(out, "shape", look->shape);
    json_put_number(out, "width", look->width);
    json_put_number(out, "height", look->height);
    json_put_number(out, "corner", look->corner);
    json_close(out, '}');
}

void info_write(Table *table) {
    static const char *const MODES[] = {
        [TABLE_SERVED] = "served", [TABLE_LOCAL] = "local", [TABLE_REPLAY] = "replay"};
    JsonWriter *out = &table->out;
    const Edition *edition = &table->game->edition;
    const GameSetup *setup = &table->game->record.setup;
    const Program *program = session_options(table->game->session)->program;
    const Variant *variant = edition->variant;
    json_clear(out);
    json_open(out, NULL, '{');
    json_put_text(out, "type", "table");
    json_put_text(out, "mode", MODES[table->mode]);
    json_put_text(out, "name", variant->name);
    json_put_text(out, "about", variant->about);
    json_put_text(out, "language", edition->language);
    json_open(out, "setup", '{');
    setup_write(out, setup);
    json_close(out, '}');
    write_choices(table, variant);
    json_put_bool(out, "rulesChanged", table->rules_changed);
    json_put_number(out, "movesLeftOut", (int64_t)table->moves_left_out);
    json_put_bool(out, "lowestWins", variant->lowest_wins);
    json_open(out, "zones", '[');
    for (size_t zone = 0; zone < program->zones.count && zone != program->nowhere; zone++)
        write_zone(table, program, &program->zones.items[zone]);
    json_close(out, ']');
    json_open(out, "cards", '[');
    for (size_t card = 0; card < program->variant->deck->cards.count; card++)
        write_card(table, program, card);
    json_close(out, ']');
    JsonWriter rulebook = {.text.arena = table->scratch};
    rules_text_write(&rulebook, table->scratch, edition, setup->players, &setup->settings);
    json_put_raw(out, "rulebook", buffer_text(&rulebook.text));
    json_close(out, '}');
}
