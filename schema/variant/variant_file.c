/* A variant's top-level keys: players, rules, and how the game is scored and won. */
#include "schema/variant/variant_file.h"

#include "schema/base/codes.h"

#include <glib.h>
#include <string.h>

const Key score_keys[] = {
    {"formula", KEY_SCALAR, "The formula for the player `me`."},
    {"at_end", KEY_SCALAR, "A formula that counts once, when the game ends, and is never banked."},
    {"about", KEY_SCALAR, "How the part is scored, in words for the rulebook."},
    {0},
};

const Key section_keys[] = {
    {"text", KEY_SCALAR, "The prose, with `{holes}` that read options."},
    {"title", KEY_SCALAR, "The heading, if it is not the section's name."},
    {"if", KEY_SCALAR, "A formula over the options: the section is printed only if it holds."},
    {"ruling", KEY_SCALAR, "Whether this settles something that the game's own rules leave open."},
    {"replaces", KEY_SCALAR, "`scoring` leaves out the rulebook's own list of the score's parts."},
    {0},
};

uint32_t read_player_counts(Diagnostics *diagnostics, const YamlNode *node) {
    uint32_t counts = 0;
    for (size_t i = 0; i < yaml_count(node); i++) {
        const YamlNode *item = yaml_item(node, i);
        int64_t low, high;
        if (!read_range(diagnostics, item, &low, &high))
            return 0;
        if (low < 1 || high > MAX_PLAYERS) {
            diag_report(diagnostics, &code_bad_value, item->span,
                        "a game has from 1 to %d players, not %s", MAX_PLAYERS, item->scalar.text);
            return 0;
        }
        counts |= (2u << high) - (1u << low);
    }
    if (!counts)
        diag_help(diag_report(diagnostics, &code_bad_value, node->span, "no player count is given"),
                  "write `4`, `2..5` or `[2, 4]`");
    return counts;
}

static void report_missing(const VariantDraft *draft, const char *key, const char *example) {
    const Project *project = draft->merger.project;
    VECTOR_EACH (layer, project->layers)
        if (project->yaml->layers[layer - project->layers.items]->incomplete ||
            merge_is_full(&draft->merger))
            return;
    const YamlNode *root = project->yaml->layers[project->layers.count - 1];
    diag_help(diag_report(draft->diagnostics, &code_missing_key,
                          root->pairs.count ? root->pairs.items[0].key->span : root->span,
                          "the variant needs `%s`", key),
              "add `%s: %s`%s", key, example,
              project->layers.count == 1 ? ", or `extends` if this is a house rule" : "");
}

static void read_teams(VariantDraft *draft) {
    Variant *variant = draft->variant;
    const Statement *statement = merge_last(&draft->merger, "teams");
    int64_t teams;
    if (!statement || !read_number(draft->diagnostics, statement->value, 2, MAX_PLAYERS, &teams))
        return;
    uint32_t dividing = 0;
    for (int64_t count = teams; count <= MAX_PLAYERS; count += teams)
        dividing |= 1u << count;
    if (variant->player_counts & dividing) {
        variant->player_counts &= dividing;
        variant->teams = (int)teams;
    } else if (variant->player_counts) {
        diag_help(diag_report(draft->diagnostics, &code_bad_value, statement->value->span,
                              "no player count of this variant makes %d equal teams", (int)teams),
                  "change `teams` or `players`");
    }
}

static void read_players(VariantDraft *draft) {
    Variant *variant = draft->variant;
    const Statement *players = merge_last(&draft->merger, "players");
    if (players) {
        variant->player_counts = read_player_counts(draft->diagnostics, players->value);
        draft->players_layer = players->layer;
    } else {
        report_missing(draft, "players", "2..4");
    }
    read_teams(draft);
    Statements teams = merge_statements(&draft->merger, "teams");
    VECTOR_EACH (statement, teams)
        draft->players_layer = MAX(draft->players_layer, statement->layer);
    variant->min_players = MAX(g_bit_nth_lsf(variant->player_counts, -1), 1);
    variant->max_players = MAX(g_bit_nth_msf(variant->player_counts, -1), 1);
}

