#include "render/renderer/print_run.h"

PrintRun print_run_plan(Loader *loader, const Project *project, const PrintChoice *choice) {
    PrintRun run = {.loader = loader, .project = project};
    for (size_t i = 0; i < project->parts.count; i++)
        VECTOR_PUSH(loader->arena, run.parts,
                    (PrintedPart){.part = &project->parts.items[i],
                                  .list = print_list_of_part(loader->arena, project, i, choice)});
    print_run_drop_empty(&run);
    return run;
}

void print_run_drop_empty(PrintRun *run) {
    size_t kept = 0;
    VECTOR_EACH (printed, run->parts) {
        if (printed->list.count > 0)
            run->parts.items[kept++] = *printed;
        else
            renderer_close(printed->renderer);
    }
    run->parts.count = kept;
}

/* NULL if it cannot be asked of this deck's cards. */
static Formula *condition_for(const PrintRun *run, const Deck *deck, const Snippet *condition,
                              Diagnostics *diagnostics) {
    Formulas *formulas =
        formulas_new(run->loader->arena, deck, &run->project->options, diagnostics);
    Formula *formula = formula_parse(formulas, condition, FORMULA_CONDITION);
    return formula && formula_check(formula, NULL, 0) ? formula : NULL;
}

/* `cards` are the part's, as the formula's deck has them. False if it failed for one of them, which
 * is then not kept. */
static bool keep_holding(Arena *arena, PrintedPart *printed, Formula *formula, const Card *cards,
                         bool stop_at_failure) {
    const Card *own = printed->part->project->deck->cards.items;
    size_t kept = 0;
    bool fine = true;
    VECTOR_EACH (item, printed->list) {
        Datum holds;
        if (!formula_run(formula, &cards[item->card - own], NULL, 0, arena, &holds))
            fine = false;
        else if (holds.number)
            printed->list.items[kept++] = *item;
        if (!fine && stop_at_failure)
            break;
    }
    printed->list.count = kept;
    return fine;
}

static bool any_part_takes(const PrintRun *run, const Snippet *condition, Diagnostics *unheard) {
    VECTOR_EACH (part, run->project->parts)
        if (condition_for(run, part->project->deck, condition, unheard))
            return true;
    return false;
}

/* A deck that lacks one of the fields is asked as the rules see it, with `none` there. */
bool print_run_keep_where(PrintRun *run, const Snippet *condition) {
    Arena *arena = run->loader->arena;
    Diagnostics *told = run->loader->diagnostics, *unheard = ARENA_NEW(arena, Diagnostics);
    unheard->arena = arena;
    const Deck *joined = run->project->deck;
    Formula *of_joined = condition_for(run, joined, condition, unheard);
    if (!of_joined && !any_part_takes(run, condition, unheard))
        return condition_for(run, joined, condition, told) != NULL;
    VECTOR_EACH (printed, run->parts) {
        const Deck *own = printed->part->project->deck;
        size_t number = (size_t)(printed->part - run->project->parts.items);
        if (condition_for(run, own, condition, unheard)) {
            if (!keep_holding(arena, printed, condition_for(run, own, condition, told),
                              own->cards.items, true))
                return false;
        } else if (of_joined && !printed->part->is_piece) {
            keep_holding(arena, printed, of_joined,
                         joined->cards.items + joined->decks.items[number].first_card, false);
        } else {
            printed->list.count = 0;
        }
    }
    print_run_drop_empty(run);
    return true;
}

bool print_run_open(PrintRun *run, const RenderOptions *options) {
    bool opened = true;
    VECTOR_EACH (printed, run->parts) {
        printed->renderer = renderer_open(run->loader, printed->part->project, options);
        printed->backs = printed->renderer && renderer_has_backs(printed->renderer);
        opened &= printed->renderer != NULL;
    }
    return opened;
}

void print_run_close(PrintRun *run) {
    VECTOR_EACH (printed, run->parts)
        g_clear_pointer(&printed->renderer, renderer_close);
}

const char *print_run_title(const PrintRun *run) {
    return run->project->is_box ? run->project->variant->name : run->project->deck->name;
}
