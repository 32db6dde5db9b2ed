#include "render/advice/verdict_text.h"

#include "core/stats/format.h"

#include <inttypes.h>

typedef struct VerdictWriter {
    Arena *arena;
    const CountAdvice *advice;
    const Verdict *verdict;
    const char *subject;
    const char *side; /* `a player` */
    const char *who;  /* `who`, or `that` for a team or a table */
    Buffer text;
} VerdictWriter;

const char *texts_in_words(Arena *arena, const Texts *texts) {
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < texts->count; i++)
        buffer_printf(&text, "%s%s",
                      !i                     ? ""
                      : i + 1 < texts->count ? ", "
                                             : " and ",
                      texts->items[i]);
    return buffer_text(&text);
}

const char *item_label(Arena *arena, const CountAdvice *advice, size_t item) {
    return item < lineup_cards(advice->lineup)
               ? labels_card_label(arena, &advice->lineup->labels, item)
               : lineup_item_name(advice->lineup, item);
}

static const char *items_in_words(Arena *arena, const CountAdvice *advice, const Items *items) {
    Texts labels = {0};
    VECTOR_EACH (item, *items)
        VECTOR_PUSH(arena, labels, item_label(arena, advice, *item));
    return texts_in_words(arena, &labels);
}

static bool is_of_two_copies(const Verdict *verdict) {
    return verdict->items.count == 2 && verdict->items.items[0] == verdict->items.items[1];
}

const char *verdict_subject(Arena *arena, const CountAdvice *advice, const Verdict *verdict) {
    if (verdict->on == ON_FACTION)
        return arena_printf(arena, "faction %s",
                            item_label(arena, advice, verdict->items.items[0]));
    return is_of_two_copies(verdict)
               ? arena_printf(arena, "Copies of %s",
                              item_label(arena, advice, verdict->items.items[0]))
               : items_in_words(arena, advice, &verdict->items);
}

static VerdictWriter writer_for(Arena *arena, const CountAdvice *advice, const Verdict *verdict) {
    const Payoff *payoff = &advice->payoff;
    bool alone = payoff->sides == payoff->players;
    return (VerdictWriter){arena,
                           advice,
                           verdict,
                           verdict_subject(arena, advice, verdict),
                           alone                ? "a player"
                           : payoff->sides == 1 ? "a table"
                                                : "a team",
                           alone ? "who" : "that",
                           .text.arena = arena};
}

/* No experiment is exact enough for more places. */
static const char *whole_percent(Arena *arena, double share) {
    return arena_printf(arena, "%.0f%%", 100 * fmax(0, fmin(share, 1)));
}

static const char *figure(const VerdictWriter *writer, double value) {
    return writer->advice->payoff.points ? format_figure(writer->arena, value, false)
                                         : whole_percent(writer->arena, value);
}

/* `wins 31.0% of games`, `scores 12.5`. */
static const char *fares(const VerdictWriter *writer, double value) {
    if (writer->advice->payoff.points)
        return arena_printf(writer->arena, "scores %s", figure(writer, value));
    return arena_printf(writer->arena, "wins %s of games", figure(writer, value));
}

/* `gains 12.0 points of win rate`. */
static const char *gains(const VerdictWriter *writer, double effect) {
    bool points = writer->advice->payoff.points;
    return arena_printf(writer->arena, "%s %s points%s", effect < 0 ? "loses" : "gains",
                        format_figure(writer->arena, fabs(effect) * (points ? 1 : 100), false),
                        points ? "" : " of win rate");
}

static void add_loop(VerdictWriter *writer) {
    static const char *const results[] = {
        [LOOP_GAINS_NOTHING] = "and so hold up the game for ever",
        [LOOP_GAINS_STATE] = "and gain something each time",
        [LOOP_GAINS_POINTS] = "and score each time",
        [LOOP_WINS] = "until that wins the game",
    };
    buffer_printf(
        &writer->text,
        "%s %s a loop: a player can repeat the same moves at will without passing the turn, %s.",
        writer->subject, writer->verdict->items.count > 1 ? "make" : "makes",
        results[writer->verdict->loop_gain]);
}

