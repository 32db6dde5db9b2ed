#include "core/pack/pack_variant.h"

static void pack_definition(Packer *packer, Definition *definition) {
    pack_code(packer, &definition->code);
    pack_code(packer, &definition->head);
    PACK_NUMBER(packer, definition->sees);
    PACK_NUMBER(packer, definition->join);
    PACK_POINTER(packer, definition->previous, pack_definition);
}

static void pack_tiebreak(Packer *packer, const Definition **tiebreak) {
    PACK_POINTER(packer, *tiebreak, pack_definition);
}

static void pack_named(Packer *packer, Named *named) {
    pack_text(packer, &named->name);
    pack_span(packer, &named->span);
    PACK_POINTER(packer, named->definition, pack_definition);
    PACK_NUMBER(packer, named->at_end);
    pack_text(packer, &named->about);
}

static void pack_option(Packer *packer, Option *option) {
    pack_text(packer, &option->name);
    pack_text(packer, &option->about);
    pack_span(packer, &option->span);
    for (size_t i = 0; i < COUNT_OF(option->defaults); i++)
        pack_datum(packer, &option->defaults[i]);
    PACK_NUMBER(packer, option->ranged);
    PACK_NUMBER(packer, option->low);
    PACK_NUMBER(packer, option->high);
    PACK_VECTOR(packer, option->one_of, pack_datum);
}

void pack_setting(Packer *packer, Setting *setting) {
    pack_text(packer, &setting->name);
    pack_datum(packer, &setting->value);
}

static void pack_zone(Packer *packer, ZoneSpec *zone) {
    pack_text(packer, &zone->name);
    pack_span(packer, &zone->span);
    PACK_NUMBER(packer, zone->per_player);
    PACK_NUMBER(packer, zone->stack);
    PACK_NUMBER(packer, zone->see);
    pack_snippet(packer, &zone->copies);
    PACK_VECTOR(packer, zone->starts, pack_snippet);
    PACK_NUMBER(packer, zone->columns);
}

static void pack_state(Packer *packer, StateSpec *state) {
    pack_text(packer, &state->name);
    pack_span(packer, &state->span);
    PACK_NUMBER(packer, state->scope);
    pack_datum(packer, &state->start);
    PACK_NUMBER(packer, state->resets_on_move);
    PACK_NUMBER(packer, state->declared_in);
}

static void pack_action(Packer *packer, ActionSpec *action) {
    pack_text(packer, &action->name);
    pack_span(packer, &action->span);
    pack_template(packer, &action->text);
    pack_code(packer, &action->pick);
    PACK_POINTER(packer, action->when, pack_definition);
    PACK_POINTER(packer, action->effect, pack_definition);
}

static void pack_choice(Packer *packer, ChoiceSpec *choice) {
    pack_text(packer, &choice->name);
    pack_code(packer, &choice->head);
    PACK_VECTOR(packer, choice->actions, pack_action);
}

static void pack_display(Packer *packer, Display *display) {
    pack_text(packer, &display->name);
    pack_span(packer, &display->span);
    pack_text(packer, &display->label);
    PACK_NUMBER(packer, display->hidden);
    PACK_NUMBER(packer, display->row);
    PACK_NUMBER(packer, display->shape);
    pack_text(packer, &display->under);
}

static void pack_strategy(Packer *packer, Strategy *strategy) {
    pack_text(packer, &strategy->name);
    pack_span(packer, &strategy->span);
    PACK_VECTOR(packer, strategy->formulas, pack_named);
}

void pack_seating(Packer *packer, Seating *seating) {
    PACK_NUMBER(packer, seating->seats);
    for (size_t i = 0; i < COUNT_OF(seating->factions); i++)
        PACK_NUMBER(packer, seating->factions[i]);
}

static void pack_phrasebook(Packer *packer, Phrasebook *book) {
    pack_text(packer, &book->language);
    Texts originals = book->originals.texts;
    PACK_VECTOR(packer, originals, pack_text);
    if (packer->reading) {
        book->originals.arena = packer->arena;
        VECTOR_EACH (original, originals)
            names_add(&book->originals, *original ? *original : "");
    }
    PACK_VECTOR(packer, book->translations, pack_template);
}

/* Left out: variant->deck_source, as the cards are fixed; and variant->tests, variant->expectations
 * and variant->intended, which have no bearing on play. */
void pack_variant(Packer *packer, Variant *variant) {
    pack_text(packer, &variant->name);
    pack_text(packer, &variant->about);
    pack_span(packer, &variant->span);
    PACK_POINTER(packer, variant->deck, pack_deck);
    PACK_VECTOR(packer, variant->deck_options, pack_setting);
    PACK_VECTOR(packer, variant->card_settings, pack_setting);
    PACK_NUMBER(packer, variant->min_players);
    PACK_NUMBER(packer, variant->max_players);
    PACK_NUMBER(packer, variant->player_counts);
    PACK_NUMBER(packer, variant->teams);
    PACK_VECTOR(packer, variant->options, pack_option);
    PACK_VECTOR(packer, variant->zones, pack_zone);
    PACK_VECTOR(packer, variant->state, pack_state);
    PACK_VECTOR(packer, variant->rules, pack_named);
    PACK_VECTOR(packer, variant->score, pack_named);
    PACK_VECTOR(packer, variant->measures, pack_named);
    PACK_VECTOR(packer, variant->faction_rules, pack_named);
    pack_seating(packer, &variant->seating);
    PACK_VECTOR(packer, variant->choices, pack_choice);
    PACK_NUMBER(packer, variant->lowest_wins);
    PACK_NUMBER(packer, variant->plays_for_score);
    PACK_VECTOR(packer, variant->tiebreaks, pack_tiebreak);
    PACK_POINTER(packer, variant->wins, pack_definition);
    PACK_VECTOR(packer, variant->strategies, pack_strategy);
    PACK_VECTOR(packer, variant->displays, pack_display);
    PACK_POINTER(packer, variant->phrasebook, pack_phrasebook);
}
