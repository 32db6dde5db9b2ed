/* Charts as inline SVG. Across the page they are laid out in percentages, so that they fit any
 * width while their text keeps its size. Their colours come from the page's style sheet. */
#ifndef RENDER_DOCUMENT_CHARTS_H
#define RENDER_DOCUMENT_CHARTS_H

#include "render/document/document.h"

typedef struct ChartAxis {
    double low, high;
    double step; /* between ticks */
    bool percent;
} ChartAxis;

/* An axis that holds the table's charted column. */
ChartAxis chart_axis(const Block *block);

/* The ticks' labels, to stand above the rows. */
void chart_scale(Buffer *out, const ChartAxis *axis);

/* One row's bar or dot, with its interval. */
void chart_row(Buffer *out, const Chart *chart, const ChartAxis *axis, const Cell *cell);

/* `name` is what a screen reader says, escaped already. */
void chart_histogram(Buffer *out, const Bars *bars, const char *name);

#endif
