#include "core/lang/types/symbols.h"

#include "core/bytecode/codes.h"
#include "core/bytecode/limits.h"

#include <stdlib.h>
#include <string.h>

static const Type *field_type(Arena *arena, const Field *field, const Domain *domain) {
    const Type *type = type_of_datum(arena, (Datum){.kind = field->kind}, domain);
    if (field->shape == FIELD_LIST)
        type = type_list(arena, type);
    if (field->shape == FIELD_SET)
        type = arena_copy(arena, &(Type){.kind = TYPE_SET, .domain = domain, .element = type},
                          sizeof(Type));
    return field->optional ? type_or_none(arena, type) : type;
}

static void add_fields(World *world) {
    const Deck *deck = world->deck;
    world->id_field = deck->fields.count;
    world->field_count = deck->fields.count + 2;
    world->fields = ARENA_ARRAY(world->arena, FieldInfo, world->field_count);
    FieldInfo *info = world->fields;
    VECTOR_EACH (field, deck->fields) {
        bool known =
            field->closed || (field->kind == DATUM_TEXT && !field->is_rule && field->values.count);
        info->name = field->name;
        info->domain =
            (Domain){arena_printf(world->arena, "`%s`", field->name), field->values, field, known};
        info->type = field_type(world->arena, field, &info->domain);
        info++;
    }
    info[0] = (FieldInfo){"id",
                          {.name = "a card's `id`", .checked = deck->cards.count > 0},
                          type_in_domain(world->arena, TYPE_TEXT, &info->domain)};
    VECTOR_EACH (card, deck->cards)
        if (card->id)
            VECTOR_PUSH(world->arena, info->domain.values, datum_text(card->id));
    info[1] = (FieldInfo){"count", {.name = "`count`"}, type_plain(TYPE_NUMBER)};
    for (size_t i = 0; i < world->field_count; i++)
        names_add(&world->field_names, world->fields[i].name);
}

/* Widens `type` to hold the datum; reports it if it cannot. */
static const Type *widen(World *world, const Type *type, Datum datum, const Domain *domain,
                         const char *name, Span span) {
    const Type *its = type_of_datum(world->arena, datum, domain);
    const Type *joined = its ? type_join(world->arena, type, its) : NULL;
    if (!joined)
        diag_help(diag_report(world->diagnostics, &code_type_mismatch, span,
                              "the values of `%s` are not all of one type", name),
                  "make them all numbers, all true or false, or all text");
    return joined ? joined : type;
}

static World *world_new(Arena *arena, const Deck *deck, Diagnostics *diagnostics) {
    World *world = ARENA_NEW(arena, World);
    Names none = {.arena = arena};
    *world = (World){.arena = arena,
                     .diagnostics = diagnostics,
                     .earlier_errors = diagnostics->error_reports,
                     .deck = deck,
                     .texts = none,
                     .field_names = none,
                     .lookup_names = none,
                     .option_names = none,
                     .zone_names = none,
                     .state_names = none};
    add_fields(world);
    world->lookup_types = ARENA_ARRAY(arena, const Type *, deck->lookups.count);
    VECTOR_EACH (lookup, deck->lookups) {
        const Type *type = type_plain(TYPE_UNKNOWN);
        VECTOR_EACH (value, lookup->values)
            type = widen(world, type, *value, NULL, lookup->name, lookup->span);
        world->lookup_types[names_add(&world->lookup_names, lookup->name)] = type;
    }
    return world;
}

static void add_constant(World *world, Constant constant) {
    size_t index = names_add(&world->option_names, constant.name);
    if (index < world->options.count)
        world->options.items[index] = constant;
    else
        VECTOR_PUSH(world->arena, world->options, constant);
}

World *world_of_deck(Arena *arena, const Deck *deck, const Settings *options,
                     Diagnostics *diagnostics) {
    World *world = world_new(arena, deck, diagnostics);
    for (size_t i = 0; options && i < options->count; i++) {
        const Setting *option = &options->items[i];
        const Type *type =
            widen(world, type_plain(TYPE_UNKNOWN), option->value, NULL, option->name, deck->span);
        add_constant(world, (Constant){.name = option->name, .value = option->value, .type = type});
    }
    return world;
}

