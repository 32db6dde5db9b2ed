#include "core/os/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

bool console_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

size_t console_columns(FILE *stream) {
    struct winsize window;
    return ioctl(fileno(stream), TIOCGWINSZ, &window) == 0 ? window.ws_col : 0;
}
