/* A PNG, JPEG or SVG, with any files that it links to, under white text so that it is drawn. */
#include "render/renderer/print_check.h"
#include "render/tuckbox/tuckbox_check.h"
#include "tests/fuzz/harness.h"

#include <string.h>

static const char deck[] = "cards: [{name: One}]\n"
                           "front: [{image: picture}, {text: One, color: white}]\n";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Harness *harness = harness_begin();
    harness_add_file(harness, "deck.yaml", deck, strlen(deck));
    harness_add_files(harness, "picture", data, size);
    const Project *project = harness_load(harness, "deck.yaml");
    if (project && !print_check(&harness->loader, project, 0, NULL, tuckbox_check))
        g_assert(harness->found.error_reports > 0);
    return harness_end(harness);
}