/* Its type covers every value that it may be given, so that errors do not depend on the setup. */
static void add_option(World *world, const Option *option, const Settings *settings) {
    Domain *domain = NULL;
    if (option->one_of.count && option->one_of.items[0].kind == DATUM_TEXT) {
        domain = ARENA_NEW(world->arena, Domain);
        *domain = (Domain){arena_printf(world->arena, "the option `%s`", option->name),
                           option->one_of, NULL, true};
    }
    Datum value = option_value(option, settings, world->players);
    const Type *type =
        widen(world, type_plain(TYPE_UNKNOWN), value, domain, option->name, option->span);
    for (int players = world->variant->min_players; players <= world->variant->max_players;
         players++)
        type = widen(world, type, option->defaults[players], domain, option->name, option->span);
    VECTOR_EACH (allowed, option->one_of)
        type = widen(world, type, *allowed, domain, option->name, option->span);
    add_constant(world, (Constant){option->name, option->span, value, type, false});
}

static void count_copies(World *world, ZoneGroup *group) {
    const Snippet *copies = &group->spec->copies;
    size_t field = names_find(&world->field_names, copies->text),
           option = names_find(&world->option_names, copies->text);
    char *end;
    int64_t number = strtoll(copies->text, &end, 10);
    if (option != NOT_FOUND) {
        Constant *constant = &world->options.items[option];
        constant->used = true;
        number = constant->value.kind == DATUM_NUMBER ? constant->value.number : -1;
    } else if (field != NOT_FOUND) {
        group->keys = &world->fields[field].domain;
        number = (int64_t)group->keys->values.count;
    } else if (strcmp(copies->text, "players") == 0) {
        number = world->players;
    } else if (*end || end == copies->text) {
        Suggestion nearest = {.typed = copies->text};
        VECTOR_EACH (name, world->field_names.texts)
            suggestion_offer(&nearest, *name);
        VECTOR_EACH (name, world->option_names.texts)
            suggestion_offer(&nearest, *name);
        diag_suggest(
            diag_help(diag_report(world->diagnostics, &code_unknown_name, copies->span,
                                  "`%s` is not a number, an option or a field", copies->text),
                      "say how many zones there are, as in `copies: 7`"),
            copies->span, &nearest);
        return;
    }
    if (number < 0)
        diag_help(diag_report(world->diagnostics, &code_type_mismatch, copies->span,
                              "`%s` is not a number of zones", copies->text),
                  "give a whole number, zero or more");
    else
        group->copies = number > MAX_ZONES ? MAX_ZONES + 1 : (size_t)number;
}

static const char *copy_name(World *world, const ZoneGroup *group, size_t copy) {
    if (!group->spec->copies.text)
        return group->spec->name;
    Datum key = group->keys ? group->keys->values.items[copy] : datum_number((int64_t)copy);
    return arena_printf(world->arena, "%s[%s]", group->spec->name, datum_show(world->arena, key));
}

static bool add_zone_group(World *world, Program *program, const ZoneSpec *spec) {
    ZoneGroup group = {.spec = spec, .first = program->zones.count, .copies = 1};
    if (spec->copies.text)
        count_copies(world, &group);
    int owners = spec->per_player ? world->players : 1;
    if (group.first + group.copies * (size_t)owners > MAX_ZONES) {
        diag_help(diag_report(world->diagnostics, &code_rules_too_large, spec->span,
                              "with `%s` the game has more than %d zones", spec->name, MAX_ZONES),
                  "use fewer copies");
        return false;
    }
    for (int seat = 0; seat < owners; seat++)
        for (size_t copy = 0; copy < group.copies; copy++)
            VECTOR_PUSH(
                world->arena, program->zones,
                (Zone){spec, spec->per_player ? seat : NOBODY, copy_name(world, &group, copy)});
    names_add(&world->zone_names, spec->name);
    VECTOR_PUSH(world->arena, world->zones, group);
    return true;
}

static bool add_cards(World *world, Program *program) {
    program->card_count = deck_size(world->deck);
    if (program->card_count > MAX_GAME_CARDS) {
        diag_help(diag_report(world->diagnostics, &code_rules_too_large, world->variant->span,
                              "the deck has %zu cards, and a game may have at most %d",
                              program->card_count, MAX_GAME_CARDS),
                  "play with fewer, through `cards: {remove: …}`; printing has no such limit");
        return false;
    }
    const Card **cards = ARENA_ARRAY(world->arena, const Card *, program->card_count);
    program->cards = cards;
    VECTOR_EACH (card, world->deck->cards)
        for (uint32_t copy = 0; copy < card->count; copy++)
            *cards++ = card;
    return true;
}

