/* What `render` says once it has written its product. */
#ifndef TOOLS_PRINT_PRINT_SUMMARY_H
#define TOOLS_PRINT_PRINT_SUMMARY_H

#include "tools/print/render_job.h"

void print_summary(const RenderJob *job);

#endif
