#include "core/bots/expert/expert.h"
#include "core/stats/format.h"
#include "render/advice/advice_findings.h"
#include "render/advice/advice_report.h"
#include "render/advice/verdict_text.h"

#include <stdlib.h>
#include <string.h>

/* Where space is short: so many verdicts, and so many rows from each end of a long table. */
enum { SHOWN_VERDICTS = 10, FROM_EACH_END = 5, SHORT_TABLE = 20, MOST_PICTURES_A_ROW = 4 };

typedef struct PartWriter {
    Document *document;
    const CountAdvice *advice;
    const CardPictures *pictures; /* or NULL */
    CellKind effect_kind;
} PartWriter;

static void add_picture(const PartWriter *writer, Row *row, size_t item) {
    if (writer->pictures && item < writer->pictures->count && writer->pictures->items[item] &&
        row->pictures.count < MOST_PICTURES_A_ROW)
        VECTOR_PUSH(writer->document->arena, row->pictures, writer->pictures->items[item]);
}

static const char *effect_caption(const PartWriter *writer) {
    return writer->advice->payoff.points
               ? "An effect is the points gained with it, against going without."
               : "An effect is the win rate with it, less that without.";
}

static void add_verdicts(const PartWriter *writer, const Verdicts *verdicts, bool intended) {
    Document *document = writer->document;
    Arena *arena = document->arena;
    if (!verdicts->count)
        return;
    Block *block = document_table(document, intended ? "As intended" : "Verdicts", "On", "Verdict",
                                  "Effect", "Why", "To watch it", NULL);
    block->kind = BLOCK_ENTRIES;
    block->wide = true;
    block->caption = arena_printf(
        arena, "%s%s Each command shows one game of the experiment.", effect_caption(writer),
        verdicts_name_faction(verdicts) ? " A faction is set against the average player." : "");
    VECTOR_EACH (verdict, *verdicts) {
        Row *row = document_row(document, "%s", verdict_subject(arena, writer->advice, verdict));
        row->marked = !intended && !verdict->unrivalled;
        row->minor = verdict - verdicts->items >= SHOWN_VERDICTS;
        VECTOR_EACH (item, verdict->items)
            add_picture(writer, row, *item);
        document_text(document, CELL_TEXT, verdict_name(verdict->claim.kind));
        document_figure(document, writer->effect_kind, verdict->effect);
        document_text(document, CELL_TEXT, verdict_text(arena, writer->advice, verdict, intended));
        document_text(document, CELL_COMMAND, verdict->replay ? verdict->replay : "");
    }
}

static void add_prices(const PartWriter *writer, const char *field, const char *house_rule) {
    Document *document = writer->document;
    if (!house_rule)
        return;
    document_table(document, "Prices", "Card", "From", "To", "Above typical", "Confirmed", NULL)
        ->caption = document_printable(
        document->arena, arena_printf(document->arena,
                                      "The %s at which each card is ordinary, checked on fresh "
                                      "deals with players who learnt the new values.",
                                      field));
    VECTOR_EACH (price, writer->advice->prices) {
        if (price->outcome != PRICE_FOUND)
            continue;
        add_picture(
            writer,
            document_row(document, "%s", item_label(document->arena, writer->advice, price->card)),
            price->card);
        document_exact(document, CELL_NUMBER, (double)price->from);
        document_exact(document, CELL_NUMBER, (double)price->to);
        document_figure(document, writer->effect_kind, price->excess);
        document_text(document, CELL_TEXT,
                      !price->confirmed ? "no"
                      : price->is_rough ? "roughly"
                                        : "yes");
    }
    document_block(document, BLOCK_LISTING, "The prices as a house rule")->listing = house_rule;
}

static const Verdict *verdict_on(const Verdicts *verdicts, size_t item) {
    VECTOR_EACH (verdict, *verdicts)
        VECTOR_EACH (own, verdict->items)
            if (*own == item)
                return verdict;
    return NULL;
}

typedef struct RankedItem {
    size_t item;
    double effect;
} RankedItem;

static int best_first(const void *a, const void *b) {
    const RankedItem *first = a, *second = b;
    if (first->effect != second->effect)
        return first->effect > second->effect ? -1 : 1;
    return first->item < second->item ? -1 : 1;
}

enum { COLUMN_FREE, COLUMN_ONCE, COLUMN_LUCK, COLUMN_COUNT };

static Estimate column_of(const ItemFigures *figures, int column) {
    return column == COLUMN_FREE   ? figures->free
           : column == COLUMN_ONCE ? figures->once
                                   : figures->luck;
}

