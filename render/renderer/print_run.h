/* All that one command prints: some cards of each deck and piece, and a renderer for each. It is
 * planned, perhaps narrowed, opened, and then given to the sheets or to an export. */
#ifndef RENDER_RENDERER_PRINT_RUN_H
#define RENDER_RENDERER_PRINT_RUN_H

#include "render/face/canvas.h"
#include "render/renderer/renderer.h"

typedef struct PrintedPart {
    const BoxPart *part;
    PrintList list;     /* never empty */
    Renderer *renderer; /* once the run is open */
    bool backs;
    FaceCanvas canvas; /* of a front that has a page or a file to itself */
} PrintedPart;

typedef struct PrintRun {
    Loader *loader;
    const Project *project;
    VECTOR(PrintedPart) parts;
    bool backs_only; /* every part has backs, and no front is printed */
} PrintRun;

/* `choice` may be NULL for the whole box. */
PrintRun print_run_plan(Loader *loader, const Project *project, const PrintChoice *choice);

/* Takes out the parts whose lists have become empty. */
void print_run_drop_empty(PrintRun *run);

/* Gives each part its renderer, a canvas with its bleed, and backs if it has some. False after
 * reporting faults in the layouts; it must be closed all the same. */
bool print_run_open(PrintRun *run, const RenderOptions *options);
void print_run_close(PrintRun *run);

/* The game's name for a box, and else the deck's. */
const char *print_run_title(const PrintRun *run);

#endif
