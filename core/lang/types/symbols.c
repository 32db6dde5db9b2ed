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

static void add_fields(Symbols *symbols) {
    const Deck *deck = symbols->deck;
    symbols->id_field = deck->fields.count;
    symbols->field_count = deck->fields.count + 2;
    symbols->fields = ARENA_ARRAY(symbols->arena, FieldInfo, symbols->field_count + 1);
    FieldInfo *info = symbols->fields;
    VECTOR_EACH (field, deck->fields) {
        bool known =
            field->closed || (field->kind == DATUM_TEXT && !field->is_rule && field->values.count);
        info->name = field->name;
        info->domain = (Domain){arena_printf(symbols->arena, "`%s`", field->name), field->values,
                                field, known};
        info->type = field_type(symbols->arena, field, &info->domain);
        info++;
    }
    info[0] = (FieldInfo){"id",
                          {.name = "a card's `id`", .checked = deck->cards.count > 0},
                          type_in_domain(symbols->arena, TYPE_TEXT, &info->domain)};
    VECTOR_EACH (card, deck->cards)
        if (card->id)
            VECTOR_PUSH(symbols->arena, info->domain.values, datum_text(card->id));
    info[1] = (FieldInfo){"count", {.name = "`count`"}, type_plain(TYPE_NUMBER)};
    for (size_t i = 0; i < symbols->field_count; i++)
        names_add(&symbols->field_names, symbols->fields[i].name);
}

/* Widens `type` to hold the datum; reports it if it cannot. */
static const Type *widen(Symbols *symbols, const Type *type, Datum datum, const Domain *domain,
                         const char *name, Span span) {
    const Type *its = type_of_datum(symbols->arena, datum, domain);
    const Type *joined = its ? type_join(symbols->arena, type, its) : NULL;
    if (!joined)
        diag_help(diag_report(symbols->diagnostics, &code_type_mismatch, span,
                              "the values of `%s` are not all of one type", name),
                  "make them all numbers, all true or false, or all text");
    return joined ? joined : type;
}

static Symbols *symbols_new(Arena *arena, const Deck *deck, Diagnostics *diagnostics) {
    Symbols *symbols = ARENA_NEW(arena, Symbols);
    Names none = {.arena = arena};
    *symbols = (Symbols){.arena = arena,
                         .diagnostics = diagnostics,
                         .earlier_errors = diagnostics->error_reports,
                         .deck = deck,
                         .texts = none,
                         .field_names = none,
                         .lookup_names = none,
                         .option_names = none,
                         .zone_names = none,
                         .state_names = none};
    add_fields(symbols);
    symbols->lookup_types = ARENA_ARRAY(arena, const Type *, deck->lookups.count);
    VECTOR_EACH (lookup, deck->lookups) {
        const Type *type = type_plain(TYPE_UNKNOWN);
        VECTOR_EACH (value, lookup->values)
            type = widen(symbols, type, *value, NULL, lookup->name, lookup->span);
        symbols->lookup_types[names_add(&symbols->lookup_names, lookup->name)] = type;
    }
    return symbols;
}

static void add_constant(Symbols *symbols, Constant constant) {
    size_t index = names_add(&symbols->option_names, constant.name);
    if (index < symbols->options.count)
        symbols->options.items[index] = constant;
    else
        VECTOR_PUSH(symbols->arena, symbols->options, constant);
}

Symbols *symbols_of_deck(Arena *arena, const Deck *deck, const Settings *options,
                         Diagnostics *diagnostics) {
    Symbols *symbols = symbols_new(arena, deck, diagnostics);
    for (size_t i = 0; options && i < options->count; i++) {
        const Setting *option = &options->items[i];
        const Type *type =
            widen(symbols, type_plain(TYPE_UNKNOWN), option->value, NULL, option->name, deck->span);
        add_constant(symbols,
                     (Constant){.name = option->name, .value = option->value, .type = type});
    }
    return symbols;
}

static bool is_free(const Symbols *symbols, const char *name) {
    return names_find(&symbols->field_names, name) == NOT_FOUND &&
           names_find(&symbols->option_names, name) == NOT_FOUND &&
           names_find(&symbols->lookup_names, name) == NOT_FOUND;
}

void symbols_number_cards(Symbols *symbols, const uint32_t *numbers, uint32_t total) {
    const Type *type = type_plain(TYPE_NUMBER);
    if (is_free(symbols, "total"))
        add_constant(symbols,
                     (Constant){.name = "total", .value = datum_number(total), .type = type});
    if (!is_free(symbols, "number"))
        return;
    symbols->card_numbers = numbers;
    symbols->fields[symbols->field_count++] = (FieldInfo){"number", {.name = "`number`"}, type};
    names_add(&symbols->field_names, "number");
}