static void add_combo(VerdictWriter *writer) {
    const Verdict *verdict = writer->verdict;
    bool dealt = verdict->claim.basis == BASIS_DEALT_PAIR;
    uint32_t times = dealt ? 1 : verdict->times;
    const char *verb = dealt ? "is dealt" : times > 1 ? "takes up to" : "takes";
    buffer_printf(&writer->text, "%s are a combo: %s %s %s ", writer->subject, writer->side,
                  writer->who, verb);
    if (is_of_two_copies(verdict))
        buffer_printf(&writer->text,
                      "%" PRIu32 " %s, against %s with %" PRIu32 " and %s with none.", 2 * times,
                      fares(writer, verdict->with), figure(writer, verdict->apart[0]), times,
                      figure(writer, verdict->without));
    else
        buffer_printf(
            &writer->text, "%s %s, against %s and %s with one kind alone, and %s with neither.",
            times > 1 ? arena_printf(writer->arena, "%" PRIu32 " of each", times) : "both",
            fares(writer, verdict->with), figure(writer, verdict->apart[0]),
            figure(writer, verdict->apart[1]), figure(writer, verdict->without));
}

static void add_luck(VerdictWriter *writer) {
    const Verdict *verdict = writer->verdict;
    bool dealt = verdict->claim.basis == BASIS_DEALT;
    const char *verb = verdict->claim.timing
                           ? dealt ? "draws it now and not later" : "turns it up now and not later"
                       : dealt ? "is dealt it"
                               : "turns it up";
    buffer_printf(&writer->text, "%s %s ", writer->side, writer->who);
    if (verdict->claim.kind == VERDICT_DECISIVE)
        buffer_printf(&writer->text, "%s %s, against %s without it.", verb,
                      fares(writer, verdict->with), figure(writer, verdict->without));
    else
        buffer_printf(&writer->text, "%s %s.", verb, gains(writer, verdict->effect.value));
}

static void add_single(VerdictWriter *writer) {
    const Verdict *verdict = writer->verdict;
    buffer_printf(&writer->text, "%s is %s: ", writer->subject, verdict_name(verdict->claim.kind));
    if (claim_rests_on_luck(&verdict->claim))
        add_luck(writer);
    else if (verdict->claim.basis == BASIS_BAN)
        buffer_printf(&writer->text, "%s %s goes without it %s, against %s with it.", writer->side,
                      writer->who, fares(writer, verdict->without), figure(writer, verdict->with));
    else
        buffer_printf(
            &writer->text, "%s%s %s %s %s, against %s without it.",
            verdict->claim.kind == VERDICT_DEAD ? "good players all but never use it, and " : "",
            writer->side, writer->who,
            verdict->claim.basis == BASIS_BLIND ? "happens to pick it" : "is made to use it once",
            fares(writer, verdict->with), figure(writer, verdict->without));
}

static void add_faction(VerdictWriter *writer) {
    const Verdict *verdict = writer->verdict;
    buffer_printf(
        &writer->text,
        "The %s is %s: over all seats, a player who has it %s, against %s for the average player.",
        writer->subject, verdict_name(verdict->claim.kind), fares(writer, verdict->with),
        figure(writer, verdict->without));
}

static void add_headline(VerdictWriter *writer) {
    if (writer->verdict->on == ON_FACTION)
        add_faction(writer);
    else if (writer->verdict->claim.basis == BASIS_LOOP)
        add_loop(writer);
    else if (writer->verdict->claim.kind == VERDICT_COMBO)
        add_combo(writer);
    else
        add_single(writer);
}

const char *verdict_headline(Arena *arena, const CountAdvice *advice, const Verdict *verdict) {
    VerdictWriter writer = writer_for(arena, advice, verdict);
    add_headline(&writer);
    return buffer_text(&writer.text);
}

/* The decisive card or action that takes this one's place, or NULL. */
static const Verdict *crowder_of(const CountAdvice *advice, const Verdict *verdict) {
    VECTOR_EACH (other, advice->found.verdicts)
        VECTOR_EACH (item, other->crowded_out)
            if (claim_is_of_weakness(&verdict->claim) && *item == verdict->items.items[0])
                return other;
    return NULL;
}

