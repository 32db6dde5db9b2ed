#include "tools/watch/page.h"

#include "core/os/threads/threads.h"
#include "render/report/json.h"
#include "tools/cli/resource.h"
#include "tools/terminal/diagnostic_text.h"

#include <stdlib.h>
#include <string.h>

struct Page {
    Site *site;
    Mutex lock;
    json_t *state;
    const char *steps[PAGE_WORK_COUNT];
    GHashTable *pictures, *reports; /* the files that the state names */
};

Page *page_new(Site *site, const char *path) {
    Page *page = g_new(Page, 1);
    *page = (Page){.site = site,
                   .state = json_pack("{so so s[] sb sb sb}", "title", json_of_text(path), "path",
                                      json_of_text(path), "findings", "complete", true,
                                      "cards_stale", false, "report_stale", false),
                   .pictures = site_files_new(),
                   .reports = site_files_new()};
    mutex_init(&page->lock);
    return page;
}

void page_free(Page *page) {
    json_decref(page->state);
    g_hash_table_unref(page->pictures);
    g_hash_table_unref(page->reports);
    mutex_finish(&page->lock);
    g_free(page);
}

static void share_file(gpointer name, gpointer bytes, gpointer files) {
    g_hash_table_insert(files, g_strdup(name), g_bytes_ref(bytes));
}

static void publish_and_unlock(Page *page) {
    GHashTable *files = site_files_new();
    g_hash_table_foreach(page->pictures, share_file, files);
    g_hash_table_foreach(page->reports, share_file, files);
    Arena *arena = arena_new();
    Texts fixed = resource_list(arena, "/watch/");
    VECTOR_EACH (name, fixed) {
        Bytes bytes = resource_bytes(arena_printf(arena, "/watch/%s", *name));
        g_hash_table_insert(files, g_strdup(*name), g_bytes_new_static(bytes.data, bytes.size));
    }
    arena_free(arena);
    const char *step = page->steps[page->steps[WORK_ON_CARDS] ? WORK_ON_CARDS : WORK_ON_CHECKS];
    json_object_set_new(page->state, "step", step ? json_string(step) : json_null());
    json_object_set_new(page->state, "version", json_integer(g_get_monotonic_time()));
    char *state = json_dumps(page->state, JSON_COMPACT);
    g_hash_table_insert(files, g_strdup("state.json"),
                        g_bytes_new_with_free_func(state, strlen(state), free, state));
    site_publish(page->site, files);
    mutex_unlock(&page->lock);
}

void page_set_step(Page *page, PageWork work, const char *step) {
    mutex_lock(&page->lock);
    page->steps[work] = step;
    publish_and_unlock(page);
}

void page_set_diagnostics(Page *page, const Results *results) {
    json_t *listings = json_array();
    VECTOR_EACH (listed, results->listings)
        json_array_append_new(
            listings,
            json_pack("{ss so}", "severity", severity_name(listed->diagnostic->severity), "text",
                      json_of_text(diagnostic_text(results->arena, listed->diagnostic))));
    mutex_lock(&page->lock);
    json_object_set_new(page->state, "findings", listings);
    json_object_set_new(page->state, "complete", json_boolean(results_are_complete(results)));
    publish_and_unlock(page);
}

void page_set_cards(Page *page, const char *title, json_t *cards, GHashTable *files) {
    mutex_lock(&page->lock);
    json_object_set_new(page->state, "cards_stale", json_boolean(!cards));
    if (cards) {
        json_object_set_new(page->state, "title", json_of_text(title));
        json_object_set_new(page->state, "cards", cards);
        g_hash_table_remove_all(page->pictures);
        g_hash_table_foreach(files, share_file, page->pictures);
    }
    publish_and_unlock(page);
}

void page_set_report(Page *page, const char *html) {
    mutex_lock(&page->lock);
    json_object_set_new(page->state, "report_stale", json_boolean(!html));
    if (html) {
        GBytes *file = g_bytes_new(html, strlen(html));
        char *name = site_name_for(file, ".html");
        json_object_set_new(page->state, "report", json_string(name));
        g_hash_table_remove_all(page->reports);
        g_hash_table_insert(page->reports, name, file);
    }
    publish_and_unlock(page);
}

void page_set_play(Page *page, const char *state) {
    mutex_lock(&page->lock);
    json_object_set_new(page->state, "play", state ? json_string(state) : json_null());
    publish_and_unlock(page);
}
