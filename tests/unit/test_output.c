#include "core/os/codes.h"
#include "core/os/interrupt.h"
#include "core/os/output.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>

#include <cmocka.h>
#include <ftw.h>
#include <glib.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { THREADS = 4, FILES_PER_THREAD = 50, NOBODY_USER = 65534 };

static char folder[64];
static Diagnostics found;

static int enter_folder(void **state) {
    (void)state;
    g_strlcpy(folder, "/tmp/deckwright-output-XXXXXX", sizeof folder);
    found = (Diagnostics){.arena = arena_new()};
    return !g_mkdtemp_full(folder, 0755) || chdir(folder) != 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static int leave_folder(void **state) {
    (void)state;
    arena_free(found.arena);
    return chdir("/") != 0 || nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS) != 0;
}

static size_t entries_in(const char *path) {
    GDir *listing = g_dir_open(path, 0, NULL);
    size_t count = 0;
    while (g_dir_read_name(listing))
        count++;
    g_dir_close(listing);
    return count;
}

static void assert_holds(const char *path, const char *expected) {
    char *content = NULL;
    assert_true(g_file_get_contents(path, &content, NULL, NULL));
    assert_string_equal(content, expected);
    g_free(content);
}

static bool write_text(const char *path, const char *text) {
    return output_write_file(path, text, strlen(text), &found);
}

static bool only_finding_is(const Code *code, const char *words) {
    return found.list.count == 1 && found.list.items[0]->code == code &&
           strstr(found.list.items[0]->message, words);
}

/* For what changes the whole process. Gives the child's status. */
static int in_child(bool (*work)(void)) {
    int status = 0;
    pid_t child = fork();
    if (child == 0) {
        signal(SIGINT, SIG_DFL);
        interrupt_install();
        _exit(!work());
    }
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

static void makes_folders_and_replaces_files(void **state) {
    (void)state;
    assert_true(write_text("a/b/c.txt", "old"));
    assert_int_equal(chmod("a/b/c.txt", 0640), 0);
    assert_true(write_text("a/b/c.txt", "new"));
    assert_holds("a/b/c.txt", "new");
    assert_int_equal(entries_in("a/b"), 1);
    struct stat status;
    assert_int_equal(stat("a/b/c.txt", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
}

static void abandoning_leaves_no_trace(void **state) {
    (void)state;
    assert_true(write_text("kept", "old"));
    Output *output = output_begin();
    assert_true(output_add(output, "kept", "new", 3));
    assert_non_null(output_open(output, "new/folder/still open"));
    output_abandon(output);
    assert_holds("kept", "old");
    assert_int_equal(entries_in("."), 1);
}

static void one_failure_keeps_the_whole_set_out(void **state) {
    (void)state;
    assert_true(write_text("kept", "old"));
    Output *output = output_begin();
    assert_true(output_add(output, "kept", "new", 3));
    assert_false(output_add(output, "kept/inside", "", 0));
    assert_false(output_add(output, "later", "", 0));
    assert_false(output_commit(output, &found));
    assert_true(only_finding_is(&code_cannot_write, "kept/inside"));
    assert_holds("kept", "old");
    assert_int_equal(entries_in("."), 1);
}

static void refuses_what_is_no_file_name(void **state) {
    (void)state;
    assert_int_equal(symlink("circle", "circle"), 0);
    static const char *const paths[] = {"", ".", "absent/", "circle"};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        assert_false(write_text(paths[i], "text"));
    assert_int_equal(found.list.count, COUNT_OF(paths));
    assert_int_equal(entries_in("."), 1);
}

static void writes_through_links(void **state) {
    (void)state;
    assert_int_equal(mkdir("links", 0777), 0);
    assert_int_equal(symlink("../real", "links/link"), 0);
    assert_true(write_text("links/link", "first"));
    assert_true(write_text("links/link", "second"));
    assert_holds("real", "second");
    assert_true(g_file_test("links/link", G_FILE_TEST_IS_SYMLINK));
}

static void spares_an_input_under_any_name(void **state) {
    (void)state;
    assert_true(write_text("deck.yaml", "input"));
    assert_int_equal(symlink("deck.yaml", "link"), 0);
    Output *opened_first = output_begin();
    assert_true(output_add(opened_first, "deck.yaml", "", 0));
    output_protect("./deck.yaml");
    assert_false(output_commit(opened_first, &found));
    assert_true(only_finding_is(&code_overwrites_input, "deck.yaml"));
    assert_false(write_text("link", "output"));
    assert_false(write_text("new/../deck.yaml", "output"));
    assert_holds("deck.yaml", "input");
    assert_int_equal(entries_in("."), 2);
}

static void reports_a_full_device(void **state) {
    (void)state;
    assert_false(write_text("/dev/full", "text"));
    assert_true(only_finding_is(&code_cannot_write, "No space left"));
}

static bool write_past_size_limit(void) {
    static const char page[100000];
    return setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, 10}) == 0 &&
           !output_write_file("kept", page, sizeof page, &found) &&
           only_finding_is(&code_cannot_write, "File too large");
}

static void a_write_cut_short_keeps_the_old_file(void **state) {
    (void)state;
    assert_true(write_text("kept", "old"));
    assert_int_equal(in_child(write_past_size_limit), 0);
    assert_holds("kept", "old");
    assert_int_equal(entries_in("."), 1);
}

static bool write_without_permission(void) {
    return (getuid() != 0 || setuid(NOBODY_USER) == 0) && !write_text("locked/file", "text") &&
           only_finding_is(&code_cannot_write, "Permission denied");
}

static void reports_an_unwritable_folder(void **state) {
    (void)state;
    assert_int_equal(mkdir("locked", 0555), 0);
    assert_int_equal(in_child(write_without_permission), 0);
}

static bool get_interrupted(void) {
    Output *output = output_begin();
    output_add(output, "kept", "new", 3);
    output_open(output, "sheets/1.png");
    return raise(SIGINT) == 0;
}

static void ctrl_c_removes_what_is_unfinished(void **state) {
    (void)state;
    assert_true(write_text("kept", "old"));
    int status = in_child(get_interrupted);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT);
    assert_holds("kept", "old");
    assert_int_equal(entries_in("."), 1);
}

