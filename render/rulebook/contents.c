#include "render/rulebook/contents.h"

#include "core/engine/formula.h"
#include "render/rulebook/built_in_words.h"

#include <glib.h>
#include <string.h>

typedef struct Gathering {
    Arena *arena;
    Contents *contents;
    const Project *project;
    Formulas *formulas[MAX_PLAYERS + 1]; /* with the options for that many players */
} Gathering;

/* A text for each player count; NULL where it does not apply. */
typedef struct ByPlayers {
    const char *text[MAX_PLAYERS + 1];
} ByPlayers;

const Entry *entries_find(const Entries *entries, const char *name) {
    VECTOR_EACH (entry, *entries)
        if (strcmp(entry->name, name) == 0)
            return entry;
    return NULL;
}

static bool is_name_letter(char letter) {
    return g_ascii_isalnum(letter) || letter == '_';
}

bool code_mentions(const char *code, const char *name) {
    for (const char *at = code; *name && (at = strstr(at, name)); at++)
        if ((at == code || *at == '.' || !is_name_letter(at[-1])) &&
            !is_name_letter(at[strlen(name)]))
            return true;
    return false;
}

/* The one text that all counts have, or else `7 (2 players) / 5 (3–4 players)`. */
static const char *join_counts(const Gathering *gathering, ByPlayers by) {
    Buffer joined = {.arena = gathering->arena};
    for (int first = 1; first <= MAX_PLAYERS; first++) {
        const char *text = by.text[first];
        uint32_t same = 0;
        bool others = joined.length > 0;
        for (int players = first; text && players <= MAX_PLAYERS; players++)
            if (g_strcmp0(by.text[players], text) == 0) {
                same |= 1U << players;
                by.text[players] = NULL;
            } else if (by.text[players]) {
                others = true;
            }
        if (text && !others)
            return text;
        if (text)
            buffer_printf(&joined, "%s%s (%s)", joined.length ? " / " : "", text,
                          phrase_players(gathering->arena, gathering->project, same));
    }
    return buffer_text(&joined);
}

static bool evaluate(const Gathering *gathering, int players, const Snippet *snippet,
                     FormulaKind kind, Datum *result) {
    Formula *formula = formula_parse(gathering->formulas[players], snippet, kind);
    return formula && formula_run(formula, NULL, NULL, 0, gathering->arena, result);
}

/* Joins what each count makes of a section's text, hole by hole. */
static const char *join_pieces(const Gathering *gathering, const Datum *pieces, uint32_t counts) {
    Buffer text = {.arena = gathering->arena};
    for (size_t i = 0; i < pieces[__builtin_ctz(counts)].count; i++) {
        ByPlayers piece = {0};
        for (int players = 1; players <= MAX_PLAYERS; players++)
            if (counts >> players & 1)
                piece.text[players] = pieces[players].items[i].text;
        buffer_add(&text, join_counts(gathering, piece));
    }
    return buffer_text(&text);
}

static bool section_reads(Arena *arena, const Section *section, const char *name) {
    for (const char *hole = section->text.text; (hole = strchr(hole, '{'));) {
        size_t length = strcspn(hole, "}");
        if (code_mentions(arena_strndup(arena, hole, length), name))
            return true;
        hole += length;
    }
    return section->condition.text && code_mentions(section->condition.text, name);
}

/* A house rule that removes an option also ends the inherited sections about it. */
static bool is_outdated(Arena *arena, const Project *project, const Section *section) {
    for (size_t layer = section->layer + 1; layer < project->layers.count; layer++) {
        const YamlNode *options = yaml_get(project->layers.items[layer].root, "options");
        for (size_t i = 0; options && i < options->pairs.count; i++) {
            const char *name = options->pairs.items[i].key->scalar.text;
            if (!variant_option(project->variant, name) && section_reads(arena, section, name))
                return true;
        }
    }
    return false;
}

static bool gather_section(const Gathering *gathering, const Section *section) {
    Datum pieces[MAX_PLAYERS + 1] = {0};
    uint32_t counts = 0;
    for (int players = 1; players <= MAX_PLAYERS; players++) {
        Datum applies = datum_bool(true);
        if (!gathering->formulas[players])
            continue;
        if (section->condition.text &&
            !evaluate(gathering, players, &section->condition, FORMULA_CONDITION, &applies))
            return false;
        if (!applies.number)
            continue;
        if (!evaluate(gathering, players, &section->text, FORMULA_PIECES, &pieces[players]))
            return false;
        counts |= 1U << players;
    }
    if (!counts)
        return true;
    Entry entry = {section->name, section->title, join_pieces(gathering, pieces, counts), "",
                   section};
    if (counts != gathering->contents->player_counts)
        entry.title = arena_printf(gathering->arena, "%s (%s)", entry.title,
                                   phrase_players(gathering->arena, gathering->project, counts));
    VECTOR_PUSH(gathering->arena, gathering->contents->sections, entry);
    return true;
}

