/* The table on the page of `watch`, at `/play`: one person against `greedy`. It is made when it is
 * first asked for, and afresh after each good save. */
#ifndef TOOLS_WATCH_PLAY_TAB_H
#define TOOLS_WATCH_PLAY_TAB_H

#include "schema/project.h"
#include "tools/cli/command.h"
#include "tools/watch/page.h"

typedef struct PlayTab PlayTab;

PlayTab *play_tab_new(const Arguments *arguments, const char *path, WebServer *server, Page *page);
/* The server must have stopped. */
void play_tab_free(PlayTab *tab);

/* The files that this loader has read were checked. `project` is NULL if they have errors. */
void play_tab_follow(PlayTab *tab, const Loader *loader, const Project *project);

/* False, and no answer, if the request is not for the table. */
bool play_tab_answer(PlayTab *tab, const WebRequest *request);

#endif