static bool finish_after_interrupt(void) {
    const atomic_bool *stop = interrupt_catch();
    return !*stop && raise(SIGINT) == 0 && *stop && interrupted() && write_text("report", "half");
}

static void a_caught_ctrl_c_lets_the_command_finish(void **state) {
    (void)state;
    assert_int_equal(in_child(finish_after_interrupt), 0);
    assert_holds("report", "half");
}

static void *add_files(void *output) {
    static atomic_int next;
    for (int i = 0; i < FILES_PER_THREAD; i++) {
        char name[32];
        g_snprintf(name, sizeof name, "many/%d", next++);
        output_add(output, name, name, strlen(name));
    }
    return NULL;
}

static void threads_share_one_output(void **state) {
    (void)state;
    Output *output = output_begin();
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, add_files, output), 0);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    assert_true(output_commit(output, &found));
    assert_int_equal(entries_in("many"), THREADS * FILES_PER_THREAD);
    assert_holds("many/123", "many/123");
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, enter_folder, leave_folder)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(makes_folders_and_replaces_files),
        IN_FOLDER(abandoning_leaves_no_trace),
        IN_FOLDER(one_failure_keeps_the_whole_set_out),
        IN_FOLDER(refuses_what_is_no_file_name),
        IN_FOLDER(writes_through_links),
        IN_FOLDER(spares_an_input_under_any_name),
        IN_FOLDER(reports_a_full_device),
        IN_FOLDER(a_write_cut_short_keeps_the_old_file),
        IN_FOLDER(reports_an_unwritable_folder),
        IN_FOLDER(ctrl_c_removes_what_is_unfinished),
        IN_FOLDER(a_caught_ctrl_c_lets_the_command_finish),
        IN_FOLDER(threads_share_one_output),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
