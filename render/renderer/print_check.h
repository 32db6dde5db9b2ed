/* The print checks for `check`: every face is made and none is drawn, within a fixed amount of work
 * that the parts of a box share. */
#ifndef RENDER_RENDERER_PRINT_CHECK_H
#define RENDER_RENDERER_PRINT_CHECK_H

#include "render/renderer/renderer.h"

/* Checks what else is made of a part's layout, with the part's renderer. */
typedef void FurtherCheck(Loader *loader, const Project *project, const BoxPart *part,
                          Renderer *renderer);

/* Checks the project's part of this number. `assets` may be NULL. False after errors. */
bool print_check(Loader *loader, const Project *project, size_t part, Assets *assets,
                 FurtherCheck *further);

#endif
