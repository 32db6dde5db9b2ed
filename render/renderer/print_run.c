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

bool print_run_open(PrintRun *run, const RenderOptions *options) {
    bool opened = true;
    VECTOR_EACH (printed, run->parts) {
        printed->renderer = renderer_open(run->loader, printed->part->project, options);
        printed->backs = printed->renderer && renderer_has_backs(printed->renderer);
        opened &= printed->renderer != NULL;
        if (!printed->renderer)
            continue;
        printed->canvas =
            canvas_around(renderer_outline(printed->renderer), renderer_bleed(printed->renderer));
        picture_cache_expect_one_pass(renderer_composer(printed->renderer)->cache);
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