/* Its type covers every value that it may be given, so that errors do not depend on the setup. */
static void add_option(Symbols *symbols, const Option *option, const Settings *settings) {
    Domain *domain = NULL;
    if (option->one_of.count && option->one_of.items[0].kind == DATUM_TEXT) {
        domain = ARENA_NEW(symbols->arena, Domain);
        *domain = (Domain){arena_printf(symbols->arena, "the option `%s`", option->name),
                           option->one_of, NULL, true};
    }
    Datum value = option_value(option, settings, symbols->players);
    const Type *type =
        widen(symbols, type_plain(TYPE_UNKNOWN), value, domain, option->name, option->span);
    for (int players = symbols->variant->min_players; players <= symbols->variant->max_players;
         players++)
        type = widen(symbols, type, option->defaults[players], domain, option->name, option->span);
    VECTOR_EACH (allowed, option->one_of)
        type = widen(symbols, type, *allowed, domain, option->name, option->span);
    add_constant(symbols, (Constant){option->name, option->span, value, type, false});
}

static void count_copies(Symbols *symbols, ZoneGroup *group) {
    const Snippet *copies = &group->spec->copies;
    size_t field = names_find(&symbols->field_names, copies->text),
           option = names_find(&symbols->option_names, copies->text);
    char *end;
    int64_t number = strtoll(copies->text, &end, 10);
    if (option != NOT_FOUND) {
        Constant *constant = &symbols->options.items[option];
        constant->used = true;
        number = constant->value.kind == DATUM_NUMBER ? constant->value.number : -1;
    } else if (field != NOT_FOUND) {
        group->keys = &symbols->fields[field].domain;
        number = (int64_t)group->keys->values.count;
    } else if (strcmp(copies->text, "players") == 0) {
        number = symbols->players;
    } else if (*end || end == copies->text) {
        Suggestion nearest = {.typed = copies->text};
        VECTOR_EACH (name, symbols->field_names.texts)
            suggestion_offer(&nearest, *name);
        VECTOR_EACH (name, symbols->option_names.texts)
            suggestion_offer(&nearest, *name);
        diag_suggest(
            diag_help(diag_report(symbols->diagnostics, &code_unknown_name, copies->span,
                                  "`%s` is not a number, an option or a field", copies->text),
                      "say how many zones there are, as in `copies: 7`"),
            copies->span, &nearest);
        return;
    }
    if (number < 0)
        diag_help(diag_report(symbols->diagnostics, &code_type_mismatch, copies->span,
                              "`%s` is not a number of zones", copies->text),
                  "give a whole number, zero or more");
    else
        group->copies = number > MAX_ZONES ? MAX_ZONES + 1 : (size_t)number;
}

static const char *copy_name(Symbols *symbols, const ZoneGroup *group, size_t copy) {
    if (!group->spec->copies.text)
        return group->spec->name;
    Datum key = group->keys ? group->keys->values.items[copy] : datum_number((int64_t)copy);
    return arena_printf(symbols->arena, "%s[%s]", group->spec->name,
                        datum_show(symbols->arena, key));
}

static bool add_zone_group(Symbols *symbols, Program *program, const ZoneSpec *spec) {
    ZoneGroup group = {.spec = spec, .first = program->zones.count, .copies = 1};
    group.used = spec->starts.count > 0;
    VECTOR_EACH (faction, symbols->deck->factions)
        group.used |= strcmp(faction->into.text, spec->name) == 0;
    if (spec->copies.text)
        count_copies(symbols, &group);
    int owners = spec->per_player ? symbols->players : 1;
    if (group.first + group.copies * (size_t)owners > MAX_ZONES) {
        diag_help(diag_report(symbols->diagnostics, &code_rules_too_large, spec->span,
                              "with `%s` the game has more than %d zones", spec->name, MAX_ZONES),
                  "use fewer copies");
        return false;
    }
    for (int seat = 0; seat < owners; seat++)
        for (size_t copy = 0; copy < group.copies; copy++)
            VECTOR_PUSH(symbols->arena, program->zones,
                        (Zone){spec, symbols->zones.count, spec->per_player ? seat : NOBODY,
                               copy_name(symbols, &group, copy)});
    names_add(&symbols->zone_names, spec->name);
    VECTOR_PUSH(symbols->arena, symbols->zones, group);
    return true;
}

static void add_box(Symbols *symbols) {
    const Deck *deck = symbols->deck;
    symbols->creatable = ARENA_ARRAY(symbols->arena, bool, deck->cards.count);
    symbols->playable = deck_cards_in_play(symbols->arena, deck);
    symbols->factions = (Domain){.name = "a player's `faction`", .checked = true};
    VECTOR_EACH (faction, deck->factions)
        VECTOR_PUSH(symbols->arena, symbols->factions.values, datum_text(faction->name));
    symbols->only_deck = (Domain){.name = "a card's `deck`", .checked = true};
    VECTOR_PUSH(symbols->arena, symbols->only_deck.values,
                datum_text(deck->decks.count ? deck->decks.items[0].key : deck->name));
}

static void clash(Symbols *symbols, const char *name, Span span, const char *other,
                  Span other_span) {
    Diagnostic *fault = diag_report(symbols->diagnostics, &code_name_clash, span,
                                    "`%s` is already the name of %s", name, other);
    if (other_span.source)
        diag_note(fault, other_span, "the other is here");
    diag_help(fault, "rename one of them");
}