/* Gives the formula. A house rule may give only the words; and a new formula ends the old words. */
static const YamlNode *read_score_part(VariantDraft *draft, const YamlNode *node, Named *part) {
    part->about = NULL;
    if (node->kind != YAML_MAP) {
        part->at_end = false;
        return node;
    }
    const YamlNode *keys =
        keys_read(draft->arena, draft->diagnostics, node, score_keys, "a score part");
    read_text(draft->diagnostics, yaml_get(keys, "about"), &part->about);
    keys_conflict(draft->diagnostics, keys, "formula", "at_end");
    const YamlNode *at_end = yaml_get(keys, "at_end");
    if (!at_end && !yaml_get(keys, "formula") && part->about && part->definition)
        return NULL;
    part->at_end = at_end != NULL;
    return at_end ? at_end
                  : keys_require(draft->diagnostics, keys, "formula", "a score part in braces");
}

static Named read_named(VariantDraft *draft, const Entry *entry, const EntryKind *kind,
                        bool scored) {
    Named named = {.name = entry->name, .span = entry_last(entry)->key->span};
    VECTOR_EACH (statement, entry->parts) {
        const YamlNode *code =
            scored ? read_score_part(draft, statement->value, &named) : statement->value;
        if (code && code->kind == YAML_MAP)
            read_shape(draft->diagnostics, code, KEY_SCALAR, kind->one);
        Definition *definition = code && code->kind != YAML_MAP
                                     ? merge_define(&draft->merger, code, statement->layer,
                                                    JOIN_REPLACE, named.definition)
                                     : NULL;
        if (definition && kind->parameters)
            definition->head = statement->key->scalar;
        named.definition = definition ? definition : named.definition;
    }
    return named;
}

static Entries read_named_section(VariantDraft *draft, const char *key, const EntryKind *kind,
                                  size_t limit, NamedList *list) {
    Entries entries = merge_section(&draft->merger, key, kind);
    VECTOR_EACH (entry, entries.live) {
        Named named = read_named(draft, entry, kind, list == &draft->variant->score);
        if (list->count == limit) {
            diag_report(draft->diagnostics, &code_input_limit, named.span,
                        "`%s` has more than the limit of %zu entries", key, limit);
            break;
        }
        if (named.definition)
            VECTOR_PUSH(draft->arena, *list, named);
        else
            draft->broken = true;
    }
    return entries;
}

/* `winner` and `wins` each replace the other. */
static void read_victory(VariantDraft *draft) {
    static const char *const winners[] = {"highest", "lowest", NULL};
    Merger *merger = &draft->merger;
    Variant *variant = draft->variant;
    const Statement *winner = merge_last(merger, "winner"), *wins = merge_last(merger, "wins");
    int lowest = 0;
    if (winner)
        read_word(draft->diagnostics, winner->value, winners, &lowest);
    variant->lowest_wins = lowest;
    if (winner && wins && winner->layer == wins->layer)
        keys_conflict(draft->diagnostics, merger->project->yaml->layers[wins->layer], "winner",
                      "wins");
    if (wins && (!winner || winner->layer <= wins->layer)) {
        Statements history = merge_statements(merger, "wins");
        VECTOR_EACH (statement, history)
            variant->wins = yaml_is_word(statement->value, "remove")
                                ? NULL
                                : merge_define(merger, statement->value, statement->layer,
                                               JOIN_REPLACE, variant->wins);
    }
    const Statement *tiebreak = merge_last(merger, "tiebreak");
    for (size_t i = 0; tiebreak && i < yaml_count(tiebreak->value); i++) {
        const Definition *formula = merge_define(merger, yaml_item(tiebreak->value, i),
                                                 tiebreak->layer, JOIN_REPLACE, NULL);
        if (formula)
            VECTOR_PUSH(draft->arena, variant->tiebreaks, formula);
    }
}

