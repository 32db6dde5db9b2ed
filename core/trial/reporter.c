#include "core/trial/reporter.h"

#include "core/base/shell.h"
#include "core/trial/codes.h"

#include <inttypes.h>

static const char *trial_setting(Arena *arena, const Trial *trial) {
    return setting_text(arena, &(Setting){trial->option->name, trial->value});
}

const char *trial_in_words(Arena *arena, const Trial *trial) {
    Buffer words = {.arena = arena};
    buffer_printf(&words, "with %d player%s", trial->players, trial->players == 1 ? "" : "s");
    if (trial->option)
        buffer_printf(&words, " and %s", trial_setting(arena, trial));
    return buffer_text(&words);
}

static const char *game_in_words(Arena *arena, const Trial *trial, uint64_t number) {
    return arena_printf(arena, "in game %" PRIu64 " %s", number, trial_in_words(arena, trial));
}

static Diagnostic *add_replay(const TrialReporter *reporter, Diagnostic *diagnostic,
                              const Trial *trial, uint64_t number) {
    Buffer command = {.arena = reporter->arena};
    shell_add_word(&command, reporter->path);
    buffer_printf(&command, " --players %d --game %" PRIu64, trial->players, number);
    if (trial->option) {
        buffer_add(&command, " --set");
        shell_add_word(&command, trial_setting(reporter->arena, trial));
        diag_note(diagnostic, trial->option->span, "the option allows this value");
    }
    return diag_note(diagnostic, (Span){0}, "to watch the game: deckwright replay%s",
                     buffer_text(&command));
}

/* Notes the kind of fault at this place, and gives whether it is new. */
static bool is_news(TrialReporter *reporter, const Code *code, Span span) {
    VECTOR_EACH (old, reporter->reported)
        if (old->code == code && old->span.source == span.source && old->span.start == span.start)
            return false;
    if (reporter->reported.count == MAX_DIAGNOSTICS)
        return false;
    VECTOR_PUSH(reporter->arena, reporter->reported, (Fault){.code = code, .span = span});
    return true;
}

static void report_leaks(TrialReporter *reporter, const Trial *trial, uint64_t number,
                         const TrialGame *game) {
    Arena *arena = reporter->arena;
    if (game->kept_secret.source && is_news(reporter, &code_hidden_leak, game->kept_secret)) {
        Diagnostic *leak =
            diag_report(reporter->diagnostics, &code_hidden_leak, game->kept_secret,
                        "this keeps what a hidden card shows in a variable across a move, %s",
                        game_in_words(arena, trial, number));
        diag_help(add_replay(reporter, leak, trial, number),
                  "variables are public: keep the card itself, though not through a shuffle, or "
                  "`reveal` it first");
    }
    if (game->created_secret.source && is_news(reporter, &code_hidden_leak, game->created_secret)) {
        Diagnostic *leak =
            diag_report(reporter->diagnostics, &code_hidden_leak, game->created_secret,
                        "which card this creates depends on a hidden card, and everyone sees what "
                        "is created, %s",
                        game_in_words(arena, trial, number));
        diag_help(add_replay(reporter, leak, trial, number),
                  "`reveal` that card first; or, to keep the secret, deal a spare copy from a zone "
                  "that nobody sees");
    }
    const Zone *hand = game->passed_through;
    if (hand && is_news(reporter, &code_seen_in_passing, hand->spec->span)) {
        Diagnostic *note = diag_report(
            reporter->diagnostics, &code_seen_in_passing, hand->spec->span,
            "player %d sees cards that only pass through their `%s` between two other players, %s",
            hand->owner + 1, hand->name, game_in_words(arena, trial, number));
        diag_help(add_replay(reporter, note, trial, number),
                  "to pass hands on, put one aside where nobody sees it, and move each of the "
                  "others into the hand that has just been emptied");
    }
    Span action = game->telling_action;
    if (action.source && is_news(reporter, &code_hidden_leak, action)) {
        Diagnostic *leak = diag_report(
            reporter->diagnostics, &code_hidden_leak, action,
            "the moves %s depend on a card that is hidden from the player, %s",
            game->telling_name ? arena_printf(arena, "of `%s`", game->telling_name) : "here",
            game_in_words(arena, trial, number));
        diag_help(add_replay(reporter, leak, trial, number),
                  "`when`, `pick` and `text` may read only what the player knows: `reveal` the "
                  "card first, or test it in `do`");
    }
}

/* An option's extreme may well be absurd, and is then worth one note however it goes wrong. */
static void report_extreme(TrialReporter *reporter, const Trial *trial, uint64_t number,
                           const Fault *fault) {
    if (!is_news(reporter, &code_endless_option, trial->option->span))
        return;
    Diagnostic *note = diag_report(reporter->diagnostics, &code_endless_option, fault->span,
                                   "play did not end %s: %s",
                                   game_in_words(reporter->arena, trial, number), fault->message);
    diag_help(add_replay(reporter, note, trial, number),
              "narrow the option's range if nobody should play this way");
}

void trial_report_game(TrialReporter *reporter, const Trial *trial, uint64_t number,
                       const TrialGame *game) {
    report_leaks(reporter, trial, number, game);
    if (game->ending != ENDING_FAILED && game->ending != ENDING_TOO_SLOW)
        return;
    if (game->ending == ENDING_TOO_SLOW && trial->option)
        report_extreme(reporter, trial, number, &game->fault);
    else if (is_news(reporter, game->fault.code, game->fault.span))
        add_replay(reporter,
                   fault_report(&game->fault, reporter->diagnostics,
                                game_in_words(reporter->arena, trial, number)),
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

bool trial_report_endless(TrialReporter *reporter, const Variant *variant, const Trial *trial,
                          const TrialCounts *counts) {
    if (!counts->endless)
        return false;
    const Fault *fault = &counts->stopped_by;
    double allowed = share_allowed(variant, trial->players);
    bool most = counts->endless > counts->over;
    if (allowed > (most ? 0.5 : 0))
        return false;
    if (trial->option) {
        report_extreme(reporter, trial, counts->first_endless, fault);
        return false;
    }
    /* Each game stops at another line of the same loop, so the variant gets one diagnostic. */
    const Code *code = most ? &code_endless_game : &code_sometimes_endless;
    if (!is_news(reporter, code, variant->span))
        return false;
    Diagnostic *diagnostic =
        diag_report(reporter->diagnostics, code, fault->span, "play never ends %s: %s",
                    game_in_words(reporter->arena, trial, counts->first_endless), fault->message);
    diag_note(diagnostic, (Span){0}, "%" PRIu64 " of %" PRIu64 " trial games were unfinished",
              counts->endless, counts->endless + counts->over);
    diag_help(add_replay(reporter, diagnostic, trial, counts->first_endless),
              "give the rules a way to end, or allow such games with `unfinished` in `expect`");
    return most;
}
