#include "tools/print/write_tuckbox.h"

const Flag tuckbox_flags[] = {
    {0},
};

bool tuckbox_options_read(const Arguments *arguments, PrintOptions *options) {
    (void)arguments, (void)options;
    return true;
}

bool write_tuckbox(RenderJob *job) {
    (void)job;
    return false;
}
