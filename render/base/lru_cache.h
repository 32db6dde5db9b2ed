/* Counted objects by name, up to a number of bytes: past it, those least recently used are dropped.
 * Threads may share one. */
#ifndef RENDER_BASE_LRU_CACHE_H
#define RENDER_BASE_LRU_CACHE_H

#include <stddef.h>

typedef struct LruCache LruCache;

LruCache *lru_new(size_t most_bytes, void *(*retain)(void *object), void (*release)(void *object));
void lru_free(LruCache *cache);
/* Drops all its objects, while no other thread uses it. */
void lru_clear(LruCache *cache);

/* A new reference, or NULL. */
void *lru_recall(LruCache *cache, const char *name);
/* Takes a reference of its own. The newest object stays, however large. */
void lru_keep(LruCache *cache, const char *name, void *object, size_t bytes);

#endif
