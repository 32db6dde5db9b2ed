/* A game as a room for PlayingCards.io, which virtualtabletop.io also imports: a ZIP file of
 * `widgets.json` and a picture of each face. */
#ifndef RENDER_ONLINE_PCIO_H
#define RENDER_ONLINE_PCIO_H

#include "core/os/output.h"
#include "render/renderer/print_run.h"

/* Adds the file to an output that the caller commits. False after reporting errors, or when the
 * output has failed. */
bool export_pcio(const PrintRun *run, double dpi, Output *output, const char *path);

#endif
