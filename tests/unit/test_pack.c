/* A game that has been packed and read back is the game that its files describe. */
#include "core/bytecode/bytecode.h"
#include "core/bytecode/disassemble.h"
#include "core/lang/compile.h"
#include "core/pack/pack.h"
#include "core/session/session.h"
#include "core/table/rules_text.h"
#include "schema/project.h"

#include <glob.h>
#include <inttypes.h>
#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

enum { MOVES_PLAYED = 40, LIBRARY_VARIANTS = 40 };

/* A project in one language, with made-up looks: to draw the cards would only take time. */
typedef struct LoadedGames {
    GameSource games;
    const Project *project;
} LoadedGames;

static const char *give_edition(const GameSource *source, Arena *arena, const char *language,
                                int players, const Settings *settings, Edition *edition) {
    (void)language;
    const Project *project = ((const LoadedGames *)source)->project;
    const Variant *variant =
        variant_for(arena, project->variant, players, settings, &(Diagnostics){.arena = arena});
    CardLook *looks = ARENA_ARRAY(arena, CardLook, variant->deck->cards.count);
    for (size_t i = 0; i < variant->deck->cards.count; i++)
        looks[i] = (CardLook){arena_printf(arena, "front-%zu", i), "back", "hex", 1, 2, (int)i};
    *edition = (Edition){.variant = variant, .looks = looks, .language = project->language};
    VECTOR_EACH (section, project->rulebook)
        VECTOR_PUSH(arena, edition->rulebook,
                    (ProseSection){section->title, section->text, section->condition,
                                   section->ruling, section->replaces_scoring});
    return NULL;
}

static LoadedGames load(Arena *arena, const char *path, const char *language) {
    Diagnostics *found = arena_copy(arena, &(Diagnostics){.arena = arena}, sizeof *found);
    Loader loader = {.arena = arena, .diagnostics = found, .language = language};
    const Project *project =
        project_load_variant(arena_copy(arena, &loader, sizeof loader), arena_strdup(arena, path));
    assert_non_null(project);
    return (LoadedGames){{.name = "game", .fingerprint = "0", .edition = give_edition}, project};
}

static Bytes pack(Arena *arena, const GameSource *source, const GameSetup *setup) {
    Packed packed;
    assert_null(pack_write(arena, &(PackOrder){source, setup, NULL}, &packed));
    assert_int_equal(packed.lost_counts, 0);
    return packed.bytes;
}

static void describe_program(Buffer *out, const Program *program) {
    const Bytecode *bytecode = program->bytecode;
    for (size_t at = 0; at < bytecode->code.count; at++) {
        program_disassemble(program, at, out);
        buffer_add(out, "\n");
    }
    VECTOR_EACH (value, bytecode->registers)
        buffer_printf(out, "%" PRId64 " ", *value);
    VECTOR_EACH (value, bytecode->constants)
        buffer_printf(out, "%" PRId64 " ", *value);
    VECTOR_EACH (failure, bytecode->failures)
        VECTOR_EACH (piece, failure->message)
            buffer_printf(out, "%s\n", piece->text ? piece->text : "");
}

static void describe_game(Buffer *out, const Program *program) {
    SessionOptions options = {program, DEFAULT_LIMITS, .seed = 1, .number = 1};
    const Variant *variant = program->variant;
    const char *bot = variant->strategies.count ? variant->strategies.items[0].name : "random";
    assert_true(bots_parse(out->arena, variant, bot, program->players, options.bots, NULL));
    Session *session = session_new(out->arena, &options);
    for (int move = 0; move < MOVES_PLAYED && session_actor(session) != NOBODY; move++)
        session_play_bot(session);
    for (const Log *log; (log = session_read_log(session, 0));)
        VECTOR_EACH (entry, *log)
            buffer_printf(out, "%s\n", entry->text);
}

static const char *describe(Arena *arena, const GameSource *source, int players) {
    Edition edition;
    assert_null(source->edition(source, arena, NULL, players, &(Settings){0}, &edition));
    const Program *program =
        program_compile(arena, edition.variant, &(Setup){.players = players}, NULL);
    assert_non_null(program);
    JsonWriter out = {.text.arena = arena};
    rules_text_write(&out, arena, &edition, players, &(Settings){0});
    describe_program(&out.text, program);
    describe_game(&out.text, program);
    const CardLook *last = &edition.looks[edition.variant->deck->cards.count - 1];
    buffer_printf(&out.text, "%s %s %s %d %d %d", last->front, last->back, last->shape, last->width,
                  last->height, last->corner);
    return buffer_text(&out.text);
}