static void clash(World *world, const char *name, Span span, const char *other, Span other_span) {
    Diagnostic *fault = diag_report(world->diagnostics, &code_name_clash, span,
                                    "`%s` is already the name of %s", name, other);
    if (other_span.source)
        diag_note(fault, other_span, "the other is here");
    diag_help(fault, "rename one of them");
}

static void check_bare_name(World *world, const char *name, Span span, bool is_option) {
    size_t option = names_find(&world->option_names, name);
    if (strcmp(name, "me") == 0 || strcmp(name, "players") == 0)
        clash(world, name, span, "something built in", (Span){0});
    else if (option != NOT_FOUND && !is_option)
        clash(world, name, span, "an option", world->options.items[option].span);
}

static void check_state_start(World *world, const StateSpec *spec) {
    size_t option = spec->start.kind == DATUM_TEXT
                        ? names_find(&world->option_names, spec->start.text)
                        : NOT_FOUND;
    if (option != NOT_FOUND && world->options.items[option].value.kind == DATUM_NUMBER)
        diag_help(diag_report(world->diagnostics, &code_start_is_text, spec->span,
                              "`%s` starts as the text \"%s\", not as that option's value",
                              spec->name, spec->start.text),
                  "start it at 0, and assign `%s` to it at the top of `play`", spec->start.text);
}

static void check_state_name(World *world, const StateSpec *spec) {
    size_t zone = names_find(&world->zone_names, spec->name),
           field = names_find(&world->field_names, spec->name);
    if (spec->scope == STATE_GAME)
        check_bare_name(world, spec->name, spec->span, false);
    if (spec->scope == STATE_CARD && field != NOT_FOUND)
        clash(world, spec->name, spec->span, "a field of the cards",
              field < world->id_field ? world->deck->fields.items[field].span : (Span){0});
    if (spec->scope != STATE_CARD && zone != NOT_FOUND &&
        world->zones.items[zone].spec->per_player == (spec->scope == STATE_PLAYER))
        clash(world, spec->name, spec->span, "a zone", world->zones.items[zone].spec->span);
}

World *world_of_game(Arena *arena, Program *program, const Settings *settings,
                     Diagnostics *diagnostics) {
    const Variant *variant = program->variant;
    World *world = world_new(arena, variant->deck, diagnostics);
    world->variant = variant;
    world->players = program->players;
    VECTOR_EACH (option, variant->options) {
        check_bare_name(world, option->name, option->span, true);
        add_option(world, option, settings);
    }
    VECTOR_EACH (spec, variant->zones) {
        if (!spec->per_player)
            check_bare_name(world, spec->name, spec->span, false);
        if (!add_zone_group(world, program, spec))
            return NULL;
    }
    if (!program->zones.count) {
        diag_help(diag_report(diagnostics, &code_unknown_name, variant->span,
                              "there is no zone for the cards to start in"),
                  "add one under `zones`, such as `pile: {see: none}`");
        return NULL;
    }
    VECTOR_EACH (spec, variant->state) {
        check_state_name(world, spec);
        check_state_start(world, spec);
        names_add(&world->state_names, spec->name);
        const Type *type =
            widen(world, type_plain(TYPE_UNKNOWN), spec->start, NULL, spec->name, spec->span);
        VECTOR_PUSH(arena, world->state,
                    (State){.spec = spec, .type = type, .typed_at = spec->span});
    }
    return add_cards(world, program) ? world : NULL;
}

Datum world_card_value(const World *world, const Card *card, size_t field) {
    if (field < world->id_field)
        return card->values[field];
    if (field > world->id_field)
        return datum_number(card->count);
    return datum_text(card->id ? card->id : "");
}

const Type *world_zone_type(const World *world, const ZoneGroup *group) {
    if (!group->spec->copies.text)
        return type_plain(TYPE_ZONE);
    return arena_copy(world->arena, &(Type){.kind = TYPE_ROW, .row = group}, sizeof(Type));
}
