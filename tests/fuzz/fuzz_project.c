/* Decks, variants, house rules and translations, as several files in one input. What loads is also
 * compiled, played, and written as a rulebook. */
#include "render/rulebook/compose.h"
#include "render/rulebook/markdown.h"
#include "tests/fuzz/harness.h"

#include <string.h>

static void try_variant(Trial *trial, const Project *project) {
    const Variant *variant = project->variant;
    Outcome outcome;
    trial_play(trial, variant,
               &(Setup){.players = __builtin_ctz(variant->player_counts), .lint = true}, &outcome);
    Edition edition = {.project = project, .player_counts = variant->player_counts};
    const Rulebook *book = rulebook_compose(trial->arena, &edition, &trial->found);
    g_assert(!book || g_utf8_validate(rulebook_markdown(book), -1, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Trial *trial = trial_begin();
    trial_add_files(trial, "main.yaml", data, size);
    trial_add_file(trial, "deck.yaml", trial_deck, strlen(trial_deck));
    trial->loader.keep_going = size % 2;
    const Project *project = trial_load(trial, "main.yaml");
    if (project && project->languages.count) {
        trial->loader.language = project->languages.items[0];
        project = trial_load(trial, "main.yaml");
    }
    if (project && project->variant)
        try_variant(trial, project);
    return trial_end(trial);
}
