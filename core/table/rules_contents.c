#include "core/table/rules_contents.h"

#include "core/engine/formula.h"
#include "core/lang/code_text.h"

#include <string.h>

typedef struct ContentsBuilder {
    Arena *arena;
    Contents *contents;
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

/* The one text that all counts have, or else `7 (2 players) / 5 (3–4 players)`. */
static const char *join_counts(const ContentsBuilder *builder, ByPlayers by) {
    Buffer joined = {.arena = builder->arena};
    for (int first = 1; first <= MAX_PLAYERS; first++) {
        const char *text = by.text[first];
        uint32_t same = 0;
        bool others = joined.length > 0;
        for (int players = first; text && players <= MAX_PLAYERS; players++)
            if (by.text[players] && strcmp(by.text[players], text) == 0) {
                same |= 1U << players;
                by.text[players] = NULL;
            } else if (by.text[players]) {
                others = true;
            }
        if (text && !others)
            return text;
        if (text)
            buffer_printf(&joined, "%s%s (%s)", joined.length ? " / " : "", text,
                          phrasebook_players(builder->arena, builder->contents->words, same));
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

static bool gather_section(const ContentsBuilder *builder, const NamedProse *named) {
    const ProseSection *section = &named->prose;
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
    ContentsEntry entry = {named->name, section->title, join_pieces(builder, pieces, counts), "",
                           section};
    if (counts != builder->contents->player_counts)
        entry.title =
            arena_printf(builder->arena, "%s (%s)", entry.title,
                         phrasebook_players(builder->arena, builder->contents->words, counts));
    VECTOR_PUSH(builder->arena, builder->contents->sections, entry);
    return true;
}

static const char *title_for(const ContentsBuilder *builder, const char *name) {
    const Contents *contents = builder->contents;
    return contents->capitalise(builder->arena,
                                phrasebook_label(builder->arena, contents->words, name, NULL));
}

static void gather_option(const ContentsBuilder *builder, const Option *option) {
    const Phrasebook *words = builder->contents->words;
    ByPlayers values = {0};
    for (int players = 1; players <= MAX_PLAYERS; players++) {
        if (!builder->formulas[players])
            continue;
        Datum value = option_value(option, &builder->contents->settings, players);
        values.text[players] = value.kind == DATUM_BOOL
                                   ? phrasebook_translate(words, value.number ? "yes" : "no")
                                   : phrasebook_translate(words, datum_show(builder->arena, value));
    }
    const char *title = title_for(builder, option->about ? option->about : option->name);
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
    return (ContentsEntry){name, title_for(builder, name), "", code, NULL};
}

/* A part is described by its `about`, and by the options that it reads. */
static void gather_score_part(const ContentsBuilder *builder, const Named *part) {
    ContentsEntry entry =
        entry_for_code(builder, part->name, code_of(builder->arena, part->definition));
    Buffer text = {.arena = builder->arena};
    VECTOR_EACH (option, builder->contents->options)
        if (code_mentions(entry.code, option->name))
            buffer_printf(&text, "%s%s: %s", text.length ? "; " : "", option->title, option->text);
    entry.text = !part->about || !*part->about ? buffer_text(&text)
                 : text.length
                     ? arena_printf(builder->arena, "%s (%s)", part->about, buffer_text(&text))
                     : part->about;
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

static const char *winner_sentence(Arena *arena, const Variant *variant, const Phrasebook *words) {
    if (variant->wins || !variant->score.count || variant->max_players == 1)
        return "";
    const char *sentence = phrasebook_translate(
        words, variant->lowest_wins ? "The lowest score wins." : "The highest score wins.");
    if (variant->tiebreaks.count)
        return sentence;
    return arena_printf(arena, "%s %s", sentence,
                        phrasebook_translate(words, "Ties share the win."));
}

bool contents_gather(Arena *arena, Contents *contents, Diagnostics *diagnostics) {
    const Variant *variant = contents->variant;
    ContentsBuilder builder = {.arena = arena, .contents = contents};
    for (int players = 1; players <= MAX_PLAYERS; players++) {
        if (!(contents->player_counts >> players & 1))
            continue;
        Settings *values = ARENA_NEW(arena, Settings);
        *values = variant_settings(arena, variant, &contents->settings, players);
        builder.formulas[players] = formulas_new(arena, variant->deck, values, diagnostics);
    }
    bool whole = true;
    VECTOR_EACH (section, contents->prose)
        whole &= gather_section(&builder, section);
    VECTOR_EACH (option, variant->options)
        gather_option(&builder, option);
    VECTOR_EACH (part, variant->score)
        gather_score_part(&builder, part);
    gather_code(&builder, variant);
    contents->winner = winner_sentence(arena, variant, contents->words);
    return whole;
}

void contents_add_section(Rulebook *book, const ContentsEntry *entry) {
    rulebook_add_topic(book, entry->title)->ruling = entry->section->ruling;
    rulebook_add_prose(book, entry->text);
}

void contents_add_scoring(Rulebook *book, const Contents *contents) {
    VECTOR_EACH (entry, contents->sections)
        if (entry->section->replaces_scoring)
            return;
    if (contents->score.count)
        rulebook_add_topic(book, phrasebook_translate(contents->words, "Scoring at a glance"));
    VECTOR_EACH (part, contents->score)
        if (*part->text || contents->score.count > 1 || !*contents->winner)
            rulebook_add_text(book, PASSAGE_ITEM, *part->text ? "**{}.** {}" : "**{}**",
                              part->title, part->text);
    if (*contents->winner)
        rulebook_add_text(book, PASSAGE_PARAGRAPH, "{}", contents->winner);
}

void contents_add_settings(Rulebook *book, const Contents *contents) {
    if (contents->options.count)
        rulebook_add_topic(book, phrasebook_translate(contents->words, "Settings"));
    VECTOR_EACH (option, contents->options)
        rulebook_add_text(book, PASSAGE_ITEM, "{}: **{}**", option->title, option->text);
}
