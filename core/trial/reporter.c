#include "core/trial/reporter.h"

#include "core/trial/codes.h"

#include <inttypes.h>
#include <string.h>

const char *trial_in_words(Arena *arena, const Trial *trial) {
    Buffer words = {.arena = arena};
    buffer_printf(&words, "with %d player%s", trial->players, trial->players == 1 ? "" : "s");
    if (trial->option)
        buffer_printf(&words, " and %s=%s", trial->option->name, datum_show(arena, trial->value));
    return buffer_text(&words);
}

static const char *game_in_words(Arena *arena, const Trial *trial, uint64_t number) {
    return arena_printf(arena, "in game %" PRIu64 " %s", number, trial_in_words(arena, trial));
}

/* The command is there to be pasted, and its words come from files. */
static void add_shell_word(Buffer *command, const char *word) {
    static const char harmless[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                   "0123456789_-+=.,/:";
    const char *quote = word[strspn(word, harmless)] ? "'" : "";
    buffer_printf(command, " %s", quote);
    for (; *word; word++) {
        if (*word == '\'')
            buffer_add(command, "'\\''");
        else
            buffer_append(command, word, 1);
    }
    buffer_add(command, quote);
}

static Diagnostic *add_replay(const Verdicts *verdicts, Diagnostic *finding, const Trial *trial,
                              uint64_t number) {
    Buffer command = {.arena = verdicts->arena};
    add_shell_word(&command, verdicts->path);
    buffer_printf(&command, " --players %d --game %" PRIu64, trial->players, number);
    if (trial->option) {
        buffer_add(&command, " --set");
        add_shell_word(&command, arena_printf(verdicts->arena, "%s=%s", trial->option->name,
                                              datum_show(verdicts->arena, trial->value)));
        diag_note(finding, trial->option->span, "the option allows this value");
    }
    return diag_note(finding, (Span){0}, "to watch the game: deckwright replay%s",
                     buffer_text(&command));
}

/* Notes the kind of fault at this place, and gives whether it is new. */
static bool is_news(Verdicts *verdicts, const Code *code, Span span) {
    VECTOR_EACH (old, verdicts->reported)
        if (old->code == code && old->span.source == span.source && old->span.start == span.start)
            return false;
    if (verdicts->reported.count == MAX_DIAGNOSTICS)
        return false;
    VECTOR_PUSH(verdicts->arena, verdicts->reported, (Fault){.code = code, .span = span});
    return true;
}

static void report_leaks(Verdicts *verdicts, const Trial *trial, uint64_t number,
                         const TrialGame *game) {
    Arena *arena = verdicts->arena;
    if (game->kept_face.source && is_news(verdicts, &code_hidden_leak, game->kept_face)) {
        Diagnostic *leak =
            diag_report(verdicts->diagnostics, &code_hidden_leak, game->kept_face,
                        "this keeps what a hidden card shows in a variable across a move, %s",
                        game_in_words(arena, trial, number));
        diag_help(add_replay(verdicts, leak, trial, number),
                  "variables are public: keep the card itself, or `reveal` it first");
    }
    Span action = game->telling_action;
    if (action.source && is_news(verdicts, &code_hidden_leak, action)) {
        Diagnostic *leak = diag_report(
            verdicts->diagnostics, &code_hidden_leak, action,
            "the moves %s depend on a card that is hidden from the player, %s",
            game->telling_name ? arena_printf(arena, "of `%s`", game->telling_name) : "here",
            game_in_words(arena, trial, number));
        diag_help(add_replay(verdicts, leak, trial, number),
                  "`when`, `pick` and `text` may read only what the player knows: `reveal` the "
                  "card first, or test it in `do`");
    }
}

/* An option's extreme may well be absurd, and is then worth one note however it goes wrong. */
static void report_extreme(Verdicts *verdicts, const Trial *trial, uint64_t number,
                           const Fault *fault) {
    if (!is_news(verdicts, &code_endless_option, trial->option->span))
        return;
    Diagnostic *note = diag_report(verdicts->diagnostics, &code_endless_option, fault->span,
                                   "play did not end %s: %s",
                                   game_in_words(verdicts->arena, trial, number), fault->message);
    diag_help(add_replay(verdicts, note, trial, number),
              "narrow the option's range if nobody should play this way");
}

void verdict_on_game(Verdicts *verdicts, const Trial *trial, uint64_t number,
                     const TrialGame *game) {
    report_leaks(verdicts, trial, number, game);
    if (game->ending != ENDING_FAILED && game->ending != ENDING_TOO_SLOW)
        return;
    if (game->ending == ENDING_TOO_SLOW && trial->option)
        report_extreme(verdicts, trial, number, &game->fault);
    else if (is_news(verdicts, game->fault.code, game->fault.span))
        add_replay(verdicts,
                   fault_report(&game->fault, verdicts->diagnostics,
                                game_in_words(verdicts->arena, trial, number)),
                   trial, number);
}

/* The largest share of unfinished games that an entry of `expect` allows at this player count. */
static double share_allowed(const Variant *variant, int players) {
    double share = 0;
    VECTOR_EACH (expectation, variant->expectations)
        VECTOR_EACH (bound, expectation->bounds)
            if (bound->figure == FIGURE_UNFINISHED && bound->high > share &&
                expectation->player_counts >> players & 1)
                share = bound->high;
    return share;
}

bool verdict_on_endless(Verdicts *verdicts, const Variant *variant, const Trial *trial,
                        const Tally *tally) {
    if (!tally->endless)
        return false;
    const Fault *fault = &tally->stopped_by;
    double allowed = share_allowed(variant, trial->players);
    bool most = tally->endless > tally->over;
    if (allowed > (most ? 0.5 : 0))
        return false;
    if (trial->option) {
        report_extreme(verdicts, trial, tally->first_endless, fault);
        return false;
    }
    /* Each game stops at another line of the same loop, so the variant gets one finding. */
    const Code *code = most ? &code_endless_game : &code_sometimes_endless;
    if (!is_news(verdicts, code, variant->span))
        return false;
    Diagnostic *finding =
        diag_report(verdicts->diagnostics, code, fault->span, "play never ends %s: %s",
                    game_in_words(verdicts->arena, trial, tally->first_endless), fault->message);
    diag_note(finding, (Span){0}, "%" PRIu64 " of %" PRIu64 " trial games were unfinished",
              tally->endless, tally->endless + tally->over);
    diag_help(add_replay(verdicts, finding, trial, tally->first_endless),
              "give the rules a way to end, or allow such games with `unfinished` in `expect`");
    return most;
}
