#include "core/training/play_fingerprint.h"

#include "core/base/hash.h"
#include "core/lang/code_text.h"

#include <ctype.h>
#include <string.h>

/* Raise it with any change to features or to training, so that nothing learnt before is misread. */
enum { METHOD_VERSION = 1 };

typedef struct Fingerprint {
    uint64_t hash;
    Names words;              /* every name in the code so far */
    bool own_say, own_choose; /* a rule hides the built-in */
} Fingerprint;

static void add_number(Fingerprint *print, uint64_t number) {
    print->hash = hash_mix(print->hash, number);
}

static void add_chars(Fingerprint *print, const char *from, const char *to) {
    for (; from < to; from++)
        add_number(print, (unsigned char)*from);
}

static void add_text(Fingerprint *print, const char *text) {
    add_chars(print, text, text ? text + strlen(text) : NULL);
    add_number(print, 0);
}

static void add_datum(Fingerprint *print, Datum datum) {
    Buffer text = {.arena = print->words.arena};
    datum_write(&text, datum);
    add_text(print, buffer_text(&text));
    add_number(print, datum.kind);
}

static void add_code(Fingerprint *print, const char *code);

/* Of words for people, only a hole with a call counts, since the rule may do something. */
static void add_calls_in_holes(Fingerprint *print, const char *from, const char *to) {
    for (const char *end; (from = memchr(from, '{', (size_t)(to - from))); from = end) {
        end = memchr(from, '}', (size_t)(to - from));
        end = end ? end : to;
        if (memchr(from, '(', (size_t)(end - from)))
            add_code(print, arena_strndup(print->words.arena, from + 1, (size_t)(end - from - 1)));
    }
}

/* Whether a text that is a whole argument of the call that starts here is words for people. */
static bool calls_for_words(const Fingerprint *print, const char *name) {
    return (strncmp(name, "say(", 4) == 0 && !print->own_say) ||
           (strncmp(name, "choose(", 7) == 0 && !print->own_choose);
}

static void add_code(Fingerprint *print, const char *code) {
    uint64_t wordy = 0; /* a bit for each open bracket, the innermost lowest */
    char last = ' ';
    for (const char *at = code, *end; at && *at; at = end) {
        const char *next = at + strspn(at, " ");
        if (*next == '#') {
            end = next + strcspn(next, "\n");
        } else if (*at == '"' || *at == '\'') {
            end = at + code_quoted_length(at);
            bool whole = strchr("(,", last) && strchr(",)", end[strspn(end, " ")]);
            (wordy & 1 && whole ? add_calls_in_holes : add_chars)(print, at, end);
        } else {
            end = at + code_name_length(at);
            if (end > at)
                names_add(&print->words, arena_strndup(print->words.arena, at, (size_t)(end - at)));
            end += end == at || *end == '(';
            if (strchr("([", end[-1]))
                wordy = wordy << 1 | (last != '.' && calls_for_words(print, at));
            wordy >>= strchr(")]", end[-1]) != NULL;
            add_chars(print, at, end);
        }
        last = isspace((unsigned char)end[-1]) ? last : end[-1];
    }
    add_number(print, 0);
}

static void add_definition(Fingerprint *print, const Definition *definition) {
    for (; definition; definition = definition->previous) {
        add_code(print, definition->head.text);
        add_code(print, definition->code.text);
        add_number(print, definition->join);
    }
    add_number(print, 0);
}

static void add_choices(Fingerprint *print, const Variant *variant) {
    VECTOR_EACH (choice, variant->choices) {
        add_code(print, choice->head.text);
        VECTOR_EACH (action, choice->actions) {
            add_text(print, action->name);
            add_code(print, action->pick.text);
            add_definition(print, action->when);
            add_definition(print, action->effect);
        }
    }
}

static bool is_mentioned(const Fingerprint *print, const char *name) {
    return names_find(&print->words, name) != NOT_FOUND;
}

/* Rules that only strategies, texts or measures call are never mentioned by those of play. */
static void add_rules_in_play(Fingerprint *print, const Variant *variant) {
    const Deck *deck = variant->deck;
    bool *added = ARENA_ARRAY(print->words.arena, bool, variant->rules.count + deck->fields.count);
    names_add(&print->words, "play");
    for (size_t known = 0; known < print->words.texts.count;) {
        known = print->words.texts.count;
        for (size_t i = 0; i < variant->rules.count; i++) {
            if (!added[i] && (added[i] = is_mentioned(print, variant->rules.items[i].name)))
                add_definition(print, variant->rules.items[i].definition);
        }
        for (size_t i = 0, at = variant->rules.count; i < deck->fields.count; i++, at++) {
            if (added[at] || !deck->fields.items[i].is_rule ||
                !(added[at] = is_mentioned(print, deck->fields.items[i].name)))
                continue;
            VECTOR_EACH (card, deck->cards)
                add_code(print, card->values[i].kind == DATUM_TEXT ? card->values[i].text : NULL);
        }
    }
}

