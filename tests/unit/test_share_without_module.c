/* `share` in a program that was built where nothing could compile its WebAssembly module. */
#include "tools/cli/command.h"
#include "tools/share/engine_module.h"

#include <glib.h>
#include <setjmp.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include <cmocka.h>

/* The linker takes this in place of the library's own. */
Bytes engine_module(void) {
    return (Bytes){"", 0};
}

static void it_names_what_is_missing_and_writes_nothing(void **state) {
    (void)state;
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "game.html", NULL);
    char game[] = "variants/ouch/standard.yaml", flag[] = "-o", said[1000] = "";
    FILE *errors = tmpfile();
    int own = dup(STDERR_FILENO);
    dup2(fileno(errors), STDERR_FILENO);
    ExitCode code = command_run(command_find("share"), 3, (char *[]){game, flag, path});
    dup2(own, STDERR_FILENO);
    close(own);
    rewind(errors);
    assert_true(fread(said, 1, sizeof said - 1, errors) > 0);
    fclose(errors);

    assert_int_equal(code, EXIT_FAULTS);
    assert_non_null(strstr(said, "built without the WebAssembly module"));
    assert_non_null(strstr(said, "clang, lld, wasi-libc and libclang-rt-dev-wasm32"));
    assert_int_equal(rmdir(folder), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_names_what_is_missing_and_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
