#include "schema/translation/texts.h"

#include "schema/base/codes.h"

#include <string.h>

enum { MOST_COMPARED = 300 };

/* A copy of the layout with each `text` and `reminder` translated. */
static const YamlNode *translate_layout(Arena *arena, const Project *project,
                                        const YamlNode *node) {
    if (node->kind == YAML_SCALAR)
        return node;
    YamlNode *copy = yaml_new(arena, node->kind, node->span);
    copy->plain = node->plain;
    VECTOR_EACH (item, node->items)
        VECTOR_PUSH(arena, copy->items, translate_layout(arena, project, *item));
    VECTOR_EACH (pair, node->pairs) {
        const char *key = pair->key->scalar.text;
        const Snippet *text = strcmp(key, "text") == 0 || strcmp(key, "reminder") == 0
                                  ? phrasebook_find(&project->phrasebook, pair->value->scalar.text)
                                  : NULL;
        VECTOR_PUSH(arena, copy->pairs,
                    (YamlPair){pair->key, text ? yaml_scalar(arena, *text)
                                          : strcmp(key, "cards") == 0
                                              ? pair->value
                                              : translate_layout(arena, project, pair->value)});
    }
    return copy;
}

void text_set_field(DeckDraft *draft, size_t card, size_t field, const YamlNode *text) {
    draft_set_field(draft, card, &draft->deck->cards.items[card], field, text);
    if (strchr(text->scalar.text, '{') && !draft->totals->refused)
        holes_mark(draft, card, field, HOLES_KNOWN);
}

static void translate_field(const Project *project, DeckDraft *draft, size_t field) {
    for (size_t card = 0; card < draft->deck->cards.count; card++) {
        const Snippet *text = phrasebook_find(&project->phrasebook,
                                              draft->deck->cards.items[card].snippets[field].text);
        if (text && *text->text)
            text_set_field(draft, card, field, yaml_scalar(draft->loader->arena, *text));
    }
}

static void translate_part(Project *project, DeckDraft *draft) {
    project->yaml->deck = translate_layout(draft->loader->arena, project, project->yaml->deck);
    for (size_t field = 0; field < draft->deck->fields.count; field++)
        if (field_is_prose(&draft->deck->fields.items[field]))
            translate_field(project, draft, field);
}

/* A text with no translation, beside a translation of nearly that text which no action has. */
static void mention_slips(const Phrasebook *book, const Variant *variant,
                          Diagnostics *diagnostics) {
    Names texts = {.arena = book->originals.arena};
    VECTOR_EACH (choice, variant->choices)
        VECTOR_EACH (action, choice->actions)
            if (action->text.text && texts.texts.count < MOST_COMPARED)
                names_add(&texts, action->text.text);
    for (size_t i = 0; i < book->translations.count && i < MOST_COMPARED; i++) {
        Suggestion nearest = {.typed = book->originals.texts.items[i]};
        if (!strchr(nearest.typed, ' ') || names_find(&texts, nearest.typed) != NOT_FOUND)
            continue;
        VECTOR_EACH (text, texts.texts)
            if (!phrasebook_find(book, *text))
                suggestion_offer(&nearest, *text);
        if (nearest.best)
            diag_help(diag_report(diagnostics, &code_near_original,
                                  book->translations.items[i].span,
                                  "this translates \"%s\", but the move's text is \"%s\"",
                                  nearest.typed, nearest.best),
                      "on the left, copy the original exactly");
    }
}

void texts_apply(BoxDraft *box) {
    const Project *project = box->project;
    VECTOR_EACH (part, box->parts)
        translate_part(part->project, part->draft);
    if (!box->variant)
        return;
    Variant *variant = box->variant->variant;
    mention_slips(&project->phrasebook, variant, box->loader->diagnostics);
    VECTOR_EACH (faction, box->factions)
        faction->about = project_translate(project, faction->about);
    VECTOR_EACH (option, variant->options)
        option->about = project_translate(project, option->about);
    VECTOR_EACH (part, variant->score)
        part->about = project_translate(project, part->about);
    VECTOR_EACH (display, variant->displays)
        display->label = project_translate(project, display->label);
    VECTOR_EACH (choice, variant->choices)
        VECTOR_EACH (action, choice->actions) {
            const Snippet *text = phrasebook_find(&project->phrasebook, action->text.text);
            action->text = text ? *text : action->text;
        }
}