/* Where a house rule takes the score away, its parent's `play_for` falls away with it. */
static void read_play_for(VariantDraft *draft, const Entries *score) {
    static const char *const aims[] = {"win", "score", NULL};
    const Statement *statement = merge_last(&draft->merger, "play_for");
    int for_score = 0;
    if (!statement || !read_word(draft->diagnostics, statement->value, aims, &for_score))
        return;
    draft->variant->plays_for_score = for_score && score->live.count;
    if (!for_score || score->live.count)
        return;
    VECTOR_EACH (part, score->all)
        if (!merge_sees(&draft->merger, statement->layer, entry_last(part)->layer))
            return;
    diag_help(diag_report(draft->diagnostics, &code_missing_key, statement->value->span,
                          "there is no score to play for"),
              "add `score` with at least one part, or write `play_for: win`");
}

static void read_rulebook(VariantDraft *draft) {
    static const EntryKind kind = {.one = "a section"};
    draft->sections = merge_section(&draft->merger, "rulebook", &kind);
    VECTOR_EACH (entry, draft->sections.live) {
        const Statement *last = entry_last(entry);
        Section section = {entry->name, entry->name, .layer = last->layer};
        const YamlNode *text = last->value;
        if (text->kind == YAML_MAP) {
            const YamlNode *keys =
                keys_read(draft->arena, draft->diagnostics, text, section_keys, kind.one);
            text = keys_require(draft->diagnostics, keys, "text", kind.one);
            read_text(draft->diagnostics, yaml_get(keys, "title"), &section.title);
            read_code(draft->diagnostics, yaml_get(keys, "if"), &section.condition);
            read_bool(draft->diagnostics, yaml_get(keys, "ruling"), &section.ruling);
            section.replaces_scoring = read_word(draft->diagnostics, yaml_get(keys, "replaces"),
                                                 (const char *const[]){"scoring", NULL}, &(int){0});
        }
        if (read_snippet(draft->diagnostics, text, &section.text))
            VECTOR_PUSH(draft->arena, draft->merger.project->rulebook, section);
    }
}

static void read_title(VariantDraft *draft) {
    const Project *project = draft->merger.project;
    const Layer *top = &project->layers.items[project->layers.count - 1];
    const YamlNode *name = yaml_get(project->yaml->layers[project->layers.count - 1], "variant");
    draft->variant->name = yaml_is_blank(name) ? path_stem(draft->arena, top->path) : top->name;
    draft->variant->span = name ? name->span : (Span){top->source, 0, 0};
    VECTOR_EACH (layer, project->layers)
        draft->variant->about = layer->about ? layer->about : draft->variant->about;
}

VariantDraft *variant_file_read(Loader *loader, Project *project) {
    static const EntryKind rule = {"a rule", .identifier = true, .parameters = true};
    static const EntryKind score_part = {.one = "a score part"}, measure = {.one = "a measure"};
    static const EntryKind faction_rule = {.one = "a faction rule"};
    VariantDraft *draft = ARENA_NEW(loader->arena, VariantDraft);
    Variant *variant = ARENA_NEW(loader->arena, Variant);
    *draft = (VariantDraft){.merger = {.loader = loader, .project = project},
                            .arena = loader->arena,
                            .diagnostics = loader->diagnostics,
                            .variant = variant};
    project->variant = variant;
    read_title(draft);
    read_parts(draft);
    if (!draft->deck)
        report_missing(draft, "deck", "deck.yaml");
    read_players(draft);
    read_options(draft);
    size_t errors = draft->diagnostics->error_reports;
    read_zones(draft);
    if (!variant->zones.count && draft->diagnostics->error_reports == errors)
        report_missing(draft, "zones", "{pile: {see: none}}");
    read_factions(draft);
    read_named_section(draft, "faction_rules", &faction_rule, SIZE_MAX, &variant->faction_rules);
    read_state(draft);
    read_displays(draft);
    read_named_section(draft, "rules", &rule, SIZE_MAX, &variant->rules);
    read_choices(draft);
    Entries score =
        read_named_section(draft, "score", &score_part, MAX_SCORE_PARTS, &variant->score);
    read_victory(draft);
    read_play_for(draft, &score);
    draft->measures =
        read_named_section(draft, "measures", &measure, MAX_MEASURES, &variant->measures);
    read_strategies(draft);
    read_tests(draft);
    read_expectations(draft);
    read_rulebook(draft);
    draft->broken |= !variant->player_counts;
    return draft;
}
