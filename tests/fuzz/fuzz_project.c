/* Decks, variants, house rules and translations, as several files in one input. What loads is also
 * compiled, played, and written as a rulebook. */
#include "render/rulebook/compose.h"
#include "render/rulebook/markdown.h"
#include "tests/fuzz/harness.h"

#include <string.h>

static void try_variant(Harness *harness, const Project *project) {
    const Variant *variant = project->variant;
    Outcome outcome;
    harness_play(harness, variant,
                 &(Setup){.players = __builtin_ctz(variant->player_counts), .lint = true},
                 &outcome);
    RulebookOptions options = {.project = project, .player_counts = variant->player_counts};
    const Rulebook *book = rulebook_compose(harness->arena, &options, &harness->found);
    g_assert(!book || g_utf8_validate(rulebook_markdown(book), -1, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Harness *harness = harness_begin();
    harness_add_files(harness, "main.yaml", data, size);
    harness_add_file(harness, "deck.yaml", harness_deck, strlen(harness_deck));
    harness->loader.keep_going = size % 2;
    const Project *project = harness_load(harness, "main.yaml");
    if (project && project->languages.count) {
        harness->loader.language = project->languages.items[0];
        project = harness_load(harness, "main.yaml");
    }
    if (project && project->variant)
        try_variant(harness, project);
    return harness_end(harness);
}
