/* A deck's layout keys, read and set for every card of a small deck. */
#include "render/renderer/renderer.h"
#include "tests/fuzz/harness.h"

#include <string.h>

static const char picture[] = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'>"
                              "<circle cx='1' cy='1' r='1' fill='currentColor'/></svg>";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Trial *trial = trial_begin();
    Buffer deck = {.arena = trial->arena};
    buffer_add(&deck, trial_deck);
    buffer_append(&deck, (const char *)data, size);
    trial_add_file(trial, "deck.yaml", deck.chars, deck.length);
    trial_add_file(trial, "dot.svg", picture, strlen(picture));
    const Project *project = trial_load(trial, "deck.yaml");
    if (project && !print_check(&trial->loader, project))
        g_assert(trial->found.error_reports > 0);
    return trial_end(trial);
}
