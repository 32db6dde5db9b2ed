/* Choices, merged down to the single keys of their actions, and the strategies that rate them. */
#include "schema/base/codes.h"
#include "schema/base/scalar.h"
#include "schema/variant/variant_file.h"

#include <glib.h>
#include <string.h>

const Key action_keys[] = {
    {"text", KEY_SCALAR, "How the move reads, with `{formula}` holes."},
    {"pick", KEY_SCALAR, "What the player picks: `card in me.hand, side in values(thorns)`."},
    {"when", KEY_SCALAR, "The condition under which these picks make a legal move."},
    {"do", KEY_SCALAR, "What the move does."},
    {"like", KEY_SCALAR, "The action that this one starts as a copy of: `name` or `choice.name`."},
    {"also_when", KEY_SCALAR, "A further condition, on top of the inherited `when`."},
    {"before", KEY_SCALAR, "Statements that run before the inherited `do`."},
    {"after", KEY_SCALAR, "Statements that run after the inherited `do`."},
    {0},
};

enum { MAX_LIKE_DEPTH = 64 };

/* An action as it stands after one file's statement. Each is worked out once, when first needed. */
typedef struct ActionStage {
    const YamlNode *keys;
    bool started, done;
    ActionSpec action;
} ActionStage;

typedef struct ChoiceReader {
    VariantDraft *draft;
    ActionStage ***stages; /* by choice, action and statement */
    int depth;
} ChoiceReader;

typedef struct ActionAt {
    size_t choice, action, part;
} ActionAt;

static const Entry *entry_at(const ChoiceReader *reader, ActionAt at) {
    return &reader->draft->actions[at.choice].all.items[at.action];
}

/* `choice.action`, or just `action` of `choice` if that is not NOT_FOUND. */
static const Entry *find_action(const VariantDraft *draft, const Snippet *name, size_t layer,
                                size_t *choice, bool also_removed) {
    const char *dot = strchr(name->text, '.');
    Snippet action = *name;
    if (dot && (*choice == NOT_FOUND || !merge_find(&draft->actions[*choice], name->text))) {
        size_t length = (size_t)(dot - name->text);
        Snippet choice_name = snippet_trimmed(draft->arena, name, 0, length);
        action = snippet_trimmed(draft->arena, name, length + 1, strlen(name->text));
        const Entry *entry = merge_find(&draft->choices, choice_name.text);
        if (!entry || !also_removed)
            entry = merge_need(&draft->merger, &draft->choices, &choice_name, layer, "choice");
        if (!entry)
            return NULL;
        *choice = (size_t)(entry - draft->choices.all.items);
    }
    const Entry *entry = merge_find(&draft->actions[*choice], action.text);
    return entry && also_removed
               ? entry
               : merge_need(&draft->merger, &draft->actions[*choice], &action, layer, "action");
}

static const ActionSpec *action_after(ChoiceReader *reader, ActionAt at);

/* The model as it stands at this point of the files; or as it is first stated, if that is later. */
static const ActionSpec *read_like(ChoiceReader *reader, ActionAt at, const YamlNode *like) {
    VariantDraft *draft = reader->draft;
    size_t layer = entry_at(reader, at)->parts.items[at.part].layer;
    ActionAt model = {.choice = at.choice};
    const Entry *entry = find_action(draft, &like->scalar, layer, &model.choice, true);
    if (!entry)
        return NULL;
    model.action = (size_t)(entry - draft->actions[model.choice].all.items);
    for (size_t i = 1; i < entry->parts.count; i++) {
        const Statement *part = &entry->parts.items[i];
        if (part->layer < layer ||
            (part->layer == layer && part->value->span.end <= like->span.start))
            model.part = i;
    }
    const ActionStage *stage = &reader->stages[model.choice][model.action][model.part];
    if (stage->started && !stage->done)
        diag_help(diag_report(draft->diagnostics, &code_bad_value, like->span,
                              "`like` goes in a circle, back to `%s`", entry->name),
                  "name an action that is written out");
    else if (reader->depth >= MAX_LIKE_DEPTH)
        diag_report(draft->diagnostics, &code_input_limit, like->span,
                    "`like` leads on through more than the limit of %d actions", MAX_LIKE_DEPTH);
    else
        return action_after(reader, model);
    return NULL;
}

static void restate_snippet(VariantDraft *draft, const YamlNode *node, Snippet *snippet) {
    if (yaml_is_word(node, "remove") || (node && yaml_is_blank(node)))
        *snippet = (Snippet){0};
    else
        read_snippet(draft->diagnostics, node, snippet);
}

