/* What a layout's values go through: holes, formulas, markup and lengths. */
#include "core/cards/markup.h"
#include "core/engine/formula.h"
#include "schema/layout/length.h"
#include "tests/fuzz/harness.h"

#include <math.h>
#include <string.h>

static void try_markup(Arena *arena, const Datum *pieces, size_t count, bool all_markup) {
    Names icons = {.arena = arena};
    names_add(&icons, "fire");
    RichText rich = markup_parse(arena, pieces, count, all_markup, &(IconKeys){.names = &icons});
    g_assert(g_utf8_validate(rich.text, -1, NULL));
    VECTOR_EACH (span, rich.spans)
        g_assert(span->start <= span->end && span->end <= strlen(rich.text));
}

static void try_formula(Harness *harness, const Deck *deck, const Snippet *text, FormulaKind kind) {
    const Binding index = {.name = "index", .value = datum_number(1)};
    Formula *formula =
        formula_parse(formulas_new(harness->arena, deck, NULL, &harness->found), text, kind);
    VECTOR_EACH (card, deck->cards) {
        Datum result;
        if (!formula || !formula_run(formula, card, &index, 1, harness->arena, &result))
            return;
        if (kind == FORMULA_PIECES)
            try_markup(harness->arena, result.items, result.count, card->count > 1);
        else
            datum_show(harness->arena, result);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Harness *harness = harness_begin();
    harness_add_file(harness, "text", data, size);
    Snippet text = harness_snippet(harness, harness->files.items);
    const Project *project = harness_fixture(NULL);
    try_formula(harness, project->deck, &text, FORMULA_PIECES);
    try_formula(harness, project->deck, &text, FORMULA_VALUE);

    Datum whole = datum_text(text.text);
    try_markup(harness->arena, &whole, 1, false);
    double length;
    if (!length_parse(text.text, &(LengthContext){63, {63, 88}, 3, 3, 300}, &length))
        g_assert(fabs(length) <= MAX_LENGTH);
    Size card;
    if (size_parse(text.text, card_sizes, &card))
        g_assert(card.width > 0 && card.height > 0);
    return harness_end(harness);
}
