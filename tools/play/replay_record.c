#include "tools/play/replay_record.h"

#include "tools/play/opening.h"
#include "tools/play/record_text.h"
#include "tools/playtests/record_files.h"
#include "tools/playtests/rules_finder.h"
#include "tools/server/serve.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"

static ExitCode serve_record(const Arguments *arguments, const Playtest *playtest,
                             const Following *following, int viewer) {
    const char *caveat = record_caveat(arguments_arena(arguments), playtest, following);
    if (caveat)
        terminal_complain("%s", caveat);
    if (!following || following->fit == FIT_OTHER_END) {
        terminal_complain("the page cannot show this game as it was played; leave out --web to "
                          "read it, or name the rules of that day with --variant");
        return EXIT_FAULTS;
    }
    if (following->fit == FIT_STOPS)
        terminal_complain("the page stops there; leave out --web to read the rest");
    return serve_replay(arguments, playtest->rules.path, &playtest->record.setup,
                        following->session, &playtest->record, viewer);
}

ExitCode replay_record(const Arguments *arguments, const char *path) {
    Arena *arena = arguments_arena(arguments);
    Loader *loader = load_begin(arguments);
    Playtest *playtest = record_file_read(loader, path);
    int viewer;
    if (!diagnostics_flush(loader->diagnostics) || !playtest)
        return EXIT_FAULTS;
    if (!opening_read_viewer(arguments, playtest->record.setup.players, &viewer))
        return EXIT_WRONG_CALL;
    RulesFinder *finder = rules_finder_new(arguments, RULES_FOR_REPLAY);
    if (!finder)
        return EXIT_FAULTS;
    rules_find(finder, playtest);

    Following *following = playtest->rules.plan ? ARENA_NEW(arena, Following) : NULL;
    if (following)
        *following = following_of(arena, playtest);
    if (arguments_count(arguments, "web"))
        return serve_record(arguments, playtest, following, viewer);
    return print_record(arena, playtest, following, viewer, arguments_count(arguments, "table") > 0)
               ? EXIT_FINE
               : EXIT_FAULTS;
}
