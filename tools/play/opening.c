#include "tools/play/opening.h"

#include "tools/cli/load.h"
#include "tools/play/lines.h"
#include "tools/terminal/terminal.h"

#include <inttypes.h>

bool opening_read(const Arguments *arguments, const Request *request, int *players,
                  uint64_t *number) {
    *number = 1;
    *players = next_player_count(request->options.player_counts, 0);
    return (request->options.factions ||
            load_players(arguments, request->project->variant, players)) &&
           arguments_number(arguments, "game", 1, MAX_GAMES, number);
}

bool opening_read_viewer(const Arguments *arguments, int players, int *viewer) {
    uint64_t player = 0;
    bool valid = arguments_number(arguments, "view", 1, (uint64_t)players, &player);
    *viewer = player ? (int)player - 1 : VIEW_EVERYTHING;
    return valid;
}

static void print_heading(Arena *arena, const Plan *plan, const Session *session) {
    const Program *program = plan->program;
    printf("%s%s%s: game %" PRIu64 " of seed %" PRIu64 "\n", terminal_style(stdout, STYLE_BOLD),
           terminal_safe(arena, program->variant->name), terminal_style(stdout, STYLE_PLAIN),
           session_options(session)->number, plan->options.seed);
    Buffer text = {.arena = arena};
    for (int seat = 0; seat < program->players; seat++) {
        const char *faction = session_faction(session, seat);
        buffer_printf(&text, "%s%s: %s%s%s", seat ? ", " : "", seat_name(seat),
                      session_player(session, seat), faction ? " with " : "",
                      faction ? faction : "");
    }
    VECTOR_EACH (setting, plan->options.settings)
        buffer_printf(&text, "; %s", setting_text(arena, setting));
    print_items(&text, 0);
}

Session *opening_deal(Arena *arena, const Plan *plan, uint64_t number, uint32_t people,
                      const Restriction *restriction) {
    SessionOptions options = {plan->program, plan->options.limits, plan->options.seed,
                              number,        .people = people,     .restriction = restriction};
    plan_seat_bots(plan, number, options.bots);
    return session_new(arena, &options);
}

Session *opening_begin(Arena *arena, const Plan *plan, uint64_t number, uint32_t people,
                       const Restriction *restriction) {
    Session *session = opening_deal(arena, plan, number, people, restriction);
    print_heading(arena, plan, session);
    return session;
}
