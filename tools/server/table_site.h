/* What a seat's link leads to. `/TOKEN` is the table's page, and below it are the page's files,
 * `socket`, and the pictures `small/NAME` and `large/NAME`. */
#ifndef TOOLS_SERVER_TABLE_SITE_H
#define TOOLS_SERVER_TABLE_SITE_H

#include "tools/server/table_thread.h"
#include "tools/server/web_server.h"

typedef struct TableSite TableSite;

/* There is a token for each screen. They and the keeper, which may be NULL, must outlast the site.
 */
TableSite *table_site_new(WebServer *server, Texts tokens, RecordKeeper *keeper);
/* The server must have stopped, and not yet be freed. */
void table_site_free(TableSite *site);

TableThread *table_site_thread(const TableSite *site);

/* False, and no answer, if the request is below none of the links. */
bool table_site_answer(TableSite *site, const WebRequest *request);

#endif
