#include "tools/play/heading.h"

#include "tools/cli/load.h"
#include "tools/play/wording.h"
#include "tools/terminal/terminal.h"

#include <inttypes.h>

bool heading_read(const Arguments *arguments, const Request *request, int *players,
                  uint64_t *number) {
    *number = 1;
    return load_players(arguments, request->project->variant, players) &&
           arguments_number(arguments, "game", 1, MAX_GAMES, number);
}

void heading_print(Arena *arena, const Plan *plan, uint64_t number,
                   const char *const *controllers) {
    const Program *program = plan->program;
    printf("%s%s%s: game %" PRIu64 " of seed %" PRIu64 "\n", terminal_style(stdout, STYLE_BOLD),
           terminal_safe(arena, program->variant->name), terminal_style(stdout, STYLE_PLAIN),
           number, plan->options.seed);
    Buffer text = {.arena = arena};
    for (int seat = 0; seat < program->players; seat++)
        buffer_printf(&text, "%s%s: %s", seat ? ", " : "", seat_name(seat), controllers[seat]);
    VECTOR_EACH (setting, plan->options.settings)
        buffer_printf(&text, "; %s=%s", setting->name, datum_show(arena, setting->value));
    word_print(&text, 0);
}
