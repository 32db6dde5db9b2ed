/* The model that a variant's files give, read here from memory through the loader's hook. */
#include "schema/project.h"

#include <setjmp.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

static const char *const FILES[][2] = {
    {"game/cards.csv", "id,count\na,1\nb,2\n"},
    {"game/base.yaml", "variant: Base\ndeck: cards.csv\nplayers: 2..5\n"
                       "options:\n"
                       "  hand: {default: {2: 7, 3..5: 5}, range: 1..9, about: Cards}\n"
                       "  mode: {default: easy, one_of: [easy, \"2\"]}\n"
                       "  fast: false\n"
                       "zones: {pile: {see: none, stack: true}}\n"
                       "rules: {play: one}\n"
                       "choices: {turn: {go: {when: w, do: d}, stay: {}}}\n"
                       "measures: {long: m}\n"
                       "bots: {keen: {turn.go: 1, turn.stay: 2}}\n"
                       "tests: {three: {players: 3, do: t}, four: {players: 4, do: t}}\n"
                       "expect: {fair: {seat_gap: 0..12.5%, measures: {long: 1..2}}}\n"
                       "rulebook: {Goal: Win., Turn: Go.}\n"
                       "translations:\n"
                       "  ca: {rulebook: {Goal: Guanya., Turn: {title: Torn, text: Ves.}},\n"
                       "       texts: {Cards: Cartes}}\n"},
    {"game/house.yaml", "extends: base.yaml\nteams: 2\n"
                        "options: {hand: {2: 6}}\n"
                        "rules: {play(): two}\n"
                        "choices: {turn: {stay: remove, go: {after: a, also_when: x, before: b}}}\n"
                        "measures: {long: remove}\n"
                        "rulebook: {Turn: Run.}\n"},
};

static const char *read_from_memory(void *context, Arena *arena, const char *path, Bytes *bytes) {
    (void)context, (void)arena;
    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        if (strcmp(FILES[i][0], path) == 0) {
            *bytes = (Bytes){FILES[i][1], strlen(FILES[i][1])};
            return NULL;
        }
    return "it is not in memory";
}

static int set_up(void **state) {
    Arena *arena = arena_new();
    Loader *loader = ARENA_NEW(arena, Loader);
    *loader = (Loader){.arena = arena,
                       .diagnostics = ARENA_NEW(arena, Diagnostics),
                       .file_system.read = read_from_memory};
    loader->diagnostics->arena = arena;
    *state = loader;
    return 0;
}

static int tear_down(void **state) {
    arena_free(((Loader *)*state)->arena);
    return 0;
}

static const Project *load_house_rule(Loader *loader) {
    const Project *project = project_load(loader, "game/house.yaml");
    assert_int_equal(loader->diagnostics->list.count, 0);
    return project;
}

static void overrides_become_chains(void **state) {
    const Variant *variant = load_house_rule(*state)->variant;
    const Definition *play = variant->rules.items[0].definition;
    assert_string_equal(play->code.text, "two");
    assert_string_equal(play->previous->code.text, "one");
    assert_int_equal(play->sees, 3);
    assert_int_equal(play->previous->sees, 1);
    const ActionSpec *go = &variant->choices.items[0].actions.items[0];
    assert_int_equal(go->when->join, JOIN_AND);
    assert_int_equal(go->effect->join, JOIN_AFTER);
    assert_int_equal(go->effect->previous->join, JOIN_BEFORE);
    assert_string_equal(go->effect->previous->previous->code.text, "d");
}

static void what_was_said_of_removed_things_falls_away(void **state) {
    const Variant *variant = load_house_rule(*state)->variant;
    assert_int_equal(variant->player_counts, 1 << 2 | 1 << 4);
    assert_int_equal(variant->tests.count, 1);
    assert_string_equal(variant->tests.items[0].name, "four");
    assert_true(variant->tests.items[0].inherited);
    assert_int_equal(variant->strategies.items[0].formulas.count, 1);
    const Expectation *fair = &variant->expectations.items[0];
    assert_int_equal(fair->bounds.count, 1);
    assert_true(fair->bounds.items[0].high == 0.125 && fair->bounds.items[0].percent);
}

static void a_bare_default_keeps_the_rest_of_its_option(void **state) {
    const Option *hand = &load_house_rule(*state)->variant->options.items[0];
    assert_int_equal(hand->defaults[2].number, 6);
    assert_int_equal(hand->defaults[4].number, 5);
    assert_int_equal(hand->high, 9);
}

static void settings_are_typed_by_their_option(void **state) {
    Loader *loader = *state;
    const Variant *variant = load_house_rule(loader)->variant;
    Setting setting;
    assert_null(setting_parse(loader->arena, variant, "hand = 9", &setting));
    assert_true(datum_equal(setting.value, datum_number(9)));
    assert_null(setting_parse(loader->arena, variant, "mode=2", &setting));
    assert_true(datum_equal(setting.value, datum_text("2")));
    static const char *const refused[][2] = {{"hand=10", "1..9"},  {"hand=none", "1..9"},
                                             {"fast=1", "`true`"}, {"hand", "`=`"},
                                             {"hnad=1", "`hand`"}, {"mode=esay", "mean `easy`"}};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_non_null(
            strstr(setting_parse(loader->arena, variant, refused[i][0], &setting), refused[i][1]));
}

static void a_restated_section_loses_its_old_translation(void **state) {
    Loader *loader = *state;
    loader->language = "ca";
    const Project *project = load_house_rule(loader);
    assert_string_equal(project->rulebook.items[0].text.text, "Guanya.");
    assert_string_equal(project->rulebook.items[1].title, "Torn");
    assert_string_equal(project->rulebook.items[1].text.text, "Run.");
    assert_string_equal(project->variant->options.items[0].about, "Cartes");
}

static void counts_can_be_set_and_files_are_listed(void **state) {
    Loader *loader = *state;
    VECTOR_PUSH(loader->arena, loader->card_settings, (Setting){"a.count", datum_number(5)});
    assert_int_equal(deck_size(load_house_rule(loader)->deck), 7);
    assert_int_equal(loader->files.texts.count, COUNT_OF(FILES));
    loader->card_settings.items[0].name = "c.count";
    assert_null(project_load(loader, "game/house.yaml"));
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(overrides_become_chains),
        TEST(what_was_said_of_removed_things_falls_away),
        TEST(a_bare_default_keeps_the_rest_of_its_option),
        TEST(settings_are_typed_by_their_option),
        TEST(a_restated_section_loses_its_old_translation),
        TEST(counts_can_be_set_and_files_are_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
