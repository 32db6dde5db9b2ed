#include "render/base/lru_cache.h"

#include "core/os/threads/threads.h"

#include <glib.h>

typedef struct LruEntry {
    GList link; /* in the order of use */
    char *name;
    void *object;
    size_t bytes;
} LruEntry;

struct LruCache {
    Mutex lock;
    GHashTable *entries;
    GQueue order; /* the latest first */
    size_t bytes, most_bytes;
    void *(*retain)(void *object);
    void (*release)(void *object);
};

LruCache *lru_new(size_t most_bytes, void *(*retain)(void *object), void (*release)(void *object)) {
    LruCache *cache = g_new(LruCache, 1);
    *cache = (LruCache){.entries = g_hash_table_new(g_str_hash, g_str_equal),
                        .most_bytes = most_bytes,
                        .retain = retain,
                        .release = release};
    mutex_init(&cache->lock);
    return cache;
}

static void drop(LruCache *cache, LruEntry *entry) {
    g_queue_unlink(&cache->order, &entry->link);
    g_hash_table_remove(cache->entries, entry->name);
    cache->bytes -= entry->bytes;
    cache->release(entry->object);
    g_free(entry->name);
    g_free(entry);
}

void lru_clear(LruCache *cache) {
    while (cache->order.length > 0)
        drop(cache, g_queue_peek_tail(&cache->order));
}

void lru_free(LruCache *cache) {
    lru_clear(cache);
    g_hash_table_destroy(cache->entries);
    mutex_finish(&cache->lock);
    g_free(cache);
}

void *lru_recall(LruCache *cache, const char *name) {
    mutex_lock(&cache->lock);
    LruEntry *entry = g_hash_table_lookup(cache->entries, name);
    if (entry) {
        g_queue_unlink(&cache->order, &entry->link);
        g_queue_push_head_link(&cache->order, &entry->link);
    }
    void *object = entry ? cache->retain(entry->object) : NULL;
    mutex_unlock(&cache->lock);
    return object;
}

void lru_keep(LruCache *cache, const char *name, void *object, size_t bytes) {
    LruEntry *entry = g_new(LruEntry, 1);
    *entry = (LruEntry){{.data = entry}, g_strdup(name), cache->retain(object), bytes};
    mutex_lock(&cache->lock);
    LruEntry *old = g_hash_table_lookup(cache->entries, name);
    if (old)
        drop(cache, old);
    g_hash_table_insert(cache->entries, entry->name, entry);
    g_queue_push_head_link(&cache->order, &entry->link);
    for (cache->bytes += bytes; cache->bytes > cache->most_bytes && cache->order.length > 1;)
        drop(cache, g_queue_peek_tail(&cache->order));
    mutex_unlock(&cache->lock);
}
