/* The cards that go with winning or losing. That is no verdict on a card, so none is given. */
#include "core/balance/finding_writer.h"
#include "core/balance/outliers.h"

enum { NAMED_CARDS = 3 };

/* One kind of figure, for the cards that stand out in it. */
static void add_relation(const FindingWriter *writer, const Outliers *outliers,
                         CardRelation relation, Buffer *text) {
    Arena *arena = writer->arena;
    bool holders = relation == RELATION_HOLDER;
    size_t count = 0;
    VECTOR_EACH (outlier, *outliers) {
        if (outlier->relation != relation || outlier->disputed || count++ >= NAMED_CARDS)
            continue;
        const char *name = labels_card_label(arena, writer->labels, outlier->card);
        const char *details = labels_card_details(writer->labels, outlier->card);
        const char *rate = finding_percent(
            writer, card_win_rate(&writer->totals->cards[outlier->card], relation, Z_95).value);
        if (count > 1) {
            buffer_printf(text, "%s %s (%s)",
                          count > 2 ? ","
                          : holders ? " Other holders who stand out:"
                                    : " Other picks that stand out:",
                          name, rate);
            continue;
        }
        name = *details ? arena_printf(arena, "%s (%s)", name, details) : name;
        bool opens = !text->length;
        buffer_printf(text, "%s%s %s%s wins %s%s%s, against %s for a typical card%s.",
                      opens ? "" : " ", holders ? "Whoever holds" : "When", name,
                      holders ? "" : " is picked, its player", rate, opens ? " of " : "",
                      opens ? writer->played : "", finding_percent(writer, outlier->typical),
                      writer->labels->card_groups ? " of its kind" : "");
    }
    if (count > NAMED_CARDS)
        buffer_printf(text, " and %zu more", count - NAMED_CARDS);
    buffer_add(text, count > 1 ? "." : "");
}

/* Either figure alone would mislead, as when a fine card lies in a losing deck. */
static void add_disputed(const FindingWriter *writer, const Outliers *outliers, Buffer *text) {
    Buffer names = {.arena = writer->arena};
    size_t count = 0;
    VECTOR_EACH (outlier, *outliers)
        if (outlier->disputed && count++ < NAMED_CARDS)
            buffer_printf(&names, "%s%s", count > 1 ? ", " : "",
                          labels_card_label(writer->arena, writer->labels, outlier->card));
    if (count > NAMED_CARDS)
        buffer_printf(&names, " and %zu more", count - NAMED_CARDS);
    bool opens = !text->length;
    if (count)
        buffer_printf(text, "%sFor %s, holding and picking point opposite ways%s%s.",
                      opens ? "" : " ", buffer_text(&names), opens ? " in " : "",
                      opens ? writer->played : "");
}

void findings_on_cards(FindingWriter *writer) {
    Outliers outliers = outliers_find(writer->arena, writer->totals, writer->labels, writer->risk);
    if (!outliers.count)
        return;
    Buffer text = {.arena = writer->arena};
    CardRelation first = outliers.items[0].relation;
    add_relation(writer, &outliers, first, &text);
    add_relation(writer, &outliers, first == RELATION_HOLDER ? RELATION_CHOOSER : RELATION_HOLDER,
                 &text);
    add_disputed(writer, &outliers, &text);
    finding_add(writer, "card-outliers", TONE_NOTE, "%s The cards need not be the cause.",
                buffer_text(&text));
}
