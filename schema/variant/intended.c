/* `intended`: the cards, actions and factions that are meant to decide games. */
#include "schema/base/codes.h"
#include "schema/variant/variant_file.h"

typedef struct Candidates {
    Names live;
    Names removed;           /* actions and factions that a house rule has taken away */
    VECTOR(size_t) removers; /* for each of those, the file that did */
} Candidates;

static Candidates list_candidates(const VariantDraft *draft) {
    Candidates known = {.live.arena = draft->arena, .removed.arena = draft->arena};
    for (size_t i = 0; i < draft->choices.all.count; i++) {
        const Entry *choice = &draft->choices.all.items[i];
        VECTOR_EACH (action, draft->actions[i].all) {
            const char *name = arena_printf(draft->arena, "%s.%s", choice->name, action->name);
            const Entry *gone = choice->removed ? choice : action->removed ? action : NULL;
            if (!gone)
                names_add(&known.live, name);
            else if (names_add_new(&known.removed, name))
                VECTOR_PUSH(draft->arena, known.removers, entry_last(gone)->layer);
        }
    }
    VECTOR_EACH (faction, draft->faction_names.all)
        if (faction->removed && names_add_new(&known.removed, faction->name))
            VECTOR_PUSH(draft->arena, known.removers, entry_last(faction)->layer);
    VECTOR_EACH (card, draft->variant->deck->cards)
        names_add(&known.live, card->id);
    VECTOR_EACH (entry, draft->faction_names.live)
        names_add(&known.live, entry->name);
    return known;
}

/* Whether a house rule that `layer` knows nothing of may have taken the name's subject away. */
static bool has_fallen_away(const VariantDraft *draft, const Candidates *known, const char *name,
                            size_t layer) {
    size_t removed = names_find(&known->removed, name);
    return !merge_sees(&draft->merger, layer,
                       removed < known->removers.count ? known->removers.items[removed]
                                                       : draft->deck->layer);
}

static void report_unknown(const VariantDraft *draft, const Candidates *known,
                           const Snippet *name) {
    Diagnostic *fault = diag_report(draft->diagnostics, &code_unknown_entry, name->span,
                                    "there is no card or action `%s`", name->text);
    if (!fault)
        return;
    diag_choices(fault, name, known->live.texts.items, known->live.texts.count);
    if (!fault->fix)
        diag_help(fault, "write a card's id, or an action as reports name it: `choice.action`");
    for (size_t i = 0; i < draft->choices.all.count; i++) {
        const Entry *choice = &draft->choices.all.items[i];
        const Entry *action = merge_find(&draft->actions[i], name->text);
        if (choice->removed || !action || action->removed)
            continue;
        const char *full = arena_printf(draft->arena, "%s.%s", choice->name, name->text);
        diag_fix(diag_help(fault, "write `%s`", full), name->span, full);
    }
}

static void read_item(VariantDraft *draft, const Candidates *known, const YamlNode *item,
                      size_t layer) {
    Snippet name;
    if (item->kind == YAML_MAP && yaml_find(item, "choose"))
        diag_help(diag_report(draft->diagnostics, &code_wrong_shape, item->span,
                              "the colon makes a map of this name"),
                  "put it in quotes: \"choose: ...\"");
    else if (!read_snippet(draft->diagnostics, item, &name))
        return;
    /* Only the compiler knows the prompts. */
    else if (names_find(&known->live, name.text) != NOT_FOUND || choose_prompt(name.text))
        VECTOR_PUSH(draft->arena, draft->variant->intended, name);
    else if (!has_fallen_away(draft, known, name.text, layer))
        report_unknown(draft, known, &name);
}

void read_intended(VariantDraft *draft) {
    Statements lists = merge_statements(&draft->merger, "intended");
    if (!lists.count || merge_is_full(&draft->merger))
        return;
    Candidates known = list_candidates(draft);
    VECTOR_EACH (list, lists) {
        if (yaml_is_word(list->value, "remove"))
            draft->variant->intended.count = 0;
        else
            for (size_t i = 0; i < yaml_count(list->value); i++)
                read_item(draft, &known, yaml_item(list->value, i), list->layer);
    }
}
