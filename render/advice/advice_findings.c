#include "render/advice/advice_findings.h"

#include "core/advice/faction_verdicts.h"
#include "core/stats/format.h"
#include "render/advice/verdict_text.h"

#include <string.h>

enum { HEADLINES = 5, NAMED = 6, ONE_WIN_IN = 50 };

typedef struct AdviceWriter {
    Arena *arena;
    const Advice *advice;
    const CountAdvice *own;
    const CountResults *results;
    const char *where; /* opens a sentence where there are several player counts; else "" */
    Findings found;
} AdviceWriter;

PRINTF_LIKE(4, 5)
static void say(AdviceWriter *writer, const char *kind, Tone tone, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(writer->arena, format, arguments);
    va_end(arguments);
    VECTOR_PUSH(writer->arena, writer->found,
                (Finding){kind, tone, arena_printf(writer->arena, "%s%s", writer->where, text)});
}

static void on_doubts(AdviceWriter *writer) {
    Arena *arena = writer->arena;
    const Level *level = &writer->own->level;
    Texts reasons = {0};
    if (level->doubts & DOUBT_BEATEN)
        VECTOR_PUSH(arena, reasons,
                    arena_printf(arena, "%s clearly beats %s", level->victor, level->champion));
    if (level->doubts & DOUBT_IMPROVING)
        VECTOR_PUSH(arena, reasons,
                    arena_printf(arena, "%s is still improving fast", level->champion));
    if (level->doubts & DOUBT_DISAGREEMENT)
        VECTOR_PUSH(arena, reasons, "two independent trainings disagree");
    if (reasons.count)
        say(writer, FINDING_DOUBTFUL, TONE_WARNING,
            "The bots are weak at this game, so take what follows with care: %s. %s%s",
            texts_in_words(arena, &reasons),
            level->bot == level->champion
                ? ""
                : arena_printf(arena, "The figures are for %s players. ", level->bot),
            writer->advice->request.options.bots ? "Leave out --bots to have players trained."
                                                 : "A higher --effort may help.");
}

static void on_interruption(AdviceWriter *writer) {
    const CountAdvice *own = writer->own;
    if (!writer->advice->interrupted ||
        own + 1 < writer->advice->by_players.items + writer->advice->by_players.count)
        return;
    say(writer, "interrupted", TONE_WARNING,
        "The run was interrupted %s. The training so far is kept for the next run.",
        own->confirmed ? "after the verdicts, and before the rest"
        : own->figures ? "after the screening, so nothing below is confirmed"
        : totals_games(writer->results->totals) ? "before any card or action was judged"
                                                : "before the strongest players had played");
}

static const char *subjects_of(const AdviceWriter *writer, const Verdicts *verdicts, size_t from) {
    Arena *arena = writer->arena;
    Buffer text = {.arena = arena};
    for (size_t i = from; i < verdicts->count && i < from + NAMED; i++)
        buffer_printf(&text, "%s%s (%s)", i > from ? ", " : "",
                      verdict_subject(arena, writer->own, &verdicts->items[i]),
                      verdict_name(verdicts->items[i].claim.kind));
    if (verdicts->count > from + NAMED)
        buffer_printf(&text, " and %zu more", verdicts->count - from - NAMED);
    return buffer_text(&text);
}

static void on_verdicts(AdviceWriter *writer) {
    const Verdicts *verdicts = &writer->own->found.verdicts;
    for (size_t i = 0; i < verdicts->count && i < HEADLINES; i++) {
        const Verdict *verdict = &verdicts->items[i];
        say(writer, verdict_name(verdict->claim.kind),
            verdict->unrivalled ? TONE_NOTE : TONE_WARNING, "%s",
            verdict_headline(writer->arena, writer->own, verdict));
    }
    if (verdicts->count > HEADLINES)
        say(writer, "more-verdicts", TONE_WARNING, "Also: %s.",
            subjects_of(writer, verdicts, HEADLINES));
    VECTOR_EACH (price, writer->own->prices)
        say(writer, "price", price->outcome == PRICE_FOUND ? TONE_WARNING : TONE_NOTE, "%s",
            price_text(writer->arena, writer->own, writer->advice->request.price_field, price));
}

