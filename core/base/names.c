#include "core/base/names.h"

#include "core/base/hash.h"

#include <stdlib.h>
#include <string.h>

static uint32_t *bucket_for(const Names *names, const char *text) {
    uint64_t hash = hash_fnv1a(text);
    for (size_t i = (size_t)(hash ^ hash >> 32);; i++) {
        uint32_t *bucket = &names->buckets[i & (names->bucket_count - 1)];
        if (!*bucket || strcmp(names->texts.items[*bucket - 1], text) == 0)
            return bucket;
    }
}

size_t names_add(Names *names, const char *text) {
    if (names->texts.count * 2 >= names->bucket_count) {
        names->bucket_count = names->bucket_count ? names->bucket_count * 4 : 16;
        names->buckets = ARENA_ARRAY(names->arena, uint32_t, names->bucket_count);
        for (size_t i = 0; i < names->texts.count; i++)
            *bucket_for(names, names->texts.items[i]) = (uint32_t)i + 1;
    }
    uint32_t *bucket = bucket_for(names, text);
    if (!*bucket) {
        VECTOR_PUSH(names->arena, names->texts, arena_strdup(names->arena, text));
        *bucket = (uint32_t)names->texts.count;
    }
    return *bucket - 1;
}

bool names_add_new(Names *names, const char *text) {
    size_t count = names->texts.count;
    return names_add(names, text) == count;
}

size_t names_find(const Names *names, const char *text) {
    uint32_t found = names->bucket_count ? *bucket_for(names, text) : 0;
    return found ? found - 1 : NOT_FOUND;
}

static int by_text(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void texts_sort(Texts *texts) {
    if (texts->count)
        qsort(texts->items, texts->count, sizeof *texts->items, by_text);
}
