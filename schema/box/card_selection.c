#include "schema/box/card_selection.h"

#include "schema/base/codes.h"
#include "schema/base/limits.h"

enum { BYTES_A_CELL = 16, STEPS_A_CELL = 8 }; /* how text and formulas count towards the limit */

bool box_afford_pass(BoxDraft *box, Span span) {
    DraftTotals *totals = &box->totals;
    size_t cards = 0, fields = 0;
    VECTOR_EACH (part, box->parts) {
        cards += part->draft->deck->cards.count;
        fields += part->draft->deck->fields.count;
    }
    fields = fields < MAX_DECK_FIELDS ? fields : MAX_DECK_FIELDS;
    totals->change_work += cards * (fields + 1) + totals->text_bytes / BYTES_A_CELL;
    if (totals->change_work > MAX_CHANGE_WORK && !totals->refused) {
        diag_report(box->loader->diagnostics, &code_input_limit, span,
                    "the changes go over more than the limit of %d cells in all", MAX_CHANGE_WORK);
        totals->refused = true;
    }
    return !totals->refused;
}

typedef struct Condition {
    Formulas *formulas;
    Formula *formula; /* NULL if there is none */
} Condition;

typedef struct Selector {
    BoxDraft *box;
    Arena *arena;
    const Deck *joined;
    /* The same twice. The quiet one is for a part that lacks a field that it names: `cost > 3` just
     * does not hold for cards that have no cost. */
    Condition strict, quiet;
    bool removing;
    size_t matches;
} Selector;

static bool compile(const Selector *selector, const Snippet *code, Diagnostics *diagnostics,
                    Condition *condition) {
    condition->formulas = formulas_new(selector->arena, selector->joined,
                                       &selector->box->project->options, diagnostics);
    condition->formula = formula_parse(condition->formulas, code, FORMULA_CONDITION);
    return condition->formula && formula_check(condition->formula, NULL, 0);
}

/* NULL for a piece of which the formula does not speak. */
static const Condition *condition_for(const Selector *selector, const PartDraft *part) {
    size_t count = 0, lacking = 0;
    const Formula *formula = selector->strict.formula;
    const FieldUse *uses = formula ? formula_fields(formula, &count) : NULL;
    for (size_t i = 0; i < count; i++) {
        size_t index = deck_find_field(selector->joined, uses[i].name);
        const Field *field = index == NOT_FOUND ? NULL : &selector->joined->fields.items[index];
        lacking += field && !field->built_in && part_own_field(part, field) == NOT_FOUND;
    }
    if (part->is_piece && lacking == count)
        return NULL;
    return lacking ? &selector->quiet : &selector->strict;
}

/* `cards` are the part's, as joined. */
static bool select_in_part(Selector *selector, const PartDraft *part, const Card *cards,
                           bool *selected) {
    const Condition *condition = condition_for(selector, part);
    for (size_t i = 0; condition && i < part->draft->origins.count; i++) {
        Datum result = datum_bool(true);
        const CardOrigin *origin = &part->draft->origins.items[i];
        selector->matches += origin->faulty;
        if (origin->faulty || (origin->removed && !selector->removing))
            continue;
        bool ran = !condition->formula ||
                   formula_run(condition->formula, &cards[i], NULL, 0, selector->arena, &result);
        if (!ran && condition == &selector->strict)
            return false;
        selected[i] = ran && result.number != 0;
        selector->matches += selected[i];
    }
    return true;
}

static void note_work(BoxDraft *box, const Condition *condition) {
    draft_note_formulas(box->parts.items->draft, condition->formulas);
    if (condition->formulas)
        box->totals.change_work += formulas_steps(condition->formulas) / STEPS_A_CELL;
}

bool **box_select_cards(BoxDraft *box, Arena *arena, const YamlNode *formula, Span span,
                        bool removing) {
    Diagnostics *diagnostics = box->loader->diagnostics;
    Snippet code;
    if (!box_afford_pass(box, span) || (formula && !read_code(diagnostics, formula, &code)))
        return NULL;
    VECTOR_EACH (part, box->parts)
        draft_settle_values(part->draft);
    Selector selector = {box, arena, box_join(box, box->parts.count, arena), .removing = removing};
    if (!selector.joined || (formula && !compile(&selector, &code, diagnostics, &selector.strict)))
        return NULL;
    if (formula && box->parts.count > 1)
        compile(&selector, &code, NULL, &selector.quiet);
    bool **selected = ARENA_ARRAY(arena, bool *, box->parts.count);
    for (size_t i = 0, first = 0; i < box->parts.count; i++) {
        const PartDraft *part = &box->parts.items[i];
        size_t count = part->draft->origins.count;
        selected[i] = ARENA_ARRAY(arena, bool, count);
        if (count &&
            !select_in_part(&selector, part, &selector.joined->cards.items[first], selected[i])) {
            box->totals.refused = true; /* it may have run out of steps, and so would the next */
            return NULL;
        }
        first += count;
    }
    note_work(box, &selector.strict);
    note_work(box, &selector.quiet);
    if (!selector.matches)
        diag_help(diag_report(diagnostics, &code_no_card_matches, span, "this holds for no card"),
                  "`deckwright cards` lists the cards and their fields");
    return selected;
}
