/* A faction's list, as lines of text, as a table and as YAML. The cards have names that look like
 * counts and comments. A list that loads must come out the same when the deck is made again. */
#include "schema/base/limits.h"
#include "tests/fuzz/harness.h"

#include <string.h>

static const char deck[] =
    "cards: [{name: Cinder Pup}, {name: Xorn}, {name: orn}, {name: 2 Xorn}, {name: 'Agent #7'},\n"
    "        {name: Fire // Ice}, {name: Twin}, {name: Twin}, {name: King's Écu}, {id: 7}]\n";
static const char game[] = "variant: V\ndeck: {main: deck.yaml}\npieces: {coins: coins.yaml}\n"
                           "players: 2\nzones: {pile: {}, library: {per: player}}\n"
                           "factions: {rush: {cards: %s, into: library}}\n";
static const char coins[] = "cards: [{name: Coin}]\n";

static uint64_t list_size(const Deck *loaded) {
    uint64_t size = 0;
    VECTOR_EACH (line, loaded->factions.items->cards) {
        g_assert(line->card < loaded->cards.count && line->count);
        size += line->count;
    }
    g_assert(size && size <= MAX_LISTED_CARDS);
    return size;
}

static void try_list(const char *name, const uint8_t *data, size_t size) {
    Harness *harness = harness_begin();
    const char *variant = arena_printf(harness->arena, game, name);
    harness_add_file(harness, name, data, size);
    harness_add_file(harness, "deck.yaml", deck, strlen(deck));
    harness_add_file(harness, "coins.yaml", coins, strlen(coins));
    harness_add_file(harness, "main.yaml", variant, strlen(variant));
    const Project *project = harness_load(harness, "main.yaml");
    if (project) {
        Settings settings = {0};
        VECTOR_PUSH(harness->arena, settings, (Setting){"coin.count", datum_number(2)});
        const Project *again = project_for(harness->arena, project, 2, &settings, &harness->found);
        g_assert(again && list_size(again->deck) == list_size(project->deck));
    }
    harness_end(harness);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    try_list("list.txt", data, size);
    try_list("list.csv", data, size);
    try_list("list.yaml", data, size);
    return 0;
}
