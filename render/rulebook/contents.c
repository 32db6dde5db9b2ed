#include "render/rulebook/contents.h"

#include "core/engine/formula.h"
#include "render/rulebook/built_in_words.h"

#include <glib.h>
#include <string.h>

typedef struct ContentsBuilder {
    Arena *arena;
    Contents *contents;
    const Project *project;
    Formulas *formulas[MAX_PLAYERS + 1]; /* with the options for that many players */
} ContentsBuilder;

/* A text for each player count; NULL where it does not apply. */
typedef struct ByPlayers {
    const char *text[MAX_PLAYERS + 1];
} ByPlayers;

const ContentsEntry *entries_find(const ContentsEntries *entries, const char *name) {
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
static const char *join_counts(const ContentsBuilder *builder, ByPlayers by) {
    Buffer joined = {.arena = builder->arena};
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
                          phrase_players(builder->arena, builder->project, same));
    }
    return buffer_text(&joined);
}

static bool evaluate(const ContentsBuilder *builder, int players, const Snippet *snippet,
                     FormulaKind kind, Datum *result) {
    Formula *formula = formula_parse(builder->formulas[players], snippet, kind);
    return formula && formula_run(formula, NULL, NULL, 0, builder->arena, result);
}

/* Joins what each count makes of a section's text, hole by hole. */
static const char *join_pieces(const ContentsBuilder *builder, const Datum *pieces,
                               uint32_t counts) {
    Buffer text = {.arena = builder->arena};
    for (size_t i = 0; i < pieces[__builtin_ctz(counts)].count; i++) {
        ByPlayers piece = {0};
        for (int players = 1; players <= MAX_PLAYERS; players++)
            if (counts >> players & 1)
                piece.text[players] = pieces[players].items[i].text;
        buffer_add(&text, join_counts(builder, piece));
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
        VECTOR_EACH (name, project->layers.items[layer].option_names)
            if (!variant_option(project->variant, *name) && section_reads(arena, section, *name))
                return true;
    }
    return false;
}

static bool gather_section(const ContentsBuilder *builder, const Section *section) {
    Datum pieces[MAX_PLAYERS + 1] = {0};
    uint32_t counts = 0;
    for (int players = 1; players <= MAX_PLAYERS; players++) {
        Datum applies = datum_bool(true);
        if (!builder->formulas[players])
            continue;
        if (section->condition.text &&
            !evaluate(builder, players, &section->condition, FORMULA_CONDITION, &applies))
            return false;
        if (!applies.number)
            continue;
        if (!evaluate(builder, players, &section->text, FORMULA_PIECES, &pieces[players]))
            return false;
        counts |= 1U << players;
    }
    if (!counts)
        return true;
    ContentsEntry entry = {section->name, section->title, join_pieces(builder, pieces, counts), "",
                           section};
    if (counts != builder->contents->player_counts)
        entry.title = arena_printf(builder->arena, "%s (%s)", entry.title,
                                   phrase_players(builder->arena, builder->project, counts));
    VECTOR_PUSH(builder->arena, builder->contents->sections, entry);
    return true;
}

static void gather_option(const ContentsBuilder *builder, const Option *option) {
    const Project *project = builder->project;
    ByPlayers values = {0};
    for (int players = 1; players <= MAX_PLAYERS; players++) {
        if (!builder->formulas[players])
            continue;
        Datum value = option_value(option, &builder->contents->settings, players);
        values.text[players] = value.kind == DATUM_BOOL
                                   ? phrase(project, value.number ? "yes" : "no")
                                   : project_translate(project, datum_show(builder->arena, value));
    }
    const char *title =
        phrase_for_name(builder->arena, project, option->about ? option->about : option->name);
    VECTOR_PUSH(builder->arena, builder->contents->options,
                (ContentsEntry){option->name, title, join_counts(builder, values), "", NULL});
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

static ContentsEntry entry_for_code(const ContentsBuilder *builder, const char *name,
                                    const char *code) {
    return (ContentsEntry){name, phrase_for_name(builder->arena, builder->project, name), "", code,
                           NULL};
}

/* A part is described by the options that it reads. */
static void gather_score_part(const ContentsBuilder *builder, const Named *part) {
    ContentsEntry entry =
        entry_for_code(builder, part->name, code_of(builder->arena, part->definition));
    Buffer text = {.arena = builder->arena};
    VECTOR_EACH (option, builder->contents->options)
        if (code_mentions(entry.code, option->name))
            buffer_printf(&text, "%s%s: %s", text.length ? "; " : "", option->title, option->text);
    entry.text = buffer_text(&text);
    VECTOR_PUSH(builder->arena, builder->contents->score, entry);
}

static void gather_code(const ContentsBuilder *builder, const Variant *variant) {
    Arena *arena = builder->arena;
    VECTOR_EACH (rule, variant->rules)
        VECTOR_PUSH(arena, builder->contents->rules,
                    entry_for_code(builder, rule->name, code_of(arena, rule->definition)));
    VECTOR_EACH (choice, variant->choices)
        VECTOR_EACH (action, choice->actions) {
            const char *code =
                arena_printf(arena, "%s\n%s%s", action->pick.text ? action->pick.text : "",
                             code_of(arena, action->when), code_of(arena, action->effect));
            ContentsEntry entry = entry_for_code(builder, action->name, code);
            entry.name = arena_printf(arena, "%s.%s", choice->name, action->name);
            VECTOR_PUSH(arena, builder->contents->moves, entry);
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
    ContentsBuilder builder = {.arena = arena, .contents = contents, .project = project};
    for (int players = 1; players <= MAX_PLAYERS; players++) {
        if (!(contents->player_counts >> players & 1))
            continue;
        Settings *values = ARENA_NEW(arena, Settings);
        *values = variant_settings(arena, variant, &contents->settings, players);
        builder.formulas[players] = formulas_new(arena, project->deck, values, diagnostics);
    }
    bool whole = true;
    VECTOR_EACH (section, project->rulebook)
        if (!is_outdated(arena, project, section))
            whole &= gather_section(&builder, section);
    VECTOR_EACH (option, variant->options)
        gather_option(&builder, option);
    VECTOR_EACH (part, variant->score)
        gather_score_part(&builder, part);
    gather_code(&builder, variant);
    contents->winner = winner_sentence(arena, project);
    return whole;
}
