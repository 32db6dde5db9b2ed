/* Quick compression in zlib's format, for PNG and PDF files. The same bytes always give the same
 * result. */
#ifndef RENDER_BASE_DEFLATE_H
#define RENDER_BASE_DEFLATE_H

#include <stddef.h>
#include <stdint.h>

/* What cannot be packed is stored, at five bytes more for each 64 kB, so this always fits. */
static inline size_t deflate_room(size_t size) {
    return size + size / 1024 + 1024;
}

/* For less than 2 GB. `packed` has `deflate_room(size)` bytes; gives how many of them are used. */
size_t deflate_pack(const uint8_t *bytes, size_t size, uint8_t *packed);

#endif
