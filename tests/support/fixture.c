#include "tests/support/fixture.h"

#include "core/lang/compile.h"
#include "schema/project.h"
#include "tools/terminal/diagnostic_text.h"

#include <glib.h>
#include <glob.h>
#include <setjmp.h>
#include <string.h>
#include <unistd.h>

#include <cmocka.h>

Fixture fixture_from_file(const char *path, int players) {
    Fixture fixture = {.arena = arena_new()};
    Diagnostics found = {.arena = fixture.arena};
    Loader loader = {.arena = fixture.arena, .diagnostics = &found};
    const Project *project = project_load_variant(&loader, path);
    if (project)
        fixture.program = program_compile(
            fixture.arena, project->variant,
            &(Setup){.players = players ? players : project->variant->max_players}, &found);
    if (!fixture.program)
        diagnostics_print(stderr, &found);
    assert_non_null(fixture.program);
    fixture.runner = runner_new(fixture.arena, fixture.program);
    fixture.game = game_new(fixture.arena, fixture.program, true);
    fixture.moves = move_list_new(fixture.arena);
    return fixture;
}

static char *write_file(const char *folder, const char *name, const char *head, const char *body) {
    char *path = g_build_filename(folder, name, NULL), *text = g_strconcat(head, body, NULL);
    assert_true(g_file_set_contents(path, text, -1, NULL));
    g_free(text);
    return path;
}

Fixture fixture_from_text(const char *deck, const char *variant, int players) {
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *deck_path = write_file(folder, "deck.yaml", "deck: Test\n", deck);
    g_autofree char *path =
        write_file(folder, "game.yaml", "variant: Test\ndeck: deck.yaml\n", variant);
    Fixture fixture = fixture_from_file(path, players);
    assert_int_equal(unlink(path) | unlink(deck_path) | rmdir(folder), 0);
    return fixture;
}

void fixture_start(Fixture *fixture, uint64_t number) {
    game_start(fixture->game, 1, number);
    assert_int_equal(game_run(fixture->runner, fixture->game), GAME_ASKING);
}

void fixture_play(Fixture *fixture, size_t index) {
    assert_true(game_list_moves(fixture->runner, fixture->game, fixture->moves));
    assert_true(index < fixture->moves->count);
    assert_int_not_equal(game_play(fixture->runner, fixture->game, fixture->moves->items[index]),
                         GAME_FAILED);
}

Slot fixture_slot(const Fixture *fixture, const char *zone, int owner, size_t index) {
    const Zone *zones = fixture->program->zones.items;
    size_t found = 0;
    while (zones[found].owner != owner || strcmp(zones[found].name, zone) != 0)
        assert_true(++found < fixture->program->zones.count);
    assert_true(index < game_lengths(fixture->game)[found]);
    return game_cards(fixture->game, found)[index];
}

const char *slot_id(const Game *game, Slot slot) {
    return game->program->cards[game_identities(game)[slot]]->id;
}

bool fixture_play_at_random(Fixture *fixture, Random *random) {
    Move move;
    assert_true(game_draw_move(fixture->runner, fixture->game, random, &move));
    return game_play(fixture->runner, fixture->game, move) == GAME_ASKING;
}

Texts shipped_variants(Arena *arena) {
    glob_t found;
    Texts paths = {0};
    assert_int_equal(glob("variants/*/standard.yaml", 0, NULL, &found), 0);
    assert_int_equal(glob("variants/wellmess/advanced.yaml", GLOB_APPEND, NULL, &found), 0);
    assert_int_equal(glob("tests/support/tangle/standard.yaml", GLOB_APPEND, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        VECTOR_PUSH(arena, paths, arena_strdup(arena, found.gl_pathv[i]));
    globfree(&found);
    return paths;
}

bool game_with_cards_of(Game *copy, const Game *game, const Game *sample) {
    size_t bytes = game->program->slot_count * sizeof(Serial);
    Serial serials[MAX_GAME_CARDS];
    memcpy(serials, game_serials(sample), bytes);
    game_copy(copy, game);
    memcpy(game_serials(copy), serials, bytes);
    game_follow_serials(copy);
    copy->chance.state++;
    return memcmp(game_identities(copy), game_identities(game), bytes) != 0;
}
