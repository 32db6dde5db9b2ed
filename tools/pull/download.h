/* Fetches one file over HTTP or HTTPS, through libsoup. This is the only code that asks anything of
 * another machine. It sends no cookies and keeps none. */
#ifndef TOOLS_PULL_DOWNLOAD_H
#define TOOLS_PULL_DOWNLOAD_H

#include "core/base/buffer.h"

#include <stdbool.h>

typedef struct Download {
    Bytes bytes;
    bool is_web_page;         /* by the server's word */
    const char *fault, *cure; /* NULL if the whole file came */
} Download;

/* Follows redirects, though never from HTTPS to HTTP. `seconds` is for all of it, and the size is
 * as unpacked. */
Download download(Arena *arena, const char *address, unsigned seconds, size_t most_bytes);

/* What to do about a server that wants a sign-in. */
extern const char download_sharing_cure[];

#endif
