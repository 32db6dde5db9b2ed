#include "tools/print/write_pdfx.h"

const Flag pdfx_flags[] = {
    {0},
};

bool pdfx_options_read(const Arguments *arguments, PrintOptions *options) {
    (void)arguments, (void)options;
    return true;
}

bool write_pdfx(RenderJob *job) {
    (void)job;
    return false;
}