static void add_deck(Fingerprint *print, const Program *program) {
    const Deck *deck = program->variant->deck;
    bool ids = is_mentioned(print, "id") || is_mentioned(print, "card_named") ||
               is_mentioned(print, "cards_named") || program->slot_count > program->first_created;
    VECTOR_EACH (card, deck->cards) {
        add_number(print, card->count);
        add_text(print, ids ? card->id : NULL);
    }
    for (size_t i = 0; i < deck->fields.count; i++) {
        const Field *field = &deck->fields.items[i];
        if (field->is_rule || !(field->on_back || is_mentioned(print, field->name)))
            continue;
        add_text(print, field->name);
        add_number(print, field->on_back);
        VECTOR_EACH (value, field->values)
            add_datum(print, *value);
        VECTOR_EACH (card, deck->cards)
            add_datum(print, card->values[i]);
    }
    VECTOR_EACH (lookup, deck->lookups) {
        for (size_t i = 0; is_mentioned(print, lookup->name) && i < lookup->keys.count; i++) {
            add_text(print, lookup->keys.items[i]);
            add_datum(print, lookup->values.items[i]);
        }
    }
}

static void add_table(Fingerprint *print, const Program *program, const Settings *settings) {
    const Variant *variant = program->variant;
    VECTOR_EACH (option, variant->options) {
        if (!is_mentioned(print, option->name))
            continue;
        add_text(print, option->name);
        add_datum(print, option_value(option, settings, program->players));
    }
    VECTOR_EACH (zone, program->zones) {
        add_text(print, zone->name);
        add_number(print, (uint64_t)(zone->owner + 1) << 8 | (uint64_t)zone->spec->see << 1 |
                              zone->spec->stack);
    }
    VECTOR_EACH (state, variant->state) {
        add_text(print, state->name);
        add_number(print, state->scope);
        add_datum(print, state->start);
    }
}

/* Adds nothing for a game of one deck that uses none of this: its stored players stay good. */
static void add_box(Fingerprint *print, const Variant *variant) {
    const Deck *deck = variant->deck;
    for (size_t i = 0; deck->decks.count > 1 && i < deck->decks.count; i++) {
        add_text(print, deck->decks.items[i].key);
        add_number(print, deck->decks.items[i].first_card);
        VECTOR_EACH (field, deck->decks.items[i].own->fields)
            if (field->on_back)
                add_text(print, field->name);
    }
    VECTOR_EACH (field, deck->fields)
        VECTOR_EACH (parameter, field->takes)
            add_text(print, parameter->text);
    VECTOR_EACH (zone, variant->zones) {
        VECTOR_EACH (key, zone->starts) {
            add_text(print, zone->name);
            add_text(print, key->text);
        }
    }
    VECTOR_EACH (state, variant->state)
        if (state->resets_on_move)
            add_text(print, state->name);
    VECTOR_EACH (faction, deck->factions) {
        add_text(print, is_mentioned(print, "faction") ? faction->name : NULL);
        add_text(print, faction->into.text);
        add_number(print, faction->cards.count);
        VECTOR_EACH (line, faction->cards)
            add_number(print, (uint64_t)line->card << 32 | line->count);
    }
    for (int seat = 0; seat < variant->seating.seats; seat++)
        add_number(print, variant->seating.factions[seat]);
}

uint64_t play_fingerprint(const Survey *survey, const Settings *settings) {
    const Variant *variant = survey->program->variant;
    Fingerprint print = {.hash = hash_mix(METHOD_VERSION, survey->digest),
                         .words.arena = arena_new()};
    VECTOR_EACH (rule, variant->rules) {
        print.own_say |= strcmp(rule->name, "say") == 0;
        print.own_choose |= strcmp(rule->name, "choose") == 0;
    }
    add_number(&print, (uint64_t)survey->limits.max_steps);
    add_number(&print, (uint64_t)variant->teams << 2 | (uint64_t)variant->lowest_wins << 1 |
                           variant->plays_for_score);
    add_choices(&print, variant);
    VECTOR_EACH (part, variant->score) {
        add_number(&print, part->at_end);
        add_definition(&print, part->definition);
    }
    VECTOR_EACH (tiebreak, variant->tiebreaks)
        add_definition(&print, *tiebreak);
    add_definition(&print, variant->wins);
    add_rules_in_play(&print, variant);
    add_deck(&print, survey->program);
    add_table(&print, survey->program, settings);
    add_box(&print, variant);
    arena_free(print.words.arena);
    return print.hash;
}
