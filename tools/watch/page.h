/* What the page of `watch` shows. Cards and report stay until good ones replace them, and are
 * marked stale meanwhile. The browser's side is in tools/resources/watch. Each call is seen there
 * at once, and any thread may make it. */
#ifndef TOOLS_WATCH_PAGE_H
#define TOOLS_WATCH_PAGE_H

#include "tools/check/results.h"
#include "tools/watch/site.h"

#include <jansson.h>

typedef struct Page Page;

Page *page_new(Site *site, const char *path);
void page_free(Page *page);

/* Two things go on at once. */
typedef enum PageWork { WORK_ON_CARDS, WORK_ON_CHECKS, PAGE_WORK_COUNT } PageWork;

/* What is being done now, or NULL when that work is done. */
void page_set_step(Page *page, PageWork work, const char *step);
void page_set_diagnostics(Page *page, const Results *results);
/* Takes `cards`, and shares the files. With NULL, the old cards stay. */
void page_set_cards(Page *page, const char *title, json_t *cards, GHashTable *files);
/* With NULL, the old report stays. */
void page_set_report(Page *page, const char *html);
/* The Play tab: `ready`; after a bad save `stale`, or `waiting` if it has no table; NULL for none.
 */
void page_set_play(Page *page, const char *state);

#endif
