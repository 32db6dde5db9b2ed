/* A project that lies only behind the loader's door, and the decks that its options give. */
#include "core/lang/compile.h"
#include "render/renderer/print_check.h"
#include "render/tuckbox/tuckbox_check.h"

#include <errno.h>
#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

static const char *const FILES[][2] = {
    {"/game/standard.yaml",
     "extends: base\ncards: {change: {where: id == 'rock', set: {count: '{rocks}'}}}\n"},
    {"/game/base.yaml", "variant: Gems\ndeck: deck\nplayers: 2..3\n"
                        "options: {worth: {default: {2: 1, 3: 7}}, rocks: 1, rounds: 1}\n"
                        "zones: {pile: {see: all}}\n"
                        "rules: {play: 'say(rounds)'}\n"},
    {"/game/deck/deck.yaml", "deck: Gems\nfields: {value: number}\n"
                             "cards: [{id: gem, value: '{worth}'}, rocks.csv]\n"
                             "front: [{image: art/gem.svg}]\n"},
    {"/game/deck/rocks.csv", "id,value\nrock,3\n"},
    {"/game/deck/art/gem.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'/>"},
};

typedef struct MemoryDisk {
    Loader loader;
    Diagnostics found;
    const char *renamed; /* this file has a `z` added to its name */
    size_t reads;
} MemoryDisk;

static const char *path_of(MemoryDisk *disk, size_t file) {
    bool renamed = disk->renamed && strcmp(FILES[file][0], disk->renamed) == 0;
    return arena_printf(disk->loader.arena, "%s%s", FILES[file][0], renamed ? "z" : "");
}

static const char *read_file(void *context, Arena *arena, const char *path, Bytes *bytes) {
    (void)arena;
    ((MemoryDisk *)context)->reads++;
    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        if (strcmp(path_of(context, i), path) == 0) {
            *bytes = (Bytes){FILES[i][1], strlen(FILES[i][1])};
            return NULL;
        }
    return "it is not in memory";
}

static int list_folder(void *context, Arena *arena, const char *folder, Texts *names) {
    Names found = {.arena = arena};
    size_t length = strlen(folder);
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        const char *path = path_of(context, i);
        if (strncmp(path, folder, length) == 0 && path[length] == '/')
            names_add(&found,
                      arena_strndup(arena, path + length + 1, strcspn(path + length + 1, "/")));
    }
    *names = found.texts;
    texts_sort(names);
    return names->count ? 0 : ENOENT;
}

static PathInfo look_at(void *context, const char *path) {
    Texts names;
    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        if (strcmp(path_of(context, i), path) == 0)
            return (PathInfo){.type = PATH_FILE};
    int error = list_folder(context, ((MemoryDisk *)context)->loader.arena, path, &names);
    return (PathInfo){.type = error ? PATH_MISSING : PATH_FOLDER, .error = error};
}

static int set_up(void **state) {
    Arena *arena = arena_new();
    MemoryDisk *disk = *state = ARENA_NEW(arena, MemoryDisk);
    disk->found.arena = arena;
    disk->loader =
        (Loader){.arena = arena,
                 .diagnostics = &disk->found,
                 .file_system = {.context = disk, read_file, look_at, list_folder, NULL}};
    return 0;
}

static int tear_down(void **state) {
    arena_free(((MemoryDisk *)*state)->loader.arena);
    return 0;
}

static const Project *load(MemoryDisk *disk) {
    const Project *project = project_load_variant(&disk->loader, "/game");
    assert_non_null(project);
    return project;
}

static void folders_parents_tables_and_pictures_come_through_the_door(void **state) {
    MemoryDisk *disk = *state;
    assert_true(print_check(&disk->loader, load(disk), 0, NULL, tuckbox_check));
    assert_int_equal(disk->loader.files.texts.count, COUNT_OF(FILES));
}

static void so_do_the_names_that_are_suggested(void **state) {
    MemoryDisk *disk = *state;
    disk->renamed = "/game/deck/art/gem.svg";
    assert_false(print_check(&disk->loader, load(disk), 0, NULL, tuckbox_check));
    assert_string_equal(disk->found.list.items[0]->help, "did you mean `gem.svgz`?");
}

static const Variant *compiled(MemoryDisk *disk, const Variant *variant, int players,
                               const char *option, int64_t value) {
    Setup setup = {.players = players};
    VECTOR_PUSH(disk->loader.arena, setup.settings, (Setting){option, datum_number(value)});
    const Program *program = program_compile(disk->loader.arena, variant, &setup, &disk->found);
    assert_non_null(program);
    return program->variant;
}

static void a_deck_is_made_again_only_for_an_option_that_it_reads(void **state) {
    MemoryDisk *disk = *state;
    const Variant *variant = load(disk)->variant;
    size_t reads = disk->reads;
    assert_ptr_equal(compiled(disk, variant, 2, "rounds", 5), variant);
    assert_ptr_equal(compiled(disk, variant, 3, "worth", 1), variant);

    const Variant *three = compiled(disk, variant, 3, "rocks", 4);
    assert_int_equal(three->deck->cards.items[0].values[0].number, 7);
    assert_int_equal(deck_size(three->deck), 5);
    assert_int_equal(deck_size(compiled(disk, three, 2, "rounds", 1)->deck), 2);
    assert_int_equal(variant->deck->cards.items[0].values[0].number, 1);
    assert_int_equal(disk->reads, reads);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(folders_parents_tables_and_pictures_come_through_the_door),
        TEST(so_do_the_names_that_are_suggested),
        TEST(a_deck_is_made_again_only_for_an_option_that_it_reads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
