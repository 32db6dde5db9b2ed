/* The rules language, from its lexer to its machine, with no YAML in the way. The input is the code
 * of `play`; after `=== NAME` comes that of `helper(x)`, `pick`, `when`, `do`, `text` or `score`.
 * The optimised program must end as the plain one does. */
#include "tests/fuzz/harness.h"

#include <string.h>

static const char variant_text[] =
    "variant: Trial\ndeck: deck.yaml\nplayers: 2\noptions: {size: 3, wild: true}\n"
    "zones: {pile: {see: none, stack: true}, hand: {per: player, see: owner},\n"
    "        row: {see: all, copies: 2}, sky: {see: all, copies: suit}}\n"
    "state: {total: 0, last: none, bid: {per: player, start: 0},\n"
    "        marked: {per: card, start: false, reset: on_move}}\n"
    "rules: {play: pass, helper(x): x}\n"
    "choices: {turn: {act: {text: Act, pick: card in pile, when: true, do: pass}, rest: {text: "
    "Rest}}}\n"
    "score: {points: total + len(me.hand)}\n";

/* The model is ours, and only const to its readers. */
static void swap_code(const Variant *variant, const char *name, Snippet *other) {
    ActionSpec *action = variant->choices.items[0].actions.items;
    const struct {
        const char *name;
        const Snippet *code;
    } places[] = {
        {"play", &variant->rules.items[0].definition->code},
        {"helper(x)", &variant->rules.items[1].definition->code},
        {"score", &variant->score.items[0].definition->code},
        {"when", &action->when->code},
        {"do", &action->effect->code},
        {"pick", &action->pick},
        {"text", &action->text},
    };
    for (size_t i = 0; i < COUNT_OF(places); i++)
        if (strcmp(places[i].name, name) == 0) {
            Snippet old = *places[i].code;
            *(Snippet *)places[i].code = *other;
            *other = old;
        }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Harness *harness = harness_begin();
    const Project *project = harness_fixture(variant_text);
    harness_add_files(harness, "play", data, size);
    Snippet *pieces = ARENA_ARRAY(harness->arena, Snippet, harness->files.count);
    for (size_t i = 0; i < harness->files.count; i++) {
        pieces[i] = harness_snippet(harness, &harness->files.items[i]);
        swap_code(project->variant, harness->files.items[i].name, &pieces[i]);
    }
    Outcome fast, plain;
    if (harness_play(harness, project->variant, &(Setup){.players = 2, .lint = true}, &fast) &&
        harness_play(harness, project->variant, &(Setup){.players = 2, .plain = true}, &plain))
        g_assert(fast.scores[0] == plain.scores[0] && fast.scores[1] == plain.scores[1]);
    for (size_t i = harness->files.count; i-- > 0;)
        swap_code(project->variant, harness->files.items[i].name, &pieces[i]);
    return harness_end(harness);
}