static void gather_option(const Gathering *gathering, const Option *option) {
    const Project *project = gathering->project;
    ByPlayers values = {0};
    for (int players = 1; players <= MAX_PLAYERS; players++) {
        if (!gathering->formulas[players])
            continue;
        Datum value = option_value(option, &gathering->contents->settings, players);
        values.text[players] =
            value.kind == DATUM_BOOL
                ? phrase(project, value.number ? "yes" : "no")
                : project_translate(project, datum_show(gathering->arena, value));
    }
    const char *title =
        phrase_for_name(gathering->arena, project, option->about ? option->about : option->name);
    VECTOR_PUSH(gathering->arena, gathering->contents->options,
                (Entry){option->name, title, join_counts(gathering, values), "", NULL});
}

/* A definition's code, with all that it builds on. */
static const char *code_of(Arena *arena, const Definition *definition) {
    Buffer code = {.arena = arena};
    for (; definition; definition = definition->previous) {
        buffer_printf(&code, "%s\n", definition->code.text);
        if (definition->join == JOIN_REPLACE && !code_mentions(definition->code.text, "inherited"))
            break;
    }
    return buffer_text(&code);
}

static Entry entry_for_code(const Gathering *gathering, const char *name, const char *code) {
    return (Entry){name, phrase_for_name(gathering->arena, gathering->project, name), "", code,
                   NULL};
}

/* A part is described by the options that it reads. */
static void gather_score_part(const Gathering *gathering, const Named *part) {
    Entry entry =
        entry_for_code(gathering, part->name, code_of(gathering->arena, part->definition));
    Buffer text = {.arena = gathering->arena};
    VECTOR_EACH (option, gathering->contents->options)
        if (code_mentions(entry.code, option->name))
            buffer_printf(&text, "%s%s: %s", text.length ? "; " : "", option->title, option->text);
    entry.text = buffer_text(&text);
    VECTOR_PUSH(gathering->arena, gathering->contents->score, entry);
}

static void gather_code(const Gathering *gathering, const Variant *variant) {
    Arena *arena = gathering->arena;
    VECTOR_EACH (rule, variant->rules)
        VECTOR_PUSH(arena, gathering->contents->rules,
                    entry_for_code(gathering, rule->name, code_of(arena, rule->definition)));
    VECTOR_EACH (choice, variant->choices)
        VECTOR_EACH (action, choice->actions) {
            const char *code =
                arena_printf(arena, "%s\n%s%s", action->pick.text ? action->pick.text : "",
                             code_of(arena, action->when), code_of(arena, action->effect));
            Entry entry = entry_for_code(gathering, action->name, code);
            entry.name = arena_printf(arena, "%s.%s", choice->name, action->name);
            VECTOR_PUSH(arena, gathering->contents->moves, entry);
        }
}

static const char *winner_sentence(Arena *arena, const Project *project) {
    const Variant *variant = project->variant;
    if (variant->wins || !variant->score.count || variant->max_players == 1)
        return "";
    const char *sentence = phrase(project, variant->lowest_wins ? "The lowest score wins."
                                                                : "The highest score wins.");
    if (variant->tiebreaks.count)
        return sentence;
    return arena_printf(arena, "%s %s", sentence, phrase(project, "Ties share the win."));
}

bool contents_gather(Arena *arena, Contents *contents, Diagnostics *diagnostics) {
    const Project *project = contents->project;
    const Variant *variant = project->variant;
    Gathering gathering = {.arena = arena, .contents = contents, .project = project};
    for (int players = 1; players <= MAX_PLAYERS; players++) {
        if (!(contents->player_counts >> players & 1))
            continue;
        Settings *values = ARENA_NEW(arena, Settings);
        *values = variant_settings(arena, variant, &contents->settings, players);
        gathering.formulas[players] = formulas_new(arena, project->deck, values, diagnostics);
    }
    bool whole = true;
    VECTOR_EACH (section, project->rulebook)
        if (!is_outdated(arena, project, section))
            whole &= gather_section(&gathering, section);
    VECTOR_EACH (option, variant->options)
        gather_option(&gathering, option);
    VECTOR_EACH (part, variant->score)
        gather_score_part(&gathering, part);
    gather_code(&gathering, variant);
    contents->winner = winner_sentence(arena, project);
    return whole;
}