static void add_evidence(VerdictWriter *writer) {
    const Verdict *verdict = writer->verdict;
    const Claim *claim = &verdict->claim;
    Buffer *text = &writer->text;
    if (verdict->substituted)
        buffer_printf(text,
                      " The player without it took %s instead, the best of the cards that were "
                      "tried in its place.",
                      item_label(writer->arena, writer->advice, claim->experiment.substitute));
    if (verdict->crowded_out.count)
        buffer_printf(text, " It crowds out %s.",
                      items_in_words(writer->arena, writer->advice, &verdict->crowded_out));
    if (claim->basis == BASIS_FORCED_PAIR && writer->advice->payoff.sides > 1)
        buffer_add(text, " The others went without these cards.");
    if (claim->basis == BASIS_LOOP)
        buffer_printf(text, " It came up in a game of %s players.", verdict->loop_finder);
    if (verdict->on == ON_CARD && (claim->kind == VERDICT_STRONG || claim->kind == VERDICT_WEAK))
        buffer_printf(text, " With a typical card%s, one %s.",
                      writer->advice->lineup->origins[claim->items[0]].lists ? " of its faction"
                                                                             : "",
                      verdict->typical != 0           ? gains(writer, verdict->typical)
                      : claim->kind == VERDICT_STRONG ? "gains nothing"
                                                      : "loses nothing");
    if (verdict->on != ON_PAIR && (claim->basis == BASIS_BAN || claim->basis == BASIS_FORCE))
        buffer_printf(text, " Good players take %s of their chances to use it.",
                      whole_percent(writer->arena, verdict->use_rate));
    if (verdict->differs_for_beginners)
        buffer_printf(text,
                      " For beginners its effect is less than half as large: one of them %s by it.",
                      gains(writer, verdict->beginners.value));
}

static const char *cure_for(const Verdict *verdict) {
    if (verdict->unrivalled)
        return "No other move does much, so this is probably meant: list it under "
               "`intended`.";
    if (verdict->on == ON_FACTION)
        return claim_is_of_weakness(&verdict->claim)
                   ? "Strengthen its list or its cards, or list it under `intended`."
                   : "Weaken its list or its cards, or list it under `intended`.";
    if (verdict->claim.basis == BASIS_LOOP)
        return "Give one of the moves a cost, or allow it only once in a turn.";
    if (verdict->claim.kind == VERDICT_COMBO)
        return "Weaken what they do together, or list them under `intended`.";
    if (claim_is_of_weakness(&verdict->claim))
        return "Make it better or cheaper, leave it out, or list it under `intended`.";
    return "Make it weaker or dearer, or list it under `intended`.";
}

const char *verdict_text(Arena *arena, const CountAdvice *advice, const Verdict *verdict,
                         bool intended) {
    VerdictWriter writer = writer_for(arena, advice, verdict);
    add_headline(&writer);
    add_evidence(&writer);
    const Verdict *crowder = crowder_of(advice, verdict);
    if (!intended && crowder)
        buffer_printf(&writer.text, " Players who may not use %s do take it, so see to that first.",
                      verdict_subject(arena, advice, crowder));
    else if (!intended)
        buffer_printf(&writer.text, " %s", cure_for(verdict));
    return buffer_text(&writer.text);
}

static const char *price_check_text(const Price *price) {
    if (!price->confirmed)
        return "That comes nearest, but players who have learnt the new values still do not find "
               "it ordinary.";
    if (!price->is_rough)
        return "Players who have learnt the new values find it ordinary.";
    return price->excess.value > 0 ? "That comes nearest, though it then seems somewhat strong. "
                                     "Run `balance` on the new values to see."
                                   : "That comes nearest, though it then seems somewhat weak. Run "
                                     "`balance` on the new values to see.";
}

const char *price_text(Arena *arena, const CountAdvice *advice, const char *field,
                       const Price *price) {
    const char *card = item_label(arena, advice, price->card);
    switch (price->outcome) {
    case PRICE_FOUND:
        return arena_printf(arena, "Change the %s of %s from %" PRId64 " to %" PRId64 ". %s", field,
                            card, price->from, price->to, price_check_text(price));
    case PRICE_NEEDLESS:
        return arena_printf(arena,
                            "%s can keep its %s: it is ordinary once the cards above are changed.",
                            card, field);
    case PRICE_NO_CURE:
        return arena_printf(arena,
                            price->is_rough ? "No %s was shown to make %s ordinary, from %" PRId64
                                              " to %" PRId64 ". A higher --effort may find one."
                                            : "No %s makes %s ordinary, from %" PRId64
                                              " to %" PRId64 ": change something else about it.",
                            field, card, price->ends[0], price->ends[1]);
    case PRICE_HARMFUL:
        return arena_printf(arena,
                            "%s keeps its %s: at %" PRId64
                            " it would be ordinary, but games would drag or not end.",
                            card, field, price->to);
    case PRICE_NO_NUMBER:
        return arena_printf(arena, "%s has no %s to change.", card, field);
    default:
        return arena_printf(
            arena, "No %s was sought for %s: change the cards above first, and run this again.",
            field, card);
    }
}