/* Says what was not settled, so that silence is not taken for a clean bill. */
static void on_coverage(AdviceWriter *writer) {
    const CountAdvice *own = writer->own;
    const Confirmation *found = &own->found;
    if (own->too_few_end)
        say(writer, "not-judged", TONE_WARNING,
            "Most games between good players never end, so no card or action was tested.");
    if (!own->confirmed)
        return;
    if (found->disputed.count)
        say(writer, "disputed", TONE_NOTE,
            "No verdict, since a second training does not bear it out: %s.",
            subjects_of(writer, &found->disputed, 0));
    if (found->unsettled.count)
        say(writer, "unsettled", TONE_NOTE,
            "Suspected, but not shown: %s. A higher --effort would tell.",
            subjects_of(writer, &found->unsettled, 0));
    if (found->untested)
        say(writer, "untested", TONE_NOTE,
            "More stood out than could be tested. Change these first and run again, or raise "
            "--effort.");
    if (own->unmeasured)
        say(writer, "not-judged", TONE_NOTE,
            "%s of the cards and actions came up too seldom to be judged. A higher --effort plays "
            "more games.",
            format_count(writer->arena, own->unmeasured));
    const Totals *totals = writer->results->totals;
    bool hopeless = !own->payoff.points && totals->counts->unwon * ONE_WIN_IN >
                                               totals->counts->finished * (ONE_WIN_IN - 1);
    if (hopeless)
        say(writer, "not-judged", TONE_NOTE,
            "Hardly a game is won, so the experiments can show little. With a `score`, they would "
            "compare points.");
    if (!found->verdicts.count)
        say(writer, "no-verdicts",
            hopeless || own->level.doubts || own->unmeasured || found->unsettled.count ? TONE_NOTE
                                                                                       : TONE_GOOD,
            "No card, pair%s was shown to be out of line%s.",
            factions_can_be_judged(own->lineup) ? ", action or faction" : " or action",
            own->intended.count ? ", but for those that are intended" : "");
}

static void on_study(AdviceWriter *writer) {
    const Study *study = writer->advice->study;
    Findings findings = findings_of(writer->arena, study, writer->results);
    VECTOR_EACH (finding, findings) {
        Finding own = *finding;
        if (strcmp(own.kind, "card-outliers") == 0)
            continue;
        /* A verdict says more. Without one the gap is slight, meant, or not borne out. */
        if (strncmp(own.kind, "factions-", strlen("factions-")) == 0 &&
            verdicts_name_faction(&writer->own->found.verdicts))
            continue;
        if (strcmp(own.kind, "factions-uneven") == 0)
            own.tone = TONE_NOTE;
        if (strcmp(own.kind, "seats-uneven") == 0 && !writer->own->seats.agreed)
            own = (Finding){"seats-unsettled", TONE_NOTE,
                            arena_printf(writer->arena,
                                         "%s That may be a quirk of these players: %s.", own.text,
                                         writer->advice->request.options.bots
                                             ? "other deals do not bear it out"
                                             : "a second training does not bear it out")};
        if (strcmp(own.kind, "unfinished") == 0)
            own.text = arena_printf(writer->arena, "%s See it with: %s", own.text,
                                    replay_command(writer->arena, study->path, &study->options,
                                                   &writer->results->labels,
                                                   writer->results->totals->unfinished_games[0]));
        VECTOR_PUSH(writer->arena, writer->found, own);
    }
}

static void on_beginners(AdviceWriter *writer) {
    Arena *arena = writer->arena;
    Texts figures = {0}, subjects = {0};
    bool told_of_seats = false;
    VECTOR_EACH (figure, writer->own->beginners) {
        /* With two sides, the second's figure only mirrors the first's. */
        bool of_seat = strchr(figure->kind, '.') != NULL;
        if (!figure->differs || (of_seat && told_of_seats && writer->own->payoff.sides == 2))
            continue;
        told_of_seats |= of_seat;
        VECTOR_PUSH(arena, figures,
                    arena_printf(arena, "%s (%s, against %s)", figure->name,
                                 format_figure(arena, figure->beginners.value, figure->percent),
                                 format_figure(arena, figure->good.value, figure->percent)));
    }
    VECTOR_EACH (verdict, writer->own->found.verdicts)
        if (verdict->differs_for_beginners && subjects.count < NAMED)
            VECTOR_PUSH(arena, subjects, verdict_subject(arena, writer->own, verdict));
    if (figures.count)
        say(writer, "beginners", TONE_NOTE,
            "Games between beginners differ from those between good players, in %s.",
            texts_in_words(arena, &figures));
    if (subjects.count)
        say(writer, "beginners", TONE_NOTE,
            "For beginners, the effect of %s is less than half of what it is for good players.",
            texts_in_words(arena, &subjects));
}

Findings advice_findings(Arena *arena, const Advice *advice, size_t index) {
    const CountResults *results = &advice->study->by_players.items[index];
    bool several = __builtin_popcount(advice->request.options.player_counts) > 1;
    AdviceWriter writer = {
        arena, advice, &advice->by_players.items[index], results,
        .where = several ? arena_printf(
                               arena, "With %s: ",
                               format_things(arena, (uint64_t)results->labels.players, "player"))
                         : ""};
    on_doubts(&writer);
    on_interruption(&writer);
    on_verdicts(&writer);
    on_study(&writer);
    on_beginners(&writer);
    on_coverage(&writer);
    return writer.found;
}
