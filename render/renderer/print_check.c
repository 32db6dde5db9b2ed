#include "render/renderer/print_check.h"

#include "render/base/codes.h"
#include "render/base/limits.h"

/* A value that was refused leaves a gap in its card, over which the layout would only stumble. */
static void drop_broken_cards(const Deck *deck, PrintList *list) {
    size_t kept = 0;
    VECTOR_EACH (item, *list) {
        bool whole = true;
        for (size_t i = 0; i < deck->fields.count; i++)
            whole &= item->card->values[i].kind != DATUM_NONE || deck->fields.items[i].optional;
        if (whole)
            list->items[kept++] = *item;
    }
    list->count = kept;
}

/* Half of the work is shared evenly, and half goes by the number of cards. */
static int64_t share_of_work(const Project *project, const Deck *own) {
    size_t cards = 0, half = MAX_CHECK_WORK / 2;
    VECTOR_EACH (part, project->parts)
        cards += part->project->deck->cards.count;
    return (int64_t)(half / MAX(project->parts.count, 1) +
                     (uint64_t)half * own->cards.count / MAX(cards, 1));
}

/* Gives the number of the first card that it did not get through. */
static size_t check_from(Renderer *renderer, const PrintList *list, size_t first) {
    for (size_t i = first; i < list->count; i++) {
        Arena *arena = arena_new();
        renderer_face(renderer, list->items[i].card, SIDE_FRONT, arena);
        if (renderer_has_backs(renderer))
            renderer_face(renderer, list->items[i].card, SIDE_BACK, arena);
        arena_free(arena);
        if (renderer_composer(renderer)->stopped)
            return i;
    }
    return list->count;
}

bool print_check(Loader *loader, const Project *project, size_t part, Assets *assets,
                 FurtherCheck *further) {
    size_t errors = loader->diagnostics->error_reports;
    const Project *own = project->parts.items[part].project;
    Renderer *renderer = renderer_open(loader, own, &(RenderOptions){.assets = assets});
    if (!renderer)
        return false;
    Composer *composer = renderer_composer(renderer);
    PrintList list = print_list_of_kinds(loader->arena, project, part);
    if (project->faulty)
        drop_broken_cards(own->deck, &list);
    int64_t work = share_of_work(project, own->deck);
    composer_allow_work(composer, work, false);
    size_t thorough = check_from(renderer, &list, 0);
    if (composer->out_of_work) {
        composer_allow_work(composer, work, true);
        size_t quick = check_from(renderer, &list, thorough);
        Diagnostic *note =
            diag_report(loader->diagnostics, &code_partly_checked, own->deck->span,
                        "the print checks reached their limit of work, and covered only the first "
                        "%zu of %zu cards",
                        thorough, list.count);
        diag_note(note, (Span){0}, "%s checked for missing pictures, icons and fonts",
                  quick == list.count
                      ? "the rest were"
                      : arena_printf(loader->arena, "the next %zu were", quick - thorough));
        diag_help(note, "`deckwright render` checks every card that it prints");
    }
    composer_allow_work(composer, work, false);
    further(loader, project, &project->parts.items[part], renderer);
    renderer_drew_well(renderer);
    renderer_close(renderer);
    return loader->diagnostics->error_reports == errors;
}
