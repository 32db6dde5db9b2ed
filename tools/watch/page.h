/* What the page of `watch` shows. Cards and report stay until good ones replace them, and are
 * marked stale meanwhile. The browser's side is in tools/resources/watch. */
#ifndef TOOLS_WATCH_PAGE_H
#define TOOLS_WATCH_PAGE_H

#include "render/renderer/renderer.h"
#include "tools/watch/server.h"

typedef struct Page Page;

Page *page_new(Server *server, const char *path);
void page_free(Page *page);

void page_set_diagnostics(Page *page, const Diagnostics *diagnostics);

/* With no renderer, or one that fails, the old cards stay. */
void page_set_cards(Page *page, const char *title, Renderer *renderer);

/* With NULL, the old report stays. */
void page_set_report(Page *page, const char *html);

/* Lets the browser see all that was set. `step` is what is being done now, or NULL when idle. */
void page_publish(Page *page, const char *step);

#endif
