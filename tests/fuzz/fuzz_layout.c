/* A deck's layout keys, read and set for every card of a small deck. */
#include "render/renderer/print_check.h"
#include "render/tuckbox/tuckbox_check.h"
#include "tests/fuzz/harness.h"

#include <string.h>

static const char picture[] = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'>"
                              "<circle cx='1' cy='1' r='1' fill='currentColor'/></svg>";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Harness *harness = harness_begin();
    Buffer deck = {.arena = harness->arena};
    buffer_add(&deck, harness_deck);
    buffer_append(&deck, (const char *)data, size);
    harness_add_file(harness, "deck.yaml", deck.chars, deck.length);
    harness_add_file(harness, "dot.svg", picture, strlen(picture));
    const Project *project = harness_load(harness, "deck.yaml");
    if (project && !print_check(&harness->loader, project, 0, NULL, tuckbox_check))
        g_assert(harness->found.error_reports > 0);
    return harness_end(harness);
}