static void check_bare_name(Symbols *symbols, const char *name, Span span, bool is_option) {
    size_t option = names_find(&symbols->option_names, name);
    if (strcmp(name, "me") == 0 || strcmp(name, "players") == 0)
        clash(symbols, name, span, "something built in", (Span){0});
    else if (option != NOT_FOUND && !is_option)
        clash(symbols, name, span, "an option", symbols->options.items[option].span);
}

static void check_state_start(Symbols *symbols, const StateSpec *spec) {
    size_t option = spec->start.kind == DATUM_TEXT
                        ? names_find(&symbols->option_names, spec->start.text)
                        : NOT_FOUND;
    if (option == NOT_FOUND || symbols->options.items[option].value.kind != DATUM_NUMBER)
        return;
    static const char *const OWNERS[] = {
        [STATE_GAME] = "", [STATE_PLAYER] = "for p in players: p.", [STATE_CARD] = "card."};
    diag_help(diag_report(symbols->diagnostics, &code_start_is_text, spec->span,
                          "`%s` starts as the text \"%s\", not as that option's value", spec->name,
                          spec->start.text),
              "start it at 0, and assign `%s` to it at the top of `play`, as in `%s%s = %s`",
              spec->start.text, OWNERS[spec->scope], spec->name, spec->start.text);
}

static void check_state_name(Symbols *symbols, const StateSpec *spec) {
    size_t zone = names_find(&symbols->zone_names, spec->name),
           field = names_find(&symbols->field_names, spec->name);
    if (spec->scope == STATE_GAME)
        check_bare_name(symbols, spec->name, spec->span, false);
    bool hidden = field < symbols->id_field && symbols->deck->fields.items[field].built_in;
    if (spec->scope == STATE_CARD && field != NOT_FOUND && !hidden)
        clash(symbols, spec->name, spec->span, "a field of the cards",
              field < symbols->id_field ? symbols->deck->fields.items[field].span : (Span){0});
    if (spec->scope != STATE_CARD && zone != NOT_FOUND &&
        symbols->zones.items[zone].spec->per_player == (spec->scope == STATE_PLAYER))
        clash(symbols, spec->name, spec->span, "a zone", symbols->zones.items[zone].spec->span);
}

Symbols *symbols_of_game(Arena *arena, Program *program, const Settings *settings,
                         Diagnostics *diagnostics) {
    const Variant *variant = program->variant;
    Symbols *symbols = symbols_new(arena, variant->deck, diagnostics);
    symbols->variant = variant;
    symbols->players = program->players;
    VECTOR_EACH (option, variant->options) {
        check_bare_name(symbols, option->name, option->span, true);
        add_option(symbols, option, settings);
    }
    VECTOR_EACH (spec, variant->zones) {
        if (!spec->per_player)
            check_bare_name(symbols, spec->name, spec->span, false);
        if (!add_zone_group(symbols, program, spec))
            return NULL;
    }
    if (!program->zones.count) {
        diag_help(diag_report(diagnostics, &code_unknown_name, variant->span,
                              "there is no zone for the cards to start in"),
                  "add one under `zones`, such as `pile: {see: none}`");
        return NULL;
    }
    VECTOR_EACH (spec, variant->state) {
        check_state_name(symbols, spec);
        check_state_start(symbols, spec);
        names_add(&symbols->state_names, spec->name);
        const Type *type =
            widen(symbols, type_plain(TYPE_UNKNOWN), spec->start, NULL, spec->name, spec->span);
        VECTOR_PUSH(arena, symbols->state,
                    (State){.spec = spec, .type = type, .typed_at = spec->span});
    }
    add_box(symbols);
    return symbols;
}

Datum symbols_card_value(const Symbols *symbols, const Card *card, size_t field) {
    if (field < symbols->id_field)
        return card->values[field];
    if (field > symbols->id_field + 1)
        return datum_number(symbols->card_numbers[card - symbols->deck->cards.items]);
    if (field > symbols->id_field)
        return datum_number(card->count);
    return datum_text(card->id ? card->id : "");
}

const Type *symbols_zone_type(const Symbols *symbols, const ZoneGroup *group) {
    if (!group->spec->copies.text)
        return type_plain(TYPE_ZONE);
    return arena_copy(symbols->arena, &(Type){.kind = TYPE_ROW, .row = group}, sizeof(Type));
}

size_t symbols_find_state(const Symbols *symbols, const char *name, StateScope scope) {
    size_t index = names_find(&symbols->state_names, name);
    return index != NOT_FOUND && symbols->state.items[index].spec->scope == scope ? index
                                                                                  : NOT_FOUND;
}

size_t symbols_find_zone(const Symbols *symbols, const char *name, bool per_player) {
    size_t index = names_find(&symbols->zone_names, name);
    return index != NOT_FOUND && symbols->zones.items[index].spec->per_player == per_player
               ? index
               : NOT_FOUND;
}