static void restate_action(VariantDraft *draft, const YamlNode *keys, size_t layer,
                           ActionSpec *action) {
    const struct {
        const char *key;
        Join join;
        const Definition **chain;
    } pieces[] = {{"when", JOIN_REPLACE, &action->when},
                  {"also_when", JOIN_AND, &action->when},
                  {"do", JOIN_REPLACE, &action->effect},
                  {"before", JOIN_BEFORE, &action->effect},
                  {"after", JOIN_AFTER, &action->effect}};
    restate_snippet(draft, yaml_get(keys, "text"), &action->text);
    restate_snippet(draft, yaml_get(keys, "pick"), &action->pick);
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        const YamlNode *code = yaml_get(keys, pieces[i].key);
        if (pieces[i].join == JOIN_REPLACE && yaml_is_word(code, "remove"))
            *pieces[i].chain = NULL;
        else if (code)
            *pieces[i].chain =
                merge_define(&draft->merger, code, layer, pieces[i].join, *pieces[i].chain);
    }
}

/* An action of nothing but `also_when`, `before` or `after` was meant to change another. */
static void check_new_action(const ChoiceReader *reader, ActionAt at, const YamlNode *keys) {
    const Entry *entry = entry_at(reader, at);
    if (entry->near_miss || !keys->pairs.count || yaml_find(keys, "text") ||
        yaml_find(keys, "pick") || yaml_find(keys, "when") || yaml_find(keys, "do"))
        return;
    const YamlNode *name = entry->parts.items[0].key;
    Diagnostic *diagnostic =
        diag_report(reader->draft->diagnostics, &code_unknown_entry, name->span,
                    "there is no inherited action `%s` for `%s` to change", entry->name,
                    keys->pairs.items[0].key->scalar.text);
    diag_help(diagnostic, "a new action needs `do`, or `like` and an action to start from");
    diag_choices_in(diagnostic, &name->scalar, reader->draft->actions[at.choice].all.items,
                    at.action, sizeof(Entry));
    reader->draft->broken = true;
}

static const ActionSpec *action_after(ChoiceReader *reader, ActionAt at) {
    ActionStage *stage = &reader->stages[at.choice][at.action][at.part];
    if (stage->started)
        return &stage->action;
    stage->started = true;
    const Entry *entry = entry_at(reader, at);
    const Statement *statement = &entry->parts.items[at.part];
    const YamlNode *like = yaml_get(stage->keys, "like");
    const ActionSpec *base = NULL;
    if (like) {
        reader->depth++;
        base = read_like(reader, at, like);
        reader->depth--;
        reader->draft->broken |= !base;
    } else if (at.part) {
        base = action_after(reader, (ActionAt){at.choice, at.action, at.part - 1});
    } else {
        check_new_action(reader, at, stage->keys);
    }
    stage->action = base ? *base : (ActionSpec){0};
    stage->action.name = entry->name;
    stage->action.span = statement->key->span;
    restate_action(reader->draft, stage->keys, statement->layer, &stage->action);
    stage->done = true;
    return &stage->action;
}

static void warn_undone_keys(VariantDraft *draft, const Entry *entry, const ActionStage *stages) {
    static const char *const groups[][4] = {
        {"text"}, {"pick"}, {"when", "also_when"}, {"do", "before", "after"}};
    for (size_t group = 0; group < COUNT_OF(groups) && entry->parts.count > 1; group++) {
        Statements history = {0};
        for (size_t part = 0; part < entry->parts.count; part++)
            for (const char *const *key = groups[group]; *key; key++) {
                const YamlPair *pair = yaml_find(stages[part].keys, *key);
                if (pair)
                    VECTOR_PUSH(
                        draft->arena, history,
                        (Statement){pair->key, pair->value, entry->parts.items[part].layer});
            }
        merge_warn_undone(&draft->merger, &history,
                          arena_printf(draft->arena, "%s.%s", entry->name, groups[group][0]));
    }
}

static ActionStage **read_stages(VariantDraft *draft, const Entries *actions) {
    ActionStage **stages = ARENA_ARRAY(draft->arena, ActionStage *, actions->all.count);
    for (size_t i = 0; i < actions->all.count; i++) {
        const Entry *entry = &actions->all.items[i];
        stages[i] = ARENA_ARRAY(draft->arena, ActionStage, entry->parts.count);
        for (size_t part = 0; part < entry->parts.count; part++)
            stages[i][part].keys =
                keys_read(draft->arena, draft->diagnostics, entry->parts.items[part].value,
                          action_keys, "an action");
        if (!entry->removed)
            warn_undone_keys(draft, entry, stages[i]);
    }
    return stages;
}

