#include "tools/sim/reporting.h"

#include "core/os/files.h"
#include "core/os/interrupt.h"
#include "core/os/output.h"
#include "core/os/overwrite.h"
#include "tools/cli/request.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/document_text.h"
#include "tools/terminal/terminal.h"

#include <glib.h>
#include <string.h>

#define FORMAT_FLAG                                                                                \
    { "format", 'f', "text|json|csv|markdown|html", "The form of the results (default: text)" }
#define REPORT_FLAG                                                                                \
    {                                                                                              \
        "report", 0, "FILE",                                                                       \
            "Also write a web page with charts; or Markdown, CSV or JSON, if the name ends so"     \
    }

const Flag form_flags[] = {FORMAT_FLAG, REPORT_FLAG, {0}};

const Flag report_flags[] = {
    FORMAT_FLAG,
    REPORT_FLAG,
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

bool reporting_pool(const Arguments *arguments, Progress *bar, ThreadPool *pool) {
    uint64_t jobs = 0;
    if (!arguments_number(arguments, "jobs", 1, MAX_JOBS, &jobs))
        return false;
    *pool = request_pool((int)jobs);
    pool->progress = progress_show;
    pool->progress_context = bar;
    return true;
}

bool reporting_read_games(const Arguments *arguments, RunOptions *options) {
    options->rotate = arguments_count(arguments, "rotate") > 0;
    return arguments_number(arguments, "games", 1, MAX_GAMES, &options->games);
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

bool reporting_wants_page(const Arguments *arguments) {
    const char *page = arguments_value(arguments, "report", NULL),
               *format =
                   arguments_value(arguments, "format",
                                   format_of_file(arguments_value(arguments, "output", ""), ""));
    return strcmp(format, "html") == 0 ||
           (page && strcmp(format_of_file(page, "html"), "html") == 0);
}

bool reporting_writes_json(const Arguments *arguments) {
    const char *named = format_of_file(arguments_value(arguments, "output", ""), "json");
    return strcmp(arguments_value(arguments, "format", named), "json") == 0;
}

bool reporting_read_shard(const Arguments *arguments, Shard *shard) {
    const char *text = arguments_value(arguments, "shard", NULL);
    *shard = (Shard){0};
    if (!text)
        return true;
    char **halves = g_strsplit(text, "/", -1);
    guint64 index, count;
    bool fine = g_strv_length(halves) == 2 &&
                g_ascii_string_to_unsigned(halves[1], 10, 1, MAX_SHARDS, &count, NULL) &&
                g_ascii_string_to_unsigned(halves[0], 10, 1, count, &index, NULL);
    g_strfreev(halves);
    if (fine)
        *shard = (Shard){index, count};
    else
        arguments_refuse(arguments,
                         "--shard %s: write I/N, such as 2/8, with I from 1 to N and N at most %d",
                         text, MAX_SHARDS);
    return fine;
}

bool reporting_read_skill(const Arguments *arguments, SkillOptions *skill) {
    const char *format = arguments_value(
        arguments, "format", format_of_file(arguments_value(arguments, "output", ""), ""));
    *skill = (SkillOptions){.insisted = arguments_count(arguments, "skill") > 0};
    if (!arguments_number(arguments, "skill-games", 0, MAX_GAMES, &skill->games))
        return false;
    if (arguments_count(arguments, "skill-games"))
        skill->wanted = skill->insisted = skill->games > 0;
    else
        skill->wanted =
            skill->insisted || arguments_count(arguments, "report") || strcmp(format, "html") == 0;
    return true;
}

bool reporting_check_files(const Arguments *arguments, const char *output_format) {
    const char *page = arguments_value(arguments, "report", "-"),
               *results = arguments_value(arguments, "output", "-");
    const char *paths[] = {page, results};
    const char *formats[] = {
        format_of_file(page, "html"),
        output_format ? output_format
                      : arguments_value(arguments, "format", format_of_file(results, "text"))};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        if (g_str_has_suffix(paths[i], ".pdf"))
            terminal_complain("a report cannot be a PDF, whatever its name: end that in `.html`, "
                              "and print it from a browser");
    Diagnostics found = {.arena = arguments_arena(arguments)};
    Output *output = output_begin();
    bool fine = true;
    /* A pipe or a device must not be opened twice. */
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        if (strcmp(paths[i], "-") != 0 && path_info(paths[i]).type != PATH_SPECIAL &&
            overwrite_is_harmless(paths[i], formats[i], &found))
            fine = fine && output_add(output, paths[i], "", 0);
    if (fine)
        output_abandon(output);
    else
        output_commit(output, &found);
    return diagnostics_flush(&found);
}

static void write_form(const Arguments *arguments, Output *output, const char *path,
                       const char *format, Report report) {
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
        document_print(stream, report.document, arguments_count(arguments, "all-cards") > 0);
    output_close(output, stream);
}

ExitCode reporting_write(const Arguments *arguments, Report report, const char *format,
                         const char *path) {
    Diagnostics found = {.arena = arguments_arena(arguments)};
    Output *output = output_begin();
    const char *page = arguments_value(arguments, "report", NULL);
    write_form(arguments, output, path,
               arguments_value(arguments, "format", format_of_file(path, format)), report);
    if (page)
        write_form(arguments, output, page, format_of_file(page, "html"), report);
    output_commit(output, &found);
    if (!diagnostics_flush(&found))
        return EXIT_FAULTS;
    return interrupted() ? EXIT_INTERRUPTED : EXIT_FINE;
}