static void add_item(const PartWriter *writer, size_t item, const bool *shown, bool offered,
                     bool minor) {
    Document *document = writer->document;
    const CountAdvice *advice = writer->advice;
    const ItemFigures *figures = &advice->figures[item];
    const Verdict *verdict = verdict_on(&advice->found.verdicts, item);
    Row *row = document_row(document, "%s", item_label(document->arena, advice, item));
    const char *details = labels_card_details(&advice->lineup->labels, item);
    row->details = *details ? document_printable(document->arena, details) : NULL;
    row->marked = verdict != NULL;
    row->minor = minor;
    add_picture(writer, row, item);
    for (int column = 0; column < COLUMN_COUNT; column++)
        if (shown[column])
            document_figure(document, writer->effect_kind, column_of(figures, column));
    if (offered)
        document_exact(document, CELL_PERCENT, figures->use_rate);
    bool needed = figures->structural &&
                  figures->free.low * advice->payoff.unit > PAYOFF_MARGIN * advice->payoff.spread;
    document_text(document, CELL_TEXT,
                  verdict                               ? verdict_name(verdict->claim.kind)
                  : verdict_on(&advice->intended, item) ? "intended"
                  : needed                              ? "needed to play"
                  : figures->given                      ? "comes unasked"
                                                        : "");
}

static const char *items_caption(const PartWriter *writer, const bool *shown, bool cards) {
    static const char *const meanings[COLUMN_COUNT] = {
        " Free to use: against a player who may not.",
        " Used once: at the first chance and then no more, against never.",
        " Dealt: one more copy by luck, or an early one if every card is drawn in the end."};
    const CountAdvice *advice = writer->advice;
    Buffer caption = {.arena = writer->document->arena};
    buffer_printf(&caption,
                  "What each adds to %s, from the screening: only a verdict is confirmed.",
                  advice->payoff.points ? "the result, in points" : "the win rate");
    for (int column = 0; column < COLUMN_COUNT; column++)
        buffer_add(&caption, shown[column] ? meanings[column] : "");
    if (cards && advice->lineup->labels.factions.count)
        buffer_add(&caption, " A faction's card is measured within that faction.");
    if (cards && advice->pairs_possible)
        buffer_printf(&caption, " Of %s, %s tried together.",
                      format_things(caption.arena, advice->pairs_possible, "pair"),
                      advice->pairs_tried == advice->pairs_possible
                          ? "all were"
                          : arena_printf(caption.arena, "the %s likeliest were",
                                         format_count(caption.arena, advice->pairs_tried)));
    return buffer_text(&caption);
}

static void add_items(const PartWriter *writer, bool cards) {
    static const char *const headings[COLUMN_COUNT] = {"Free to use", "Used once", "Dealt"};
    Document *document = writer->document;
    const CountAdvice *advice = writer->advice;
    size_t first = cards ? 0 : lineup_cards(advice->lineup),
           end = cards ? lineup_cards(advice->lineup) : lineup_items(advice->lineup);
    RankedItem *ranked = ARENA_ARRAY(document->arena, RankedItem, end - first);
    bool shown[COLUMN_COUNT] = {0}, offered = false;
    size_t count = 0;
    for (size_t item = first; item < end; item++) {
        double effect = -INFINITY;
        for (int column = 0; column < COLUMN_COUNT; column++) {
            Estimate estimate = column_of(&advice->figures[item], column);
            shown[column] |= estimate_known(estimate);
            effect =
                estimate_known(estimate) ? (isinf(effect) ? 0 : effect) + estimate.value : effect;
        }
        offered |= !isnan(advice->figures[item].use_rate);
        if ((cards && advice->lineup->origins[item].copies) || isfinite(effect))
            ranked[count++] = (RankedItem){item, effect};
    }
    if (!count || !(offered || shown[COLUMN_LUCK] || writer->pictures))
        return;
    qsort(ranked, count, sizeof *ranked, best_first);
    Block *block = document_table(document, cards ? "What each card does" : "What each action does",
                                  cards ? "Card" : "Action", NULL);
    for (int column = 0; column < COLUMN_COUNT; column++)
        if (shown[column])
            document_heading(document, headings[column]);
    if (block->headings.count > 1)
        block->chart = (Chart){CHART_DOTS, 1, "no effect", 0};
    if (offered)
        document_heading(document, "Chosen");
    document_heading(document, "Verdict");
    block->wide = true;
    block->caption = items_caption(writer, shown, cards);
    for (size_t i = 0; i < count; i++)
        add_item(writer, ranked[i].item, shown, offered,
                 count > SHORT_TABLE && i >= FROM_EACH_END && i + FROM_EACH_END < count);
}

