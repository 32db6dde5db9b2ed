#include "tests/support/fixture.h"

#include "core/lang/compile.h"
#include "schema/project.h"
#include "tools/terminal/diagnostic_text.h"

#include <glib.h>
#include <setjmp.h>
#include <string.h>
#include <unistd.h>

#include <cmocka.h>

Stage stage_from_file(const char *path, int players) {
    Stage stage = {.arena = arena_new()};
    Diagnostics found = {.arena = stage.arena};
    Loader loader = {.arena = stage.arena, .diagnostics = &found};
    const Project *project = project_load_variant(&loader, path);
    if (project)
        stage.program = program_compile(
            stage.arena, project->variant,
            &(Setup){.players = players ? players : project->variant->max_players}, &found);
    if (!stage.program)
        findings_print(stderr, &found);
    assert_non_null(stage.program);
    stage.runner = runner_new(stage.arena, stage.program);
    stage.game = game_new(stage.arena, stage.program, true);
    stage.moves = move_list_new(stage.arena);
    return stage;
}

static char *write_file(const char *folder, const char *name, const char *head, const char *body) {
    char *path = g_build_filename(folder, name, NULL), *text = g_strconcat(head, body, NULL);
    assert_true(g_file_set_contents(path, text, -1, NULL));
    g_free(text);
    return path;
}

Stage stage_from_text(const char *deck, const char *variant, int players) {
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *deck_path = write_file(folder, "deck.yaml", "deck: Test\n", deck);
    g_autofree char *path =
        write_file(folder, "game.yaml", "variant: Test\ndeck: deck.yaml\n", variant);
    Stage stage = stage_from_file(path, players);
    assert_int_equal(unlink(path) | unlink(deck_path) | rmdir(folder), 0);
    return stage;
}

void stage_start(Stage *stage, uint64_t number) {
    game_start(stage->game, 1, number);
    assert_int_equal(game_run(stage->runner, stage->game), GAME_ASKING);
}

void stage_play(Stage *stage, size_t index) {
    assert_true(game_list_moves(stage->runner, stage->game, stage->moves));
    assert_true(index < stage->moves->count);
    assert_int_not_equal(game_play(stage->runner, stage->game, stage->moves->items[index]),
                         GAME_FAILED);
}

Token stage_token(const Stage *stage, const char *zone, int owner, size_t index) {
    const Zone *zones = stage->program->zones.items;
    size_t found = 0;
    while (zones[found].owner != owner || strcmp(zones[found].name, zone) != 0)
        assert_true(++found < stage->program->zones.count);
    assert_true(index < game_lengths(stage->game)[found]);
    return game_cards(stage->game, found)[index];
}

const char *token_id(const Game *game, Token token) {
    return game->program->cards[game_faces(game)[token]]->id;
}
