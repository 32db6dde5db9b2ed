#include "tools/sim/reporting.h"

#include "core/os/interrupt.h"
#include "core/os/output.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/document_text.h"

#include <glib.h>
#include <string.h>

const Flag report_flags[] = {
    {"format", 'f', "text|json|csv|markdown|html", "The form of the results (default: text)"},
    {"report", 0, "FILE",
     "Also write a web page with charts; or Markdown, CSV or JSON, if the name ends so"},
    {"jobs", 'j', "N", "How many threads play; results do not depend on it (default: one a core)"},
    {0},
};

const Flag output_flags[] = {
    {"output", 'o', "FILE", "Write the results there, and not to standard output"},
    {0},
};

const Flag games_flags[] = {
    {"games", 'n', "N", "How many games at each player count (default: 10000)"},
    {"rotate", 0, NULL, "Move the bots on one seat with every game, so that seats favour none"},
    {0},
};

const Flag study_flags[] = {
    {"skill", 0, NULL, "Also measure how much skill matters, as a web page always does"},
    {"skill-games", 0, "N",
     "Games for each pair of bots in that (default: what takes a few seconds; 0 for none)"},
    {"all-cards", 0, NULL, "List every card in the text form, as the others always do"},
    {0},
};

bool reporting_crew(const Call *call, Progress *bar, Crew *crew) {
    uint64_t jobs = 0;
    if (!call_number(call, "jobs", 1, MAX_JOBS, &jobs))
        return false;
    *crew = (Crew){(int)jobs, interrupt_catch(), progress_show, bar};
    return true;
}

bool reporting_read_games(const Call *call, Terms *terms) {
    terms->rotate = call_count(call, "rotate") > 0;
    return call_number(call, "games", 1, MAX_GAMES, &terms->games);
}

/* The form that a file's name asks for, or else `otherwise`. */
static const char *format_of_file(const char *path, const char *otherwise) {
    static const char *const endings[][2] = {
        {".json", "json"}, {".csv", "csv"}, {".md", "markdown"}, {".html", "html"}};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (g_str_has_suffix(path, endings[i][0]))
            return endings[i][1];
    return otherwise;
}

bool reporting_read_skill(const Call *call, SkillWish *wish) {
    const char *format =
        call_value(call, "format", format_of_file(call_value(call, "output", ""), ""));
    *wish = (SkillWish){.insisted = call_count(call, "skill") > 0};
    if (!call_number(call, "skill-games", 0, MAX_GAMES, &wish->games))
        return false;
    if (call_count(call, "skill-games"))
        wish->wanted = wish->insisted = wish->games > 0;
    else
        wish->wanted = wish->insisted || call_count(call, "report") || strcmp(format, "html") == 0;
    return true;
}

bool reporting_check_files(const Call *call) {
    const char *paths[] = {call_value(call, "report", "-"), call_value(call, "output", "-")};
    Diagnostics found = {.arena = call_arena(call)};
    Output *output = output_begin();
    bool fine = true;
    /* A pipe or a device must not be opened twice. */
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        if (strcmp(paths[i], "-") != 0 &&
            (g_file_test(paths[i], G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR) ||
             !g_file_test(paths[i], G_FILE_TEST_EXISTS)))
            fine = fine && output_add(output, paths[i], "", 0);
    if (fine)
        output_abandon(output);
    else
        output_commit(output, &found);
    return findings_flush(&found);
}

static void write_form(const Call *call, Output *output, const char *path, const char *format,
                       Report report) {
    FILE *stream = output_open(output, path);
    if (!stream)
        return;
    if (strcmp(format, "json") == 0)
        fputs(report.json, stream);
    else if (strcmp(format, "csv") == 0)
        document_print_csv(stream, report.document);
    else if (strcmp(format, "markdown") == 0)
        fputs(document_markdown(report.document), stream);
    else if (strcmp(format, "html") == 0)
        fputs(document_html(report.document), stream);
    else
        document_print(stream, report.document, call_count(call, "all-cards") > 0);
    output_close(output, stream);
}

ExitCode reporting_write(const Call *call, Report report, const char *format, const char *path) {
    Diagnostics found = {.arena = call_arena(call)};
    Output *output = output_begin();
    const char *page = call_value(call, "report", NULL);
    write_form(call, output, path, call_value(call, "format", format_of_file(path, format)),
               report);
    if (page)
        write_form(call, output, page, format_of_file(page, "html"), report);
    output_commit(output, &found);
    if (!findings_flush(&found))
        return EXIT_FAULTS;
    return interrupted() ? EXIT_INTERRUPTED : EXIT_FINE;
}