static ChoiceSpec read_choice(ChoiceReader *reader, size_t index) {
    const Entry *entry = &reader->draft->choices.all.items[index];
    const Entries *actions = &reader->draft->actions[index];
    ChoiceSpec choice = {.name = entry->name};
    /* A house rule may use the bare name, and so keep the parameters. */
    VECTOR_EACH (statement, entry->parts)
        if (!choice.head.text || strchr(statement->key->scalar.text, '('))
            choice.head = statement->key->scalar;
    for (size_t i = 0; i < actions->all.count; i++) {
        const Entry *action = &actions->all.items[i];
        if (!action->removed)
            VECTOR_PUSH(reader->draft->arena, choice.actions,
                        *action_after(reader, (ActionAt){index, i, action->parts.count - 1}));
    }
    return choice;
}

void read_choices(VariantDraft *draft) {
    static const EntryKind choice = {"a choice", .identifier = true, .parameters = true,
                                     .nested = true};
    static const EntryKind action = {"an action", .nested = true};
    draft->choices = merge_section(&draft->merger, "choices", &choice);
    size_t count = draft->choices.all.count;
    draft->actions = ARENA_ARRAY(draft->arena, Entries, count);
    ChoiceReader reader = {draft, ARENA_ARRAY(draft->arena, ActionStage **, count), 0};
    for (size_t i = 0; i < count; i++) {
        draft->actions[i] =
            merge_entries(&draft->merger, &draft->choices.all.items[i].parts, &action);
        reader.stages[i] = read_stages(draft, &draft->actions[i]);
    }
    for (size_t i = 0; i < count; i++)
        if (!draft->choices.all.items[i].removed)
            VECTOR_PUSH(draft->arena, draft->variant->choices, read_choice(&reader, i));
}

static void report_bare_action(VariantDraft *draft, const Snippet *name) {
    Diagnostic *diagnostic = diag_report(draft->diagnostics, &code_bad_value, name->span,
                                         "`%s` does not say which choice and action", name->text);
    diag_help(diagnostic, "write `choice.action: formula`");
    for (size_t i = 0; diagnostic && i < draft->choices.all.count; i++)
        if (merge_find(&draft->actions[i], name->text)) {
            const char *full =
                arena_printf(draft->arena, "%s.%s", draft->choices.all.items[i].name, name->text);
            diag_fix(diag_help(diagnostic, "write `%s`", full), name->span, full);
        }
}

static void read_rating(VariantDraft *draft, Strategy *strategy, const YamlPair *pair,
                        size_t layer) {
    const Snippet *name = &pair->key->scalar;
    size_t choice = NOT_FOUND;
    bool of_choose = choose_prompt(name->text) != NULL;
    if (!of_choose &&
        (strcmp(name->text, "choose") == 0 || g_str_has_prefix(name->text, "choose:"))) {
        diag_help(diag_report(draft->diagnostics, &code_bad_value, name->span,
                              "`%s` does not say which `choose`", name->text),
                  "write `\"choose: Its prompt\": formula`, in quotes and with a space");
    } else if (!of_choose && !strchr(name->text, '.')) {
        report_bare_action(draft, name);
    } else if (of_choose || find_action(draft, name, layer, &choice, false)) {
        Named rating = {name->text, pair->key->span,
                        merge_define(&draft->merger, pair->value, layer, JOIN_REPLACE, NULL),
                        .at_end = false};
        if (rating.definition)
            VECTOR_PUSH(draft->arena, strategy->formulas, rating);
    }
}

void read_strategies(VariantDraft *draft) {
    static const EntryKind kind = {.one = "a bot"};
    static const char *const built_in[] = {"random", "greedy", "search", "human", NULL};
    Entries entries = merge_section(&draft->merger, "bots", &kind);
    VECTOR_EACH (entry, entries.live) {
        const Statement *last = entry_last(entry);
        Strategy strategy = {.name = entry->name, .span = last->key->span};
        if (g_strv_contains(built_in, entry->name) || strpbrk(entry->name, ",:"))
            diag_help(diag_report(draft->diagnostics, &code_bad_name, strategy.span,
                                  "`%s` cannot be the name of a strategy", entry->name),
                      "pick one that no built-in player has, without a comma or a colon");
        VECTOR_EACH (pair, read_map(draft->diagnostics, last->value, "a strategy")->pairs)
            read_rating(draft, &strategy, pair, last->layer);
        VECTOR_PUSH(draft->arena, draft->variant->strategies, strategy);
    }
}
