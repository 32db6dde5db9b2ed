#include "tools/server/serve.h"

const Flag web_flags[] = {
    {"web", 0, NULL, "Use a browser: serve the table, and print a link to it"},
    {"port", 0, "N", "With --web: the port to listen on (default: any that is free)"},
    {"host", 0, "ADDRESS",
     "With --web: listen on this address of the machine, or on all with 0.0.0.0, so that other "
     "devices can join (default: 127.0.0.1)"},
    {"allow-host", 0, "NAME",
     "With --web: also answer to this name, that of a tunnel or a forwarded port; may be repeated"},
    {"open", 0, NULL, "With --web: open the first link in your browser"},
    {0},
};

bool web_flags_check(const Arguments *arguments, const Flag *flags) {
    for (const Flag *flag = flags; flag->name && !arguments_count(arguments, "web"); flag++)
        if (arguments_count(arguments, flag->name)) {
            arguments_refuse(arguments, "--%s is for a table in the browser; add --web",
                             flag->name);
            return false;
        }
    return true;
}

ExitCode serve_replay(const Arguments *arguments, const char *operand, const GameSetup *setup,
                      Session *session, const Record *record, int viewer) {
    (void)operand, (void)setup, (void)session, (void)record, (void)viewer;
    return arguments_refuse(arguments, "--web is not in this build yet");
}