static void add_level(const PartWriter *writer) {
    Document *document = writer->document;
    const Level *level = &writer->advice->level;
    const Payoff *payoff = &writer->advice->payoff;
    if (!level->matches.count)
        return;
    Block *block =
        document_table(document, "How well the bots play", "Rival",
                       payoff->points ? "Score" : "Win rate", "Rival's", "Games", "Result", NULL);
    block->caption = document_printable(
        document->arena,
        arena_printf(
            document->arena,
            payoff->sides > 1
                ? "The figures of %s, on one side against each rival on all others, seats rotated."
                : "The figures of %s in every seat, beside those of each rival in every seat.",
            level->champion));
    VECTOR_EACH (match, level->matches) {
        CellKind kind = payoff->points ? CELL_NUMBER : CELL_PERCENT;
        document_row(document, "%s", match->rival)->marked = match->sign < 0;
        document_figure(document, kind, payoff->points ? match->score : match->win_rate);
        document_exact(document, kind,
                       payoff->points ? match->rival_score.value : match->rival_win_rate);
        document_exact(document, CELL_NUMBER, (double)match->games);
        document_text(document, CELL_TEXT, level_match_result(match));
    }
}

static void add_beginners(const PartWriter *writer) {
    Document *document = writer->document;
    const CountAdvice *advice = writer->advice;
    if (!advice->beginners.count)
        return;
    document_table(document, "Beginners and good players", "Figure", "Beginners", "Good players",
                   "Differs", NULL)
        ->caption = "Beginners choose at random.";
    VECTOR_EACH (figure, advice->beginners) {
        document_row(document, "%c%s", figure->name[0] - 'a' + 'A', figure->name + 1);
        document_exact(document, figure->percent ? CELL_PERCENT : CELL_NUMBER,
                       figure->beginners.value);
        document_exact(document, figure->percent ? CELL_PERCENT : CELL_NUMBER, figure->good.value);
        document_text(document, CELL_TEXT, figure->differs ? "yes" : "");
    }
    VECTOR_EACH (verdict, advice->found.verdicts) {
        if (!estimate_known(verdict->beginners))
            continue;
        document_row(document, "Effect of %s", verdict_subject(document->arena, advice, verdict))
            ->minor = verdict - advice->found.verdicts.items >= SHOWN_VERDICTS;
        document_exact(document, writer->effect_kind, verdict->beginners.value);
        document_exact(document, writer->effect_kind, verdict->effect.value);
        document_text(document, CELL_TEXT, verdict->differs_for_beginners ? "yes" : "");
    }
}

static void add_advice(Document *document, const Advice *advice, size_t index,
                       const CardPictures *pictures, const char *house_rule) {
    const CountAdvice *own = &advice->by_players.items[index];
    PartWriter writer = {document, own, pictures ? &pictures[index] : NULL,
                         own->payoff.points ? CELL_CHANGE : CELL_POINTS};
    add_verdicts(&writer, &own->found.verdicts, false);
    add_prices(&writer, advice->request.price_field, index ? NULL : house_rule);
    add_verdicts(&writer, &own->intended, true);
    if (own->figures) {
        add_items(&writer, true);
        add_items(&writer, false);
    }
    add_level(&writer);
    add_beginners(&writer);
}

static void add_findings(Document *document, const Advice *advice) {
    Findings *lists = ARENA_ARRAY(document->arena, Findings, advice->by_players.count);
    for (size_t i = 0; i < advice->by_players.count; i++)
        lists[i] = advice_findings(document->arena, advice, i);
    /* Doubts come before every tone. */
    for (int rank = -1; rank < TONE_COUNT; rank++)
        for (size_t i = 0; i < advice->by_players.count; i++)
            VECTOR_EACH (finding, lists[i])
                if ((strcmp(finding->kind, FINDING_DOUBTFUL) == 0 ? -1 : (int)finding->tone) ==
                    rank)
                    document_finding(document, *finding);
}

static const char *subtitle_of(Arena *arena, const Advice *advice) {
    Texts counts = {0};
    VECTOR_EACH (results, advice->study->by_players)
        VECTOR_PUSH(arena, counts, arena_printf(arena, "%d", results->labels.players));
    return options_summary(arena, &advice->study->options,
                           arena_printf(arena, "Balance with %s player%s · effort %s",
                                        texts_in_words(arena, &counts),
                                        advice->request.options.player_counts == 1u << 1 ? "" : "s",
                                        effort_text(arena, advice->request.effort)));
}

Document *advice_document(Arena *arena, const Advice *advice, const CardPictures *pictures,
                          const char *house_rule) {
    const Study *study = advice->study;
    const Document *of_sim = study_document_bare(arena, study);
    Document *document = document_new(arena, study->name, subtitle_of(arena, advice), study->about);
    document->method = arena_printf(
        arena, "%s A verdict must also be of a size that matters, and hold on fresh deals.",
        of_sim->method);
    add_findings(document, advice);
    size_t index = 0;
    VECTOR_EACH (part, of_sim->parts) {
        document_part(document, part->players, part->title);
        if (part->players)
            add_advice(document, advice, index++, pictures, house_rule);
        /* Who holds a card says little beside what the card does. */
        VECTOR_EACH (block, part->blocks)
            if (strcmp((*block)->title, "Cards") != 0)
                VECTOR_PUSH(arena, document->parts.items[document->parts.count - 1].blocks, *block);
    }
    return document;
}
