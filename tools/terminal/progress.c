#include "tools/terminal/progress.h"

#include "tools/terminal/terminal.h"

#include <glib.h>
#include <inttypes.h>

enum { FIRST_DELAY = 300000, REDRAW_DELAY = 100000, BAR_CELLS = 24 };

static char *time_left(double seconds) {
    if (seconds < 100)
        return g_strdup_printf("%.0f s", seconds + 0.5);
    if (seconds < 6000)
        return g_strdup_printf("%.0f min", seconds / 60);
    return g_strdup_printf("%.1f h", seconds / 3600);
}

static void draw(const Progress *bar, uint64_t done, uint64_t total) {
    double share = done < total ? (double)done / (double)total : 1;
    GString *line = g_string_new("[");
    for (int cell = 0; cell < BAR_CELLS; cell++)
        g_string_append_c(line, cell < (int)(share * BAR_CELLS) ? '#' : '-');
    g_string_append_printf(line, "] %3d%%  %" PRIu64 "/%" PRIu64 " %s", (int)(share * 100), done,
                           total, bar->label);
    if (done > 0 && done < total) {
        char *left = time_left((double)(bar->drawn - bar->started) / 1e6 * (1 - share) / share);
        g_string_append_printf(line, ", %s left", left);
        g_free(left);
    }
    /* A line that wrapped could not be drawn over. */
    fprintf(stderr, "\r%.*s\033[K", (int)terminal_columns(stderr) - 1, line->str);
    g_string_free(line, TRUE);
}

void progress_show(void *progress, uint64_t done, uint64_t total) {
    Progress *bar = progress;
    int64_t now = g_get_monotonic_time();
    if (!bar->started || done < bar->done)
        bar->started = now;
    bar->done = done;
    if (now - bar->started < FIRST_DELAY || now - bar->drawn < REDRAW_DELAY)
        return;
    bar->drawn = now;
    bar->visible = terminal_is_live(stderr);
    if (bar->visible)
        draw(bar, done, total);
}

void progress_finish(Progress *bar) {
    if (bar->visible)
        fputs("\r\033[K", stderr);
    *bar = (Progress){.label = bar->label};
}
