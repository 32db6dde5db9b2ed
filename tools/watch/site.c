#include "tools/watch/site.h"

#include "core/os/threads/threads.h"

/* The limits count the page's requests apart from those of the table, which has link 0. */
enum { PAGE_LINK = 1 };

struct Site {
    Mutex lock;
    GHashTable *files;
};

Site *site_new(void) {
    Site *site = g_new(Site, 1);
    site->files = site_files_new();
    mutex_init(&site->lock);
    return site;
}

void site_free(Site *site) {
    g_hash_table_unref(site->files);
    mutex_finish(&site->lock);
    g_free(site);
}

GHashTable *site_files_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
}

char *site_name_for(GBytes *content, const char *ending) {
    g_autofree char *hash = g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, content);
    return g_strconcat(hash, ending, NULL);
}

void site_publish(Site *site, GHashTable *files) {
    mutex_lock(&site->lock);
    GHashTable *old = site->files;
    site->files = files;
    mutex_unlock(&site->lock);
    g_hash_table_unref(old);
}

void site_answer(Site *site, const WebRequest *request) {
    const char *name = *request->path ? request->path : "index.html";
    if (!web_admit(request, PAGE_LINK, 1))
        return;
    mutex_lock(&site->lock);
    GBytes *found = g_hash_table_lookup(site->files, name);
    g_autoptr(GBytes) body = found ? g_bytes_ref(found) : NULL;
    mutex_unlock(&site->lock);
    /* A report is one file, with its styles in it. */
    if (g_str_has_suffix(request->path, ".html"))
        web_allow_inline_styles(request);
    if (body)
        web_answer(request, name, body);
    else
        web_refuse_as_missing(request);
}
