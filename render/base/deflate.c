#include "render/base/deflate.h"

#include <glib.h>
#include <isa-l/igzip_lib.h>
#include <stdbool.h>

/* Counting is as slow as packing, and a fifth of the bytes gives nearly the same codes. */
enum { SAMPLE_BYTES = 32 * 1024, SAMPLE_EVERY = 5 * SAMPLE_BYTES };

/* ISA-L's level 0, with codes that suit these bytes. Levels 1 and 2 pack a little tighter, but in
 * version 2.30 one result in some thousands depends on the address of `stream`. */
size_t deflate_pack(const uint8_t *bytes, size_t size, uint8_t *packed) {
    struct isal_huff_histogram counts = {0};
    struct isal_hufftables codes;
    for (size_t at = 0; at < size; at += SAMPLE_EVERY)
        isal_update_histogram((uint8_t *)bytes + at, (int)MIN(size - at, SAMPLE_BYTES), &counts);
    isal_create_hufftables(&codes, &counts);

    struct isal_zstream stream = {0};
    isal_deflate_stateless_init(&stream);
    isal_deflate_set_hufftables(&stream, &codes, IGZIP_HUFFTABLE_CUSTOM);
    stream.gzip_flag = IGZIP_ZLIB;
    stream.end_of_stream = true;
    stream.next_in = (uint8_t *)bytes;
    stream.avail_in = (uint32_t)size;
    stream.next_out = packed;
    stream.avail_out = (uint32_t)deflate_room(size);
    int outcome = isal_deflate_stateless(&stream);
    g_assert(outcome == COMP_OK);
    return stream.total_out;
}