static void assert_same_lines(const char *path, const char *ours, const char *theirs) {
    size_t at = 0, line = 0;
    for (; ours[at] && ours[at] == theirs[at]; at++)
        line = ours[at] == '\n' ? at + 1 : line;
    if (ours[at] != theirs[at])
        fail_msg("%s has\n%.200s\nbut its pack\n%.200s", path, ours + line, theirs + line);
}

static void check_round_trip(const char *path, const char *language) {
    Arena *arena = arena_new();
    LoadedGames loaded = load(arena, path, language);
    const Variant *variant = loaded.project->variant;
    GameSetup setup = {.players = variant->min_players, .limits = DEFAULT_LIMITS}, read;
    Bytes bytes = pack(arena, &loaded.games, &setup);
    const GameSource *unpacked = pack_read(arena, bytes, &read);
    assert_non_null(unpacked);
    int counts[] = {variant->max_players, variant->min_players};
    for (size_t i = 0; i < (counts[0] == counts[1] ? 1u : 2u); i++)
        assert_same_lines(path, describe(arena, &loaded.games, counts[i]),
                          describe(arena, unpacked, counts[i]));
    Bytes again = pack(arena, unpacked, &read);
    assert_int_equal(again.size, bytes.size);
    assert_memory_equal(again.data, bytes.data, bytes.size);
    VECTOR_EACH (other, loaded.project->languages)
        if (!language)
            check_round_trip(path, *other);
    arena_free(arena);
}

static void every_variant_compiles_and_plays_the_same_from_its_pack(void **state) {
    (void)state;
    glob_t found;
    assert_int_equal(glob("variants/*/*.yaml", 0, NULL, &found), 0);
    assert_int_equal(glob("tests/support/tangle/standard.yaml", GLOB_APPEND, NULL, &found), 0);
    size_t checked = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        bool is_translation = strchr(path, '.') != strrchr(path, '.');
        if (!is_translation)
            check_round_trip(path, NULL);
        checked += !is_translation;
    }
    globfree(&found);
    assert_true(checked > LIBRARY_VARIANTS);
}

static void a_pack_that_is_cut_short_or_of_another_format_is_refused(void **state) {
    (void)state;
    Arena *arena = arena_new();
    LoadedGames loaded = load(arena, "variants/kuhn-poker/standard.yaml", NULL);
    GameSetup setup = {.players = 2, .seeded = true, .seed = INT64_MAX}, read;
    Bytes bytes = pack(arena, &loaded.games, &setup);
    for (size_t size = 0; size < bytes.size; size += 1 + size / 16)
        assert_null(pack_read(arena, (Bytes){arena_copy(arena, bytes.data, size), size}, &read));
    assert_non_null(pack_read(arena, bytes, &read));
    assert_true(read.seed == INT64_MAX);

    char *later = arena_copy(arena, bytes.data, bytes.size);
    later[0] += 2;
    assert_null(pack_read(arena, (Bytes){later, bytes.size}, &read));
    arena_free(arena);
}

static void settings_that_would_change_the_cards_do_not_compile(void **state) {
    (void)state;
    Arena *arena = arena_new();
    LoadedGames loaded = load(arena, "variants/kuhn-poker/standard.yaml", NULL);
    Setting copies = {arena_printf(arena, "%s.count", loaded.project->deck->cards.items[0].id),
                      datum_number(2)};
    GameSetup setup = {.players = 2, .settings = {&copies, 1, 1}}, read;
    const GameSource *unpacked = pack_read(arena, pack(arena, &loaded.games, &setup), &read);
    Edition edition;
    assert_null(unpacked->edition(unpacked, arena, NULL, 2, &read.settings, &edition));
    assert_int_equal(edition.variant->deck->cards.items[0].count, 2);
    Setup wanted = {.players = 2, .settings = setup.settings};
    assert_non_null(program_compile(arena, edition.variant, &wanted, NULL));
    copies.value = datum_number(3);
    assert_null(program_compile(arena, edition.variant, &wanted, NULL));
    arena_free(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_variant_compiles_and_plays_the_same_from_its_pack),
        cmocka_unit_test(a_pack_that_is_cut_short_or_of_another_format_is_refused),
        cmocka_unit_test(settings_that_would_change_the_cards_do_not_compile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
