#include "render/renderer/created.h"

#include "core/lang/compile.h"
#include "render/base/codes.h"

#include <string.h>

enum { MOST_NAMED = 8 };

/* Spares most games the compiling. */
static bool speaks_of_creating(const Project *project) {
    const Deck *deck = project->deck;
    VECTOR_EACH (layer, project->layers)
        if (strstr(layer->source->text, "create"))
            return true;
    for (size_t i = 0; i < deck->fields.count; i++)
        for (size_t card = 0; deck->fields.items[i].is_rule && card < deck->cards.count; card++) {
            Datum code = deck->cards.items[card].values[i];
            if (code.kind == DATUM_TEXT && strstr(code.text, "create"))
                return true;
        }
    return false;
}

CreatedCards created_cards(Arena *arena, const Project *project, int players) {
    CreatedCards created = {.ids = {.arena = arena}};
    if (!project->variant || !speaks_of_creating(project))
        return created;
    Arena *scratch = arena_new();
    Diagnostics unheard = {.arena = scratch};
    const Program *program =
        program_compile(scratch, project->variant,
                        &(Setup){.players = players, .settings = project->options}, &unheard);
    if (program && program->creatable) {
        const Deck *deck = program->variant->deck;
        created.worked_out = program->creates_any;
        for (size_t i = 0; i < deck->cards.count; i++)
            if (program->creatable[i])
                names_add(&created.ids, deck->cards.items[i].id);
    }
    arena_free(scratch);
    return created;
}

PrintList created_and_printed(Arena *arena, const CreatedCards *created, const Project *project,
                              size_t part) {
    PrintList printed = print_list_of_kinds(arena, project, part), all = {0};
    size_t next = 0;
    VECTOR_EACH (card, project->parts.items[part].project->deck->cards) {
        if (next < printed.count && printed.items[next].card == card)
            VECTOR_PUSH(arena, all, printed.items[next++]);
        else if (names_find(&created->ids, card->id) != NOT_FOUND)
            VECTOR_PUSH(arena, all, (PrintItem){.card = card});
    }
    return all;
}

static void note_part(const CreatedCards *created, const PrintRun *run, size_t number,
                      const PrintChoice *choice) {
    Arena *arena = run->loader->arena;
    const BoxPart *part = &run->project->parts.items[number];
    const Deck *deck = part->project->deck;
    bool *printed = ARENA_ARRAY(arena, bool, deck->cards.count);
    /* A card that might be created is only worth a word if it is nowhere in the box. */
    PrintList lists[] = {print_list_of_part(arena, run->project, number, choice),
                         print_list_of_part(arena, run->project, number, NULL)};
    for (size_t i = 0; i < (created->worked_out ? 2 : 1); i++)
        VECTOR_EACH (item, lists[i])
            printed[item->card - deck->cards.items] = true;
    Buffer names = {.arena = arena};
    const Card *first = NULL;
    size_t count = 0;
    VECTOR_EACH (card, deck->cards) {
        if (printed[card - deck->cards.items] || names_find(&created->ids, card->id) == NOT_FOUND)
            continue;
        first = first ? first : card;
        if (count++ < MOST_NAMED)
            buffer_printf(&names, "%s`%s`", names.length ? ", " : "", card->id);
    }
    if (!first)
        return;
    if (count > MOST_NAMED)
        buffer_printf(&names, " and %zu more", count - MOST_NAMED);
    diag_help(diag_report(run->loader->diagnostics, &code_unprinted_card, first->span,
                          "the rules %s %s, which %s not printed",
                          created->worked_out ? "may create" : "create", buffer_text(&names),
                          count == 1 ? "is" : "are"),
              "to print copies, give `--part '%s' --only 'id == \"%s\"'%s`", part->key, first->id,
              first->count ? "" : arena_printf(arena, " --set '%s.count=4'", first->id));
}

void created_cards_note(const CreatedCards *created, const PrintRun *run,
                        const PrintChoice *choice) {
    for (size_t part = 0; created->ids.texts.count && part < run->project->deck->decks.count;
         part++)
        if (print_choice_has_part(choice, &run->project->parts.items[part]))
            note_part(created, run, part, choice);
}
