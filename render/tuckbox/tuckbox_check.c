#include "render/tuckbox/tuckbox_check.h"

#include "render/base/codes.h"
#include "render/tuckbox/panels.h"

/* Other parts bear only on the boxes of factions. Their faults are told when they are checked. */
static const Layout **layouts_of(const PrintRun *run, const BoxPart *part, const Layout *own) {
    Arena *arena = run->loader->arena;
    const Layout **layouts = ARENA_ARRAY(arena, const Layout *, run->parts.count);
    for (size_t i = 0; i < run->parts.count; i++) {
        const PrintedPart *printed = &run->parts.items[i];
        if (printed->part == part)
            layouts[i] = own;
        else if (printed->list.items[0].faction)
            layouts[i] =
                project_layout(arena, printed->part->project, &(Diagnostics){.arena = arena});
    }
    return layouts;
}

void tuckbox_check(Loader *loader, const Project *project, const BoxPart *part,
                   Renderer *renderer) {
    const Composer *composer = renderer_composer(renderer);
    if (!composer->layout->tuckbox || project->faulty)
        return;
    PrintRun run = print_run_plan(loader, project, NULL);
    Tuckboxes boxes =
        tuckboxes_plan(&run, layouts_of(&run, part, composer->layout), (TuckboxOptions){0});
    PanelComposer *panels = panel_composer_new(project, part, renderer);
    VECTOR_EACH (box, boxes) {
        if (run.parts.items[box->part].part != part || composer->stopped)
            continue;
        Arena *arena = arena_new();
        panels_compose(panels, box, arena, &(TuckboxFaces){0});
        arena_free(arena);
    }
    if (composer->out_of_work)
        diag_help(diag_report(loader->diagnostics, &code_partly_checked, composer->deck->span,
                              "the print checks reached their limit of work on the tuck box"),
                  "`deckwright render --as tuckbox` checks all of it");
}
