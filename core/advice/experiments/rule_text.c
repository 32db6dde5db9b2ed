#include "core/advice/experiments/rule_text.h"

#include "core/lang/code_text.h"

#include <string.h>

static void add_words(Names *words, const Definition *definition) {
    for (; definition; definition = definition->previous)
        code_add_names(words, definition->code.text);
}

bool rules_score_zone(Arena *arena, const Variant *variant, const char *zone) {
    Names words = {.arena = arena};
    VECTOR_EACH (part, variant->score)
        add_words(&words, part->definition);
    VECTOR_EACH (tiebreak, variant->tiebreaks)
        add_words(&words, *tiebreak);
    add_words(&words, variant->wins);
    for (size_t i = 0; i < words.texts.count; i++)
        VECTOR_EACH (rule, variant->rules)
            if (strcmp(rule->name, words.texts.items[i]) == 0)
                add_words(&words, rule->definition);
    return names_find(&words, zone) != NOT_FOUND;
}

typedef struct NamedCards {
    Names ids;
    CardPairs close, loose; /* named with no other card, and among several */
} NamedCards;

/* `own` is the card whose rule this is, or NOT_FOUND. */
static void note_code(NamedCards *cards, const char *code, size_t own) {
    enum { MOST_TOGETHER = 4 }; /* a rule that names more is a table, not a combination */
    Arena *arena = cards->ids.arena;
    size_t named[MOST_TOGETHER] = {own}, count = own != NOT_FOUND, quoted = 0;
    while (code && (code = strpbrk(code, "\"'"))) {
        size_t length = strcspn(code + 1, (char[]){*code, '\n', 0}), known = 0;
        size_t card = names_find(&cards->ids, arena_strndup(arena, code + 1, length));
        code += 1 + length + (code[1 + length] != 0);
        quoted += card != NOT_FOUND;
        while (known < count && named[known] != card)
            known++;
        if (card == NOT_FOUND || known < count)
            continue;
        if (count == MOST_TOGETHER)
            return;
        named[count++] = card;
    }
    CardPairs *pairs = count == 2 ? &cards->close : &cards->loose;
    for (size_t a = 0; quoted && a < count; a++)
        for (size_t b = 0; b < count; b++)
            if (named[a] < named[b] || count == 1)
                VECTOR_PUSH(arena, *pairs, (CardPair){named[a], named[b]});
}

static void note_definition(NamedCards *cards, const Definition *definition) {
    for (; definition; definition = definition->previous)
        note_code(cards, definition->code.text, NOT_FOUND);
}

CardPairs rules_pair_cards(Arena *arena, const Lineup *lineup) {
    const Variant *variant = lineup->plan.program->variant;
    NamedCards cards = {.ids.arena = arena};
    VECTOR_EACH (id, lineup->labels.card_ids)
        names_add(&cards.ids, *id);
    for (size_t card = 0; card < lineup_cards(lineup); card++)
        for (size_t field = 0; field < variant->deck->fields.count; field++)
            if (variant->deck->fields.items[field].is_rule)
                note_code(&cards, lineup_card(lineup, card)->snippets[field].text, card);
    VECTOR_EACH (part, variant->score)
        note_definition(&cards, part->definition);
    note_definition(&cards, variant->wins);
    VECTOR_EACH (choice, variant->choices)
        VECTOR_EACH (action, choice->actions)
            note_definition(&cards, action->effect);
    VECTOR_EACH (rule, variant->rules)
        note_definition(&cards, rule->definition);
    VECTOR_EACH (pair, cards.loose)
        VECTOR_PUSH(arena, cards.close, *pair);
    return cards.close;
}

const ActionSpec *rules_action(const Program *program, size_t action) {
    const Action *wanted = &program->actions.items[action];
    return variant_action(program->variant, wanted->choice, wanted->name);
}
