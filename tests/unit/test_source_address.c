/* The addresses of Google Sheets and their exports, as text: nothing is sent. */
#include "schema/table/source_address.h"

#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

#define SHEETS "https://docs.google.com/spreadsheets"

static void assert_download(const char *table, const char *written, const char *wanted) {
    Arena *arena = arena_new();
    SourceAddress address = source_address(arena, written, table);
    assert_non_null(address.download);
    assert_string_equal(address.download, wanted);
    arena_free(arena);
}

static void a_page_becomes_its_export(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"a.xlsx", SHEETS "/d/K-1_y/edit?usp=sharing", SHEETS "/d/K-1_y/export?format=xlsx"},
        {"a.xlsx", SHEETS "/d/KEY/edit?gid=7#gid=7", SHEETS "/d/KEY/export?format=xlsx"},
        {"a.ODS", SHEETS "/d/KEY", SHEETS "/d/KEY/export?format=ods"},
        {"a.csv", SHEETS "/d/KEY/", SHEETS "/d/KEY/export?format=csv"},
        {"a.csv", SHEETS "/d/KEY/edit#gid=7&range=A1", SHEETS "/d/KEY/export?format=csv&gid=7"},
        {"a.csv", SHEETS "/d/KEY/edit?ogid=1&gid=7", SHEETS "/d/KEY/export?format=csv&gid=7"},
        {"a.tsv", SHEETS "/d/KEY/edit?gid=1#gid=7", SHEETS "/d/KEY/export?format=tsv&gid=7"},
        {"a.csv", SHEETS "/u/1/d/KEY/htmlview", SHEETS "/d/KEY/export?format=csv"},
        {"a.csv", SHEETS "/d/KEY/export?gid=7", SHEETS "/d/KEY/export?format=csv&gid=7"},
        {"a.csv", SHEETS "/d/KEY/edit?resourcekey=0-a",
         SHEETS "/d/KEY/export?format=csv&resourcekey=0-a"},
        {"a.csv", "HTTP://Docs.Google.com/a/example.org/spreadsheets/d/KEY/edit",
         SHEETS "/d/KEY/export?format=csv"},
        {"a.xlsx", SHEETS "/d/e/KEY/pubhtml", SHEETS "/d/e/KEY/pub?output=xlsx"},
        {"a.csv", SHEETS "/d/e/KEY/pubhtml?gid=7&single=true",
         SHEETS "/d/e/KEY/pub?output=csv&gid=7&single=true"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_download(cases[i][0], cases[i][1], cases[i][2]);
}

static void any_other_address_stays(void **state) {
    (void)state;
    static const char *const cases[] = {
        SHEETS "/d/KEY/export?format=csv&range=A1:F9",
        SHEETS "/d/e/KEY/pub?gid=7&output=csv",
        SHEETS "/d/KEY/gviz/tq?tqx=out:csv&sheet=Cards",
        "https://docs.google.com/uc?id=KEY",
        "https://docs.google.com.example.org/spreadsheets/d/KEY/edit",
        "https://docs.google.com@example.org/spreadsheets/d/KEY/edit",
        "http://example.org/a%20b.csv?c=d",
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_download("a.csv", cases[i], cases[i]);
}

static void a_refusal_says_why(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"a.json", SHEETS "/d/KEY/edit", "does not export"},
        {"a.csv", SHEETS "/d/KEY/edit#gid=seven", "is no number"},
        {"a.csv", SHEETS "/u/0/", "names no sheet"},
        {"a.csv", SHEETS "/d/e/", "names no sheet"},
        {"a.csv", "docs.google.com/spreadsheets/d/KEY", "no web address"},
        {"a.csv", "ftp://example.org/a.csv", "no web address"},
        {"a.csv", "https:///a.csv", "no web address"},
        {"a.csv", "https://example.org/a\nb", "no web address"},
    };
    Arena *arena = arena_new();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        SourceAddress address = source_address(arena, cases[i][1], cases[i][0]);
        assert_null(address.download);
        assert_non_null(strstr(address.fault, cases[i][2]));
    }
    arena_free(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_page_becomes_its_export),
        cmocka_unit_test(any_other_address_stays),
        cmocka_unit_test(a_refusal_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
