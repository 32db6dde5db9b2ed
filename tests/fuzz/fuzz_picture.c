/* A PNG, JPEG, WebP or SVG, with any files that it links to, under white text so that it is drawn.
 * One that mentions a `part` also has that drawn, recoloured, as tiles and with mirrored bleed. */
#include "render/renderer/print_check.h"
#include "render/tuckbox/tuckbox_check.h"
#include "tests/fuzz/harness.h"

#include <string.h>

static const char deck_of_parts[] =
    "cards: [{name: One}]\n"
    "front:\n"
    "- {image: 'picture#part', fit: cover, extend: mirror, recolor: {black: gold, white: none}}\n"
    "- {image: picture, tile: 20, recolor: {red: '#00f8'}}\n"
    "- {text: One, color: white}\n";
static const char plain_deck[] = "cards: [{name: One}]\n"
                                 "front: [{image: picture}, {text: One, color: white}]\n";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Harness *harness = harness_begin();
    const char *deck =
        size && g_strstr_len((const char *)data, (gssize)size, "part") ? deck_of_parts : plain_deck;
    harness_add_file(harness, "deck.yaml", deck, strlen(deck));
    harness_add_files(harness, "picture", data, size);
    const Project *project = harness_load(harness, "deck.yaml");
    if (project && !print_check(&harness->loader, project, 0, NULL, tuckbox_check))
        g_assert(harness->found.error_reports > 0);
    return harness_end(harness);
}
