#include "render/document/charts.h"

#include "core/stats/format.h"

#include <inttypes.h>

enum {
    ROW_HEIGHT = 30,
    HISTOGRAM_HEIGHT = 140,
    HISTOGRAM_TOP = 18,
    LABEL_HEIGHT = 20,
    MOST_TICKS = 4,
    MOST_BAR_LABELS = 8,
};

/* The least of 1, 2, 5, 10, 20… (and 0.5, 0.2…) that is at least this. */
static double round_step(double least) {
    double scale = pow(10, floor(log10(least)));
    return scale * (least <= scale ? 1 : least <= 2 * scale ? 2 : least <= 5 * scale ? 5 : 10);
}

static void widen(ChartAxis *axis, double value) {
    if (isfinite(value)) {
        axis->low = fmin(axis->low, value);
        axis->high = fmax(axis->high, value);
    }
}

ChartAxis chart_axis(const Block *block) {
    const Chart *chart = &block->chart;
    ChartAxis axis = {.low = INFINITY, .high = -INFINITY};
    widen(&axis, chart->kind == CHART_BARS ? 0 : NAN);
    widen(&axis, chart->mark_name ? chart->mark : NAN);
    VECTOR_EACH (row, block->rows) {
        const Cell *cell = &row->cells.items[chart->column];
        widen(&axis, cell->estimate.value);
        widen(&axis, cell->estimate.low);
        widen(&axis, cell->estimate.high);
        axis.percent = cell->kind == CELL_PERCENT || cell->kind == CELL_POINTS;
    }
    if (!(axis.high - axis.low > 1e-9 * (1 + fabs(axis.low)))) {
        widen(&axis, 0);
        widen(&axis, 1);
    }
    axis.step = round_step((axis.high - axis.low) / MOST_TICKS);
    axis.low = floor(axis.low / axis.step + 1e-9) * axis.step;
    axis.high = ceil(axis.high / axis.step - 1e-9) * axis.step;
    return axis;
}

static double across(const ChartAxis *axis, double value) {
    return 100 * (value - axis->low) / (axis->high - axis->low);
}

static long tick_count(const ChartAxis *axis) {
    return lround((axis->high - axis->low) / axis->step) + 1;
}

static double tick_value(const ChartAxis *axis, long tick) {
    return (round(axis->low / axis->step) + (double)tick) * axis->step + 0.0;
}

void chart_scale(Buffer *out, const ChartAxis *axis) {
    buffer_add(out, "<svg width=\"100%\" height=\"14\" aria-hidden=\"true\">");
    for (long tick = 0; tick < tick_count(axis); tick++) {
        double value = tick_value(axis, tick);
        buffer_printf(out, "<text x=\"%.2f%%\" y=\"11\">%g%s</text>", across(axis, value),
                      axis->percent ? value * 100 : value, axis->percent ? "%" : "");
    }
    buffer_add(out, "</svg>");
}

static void upright(Buffer *out, const char *class, double x, int top, int bottom) {
    buffer_printf(out, "<line class=\"%s\" x1=\"%.2f%%\" x2=\"%.2f%%\" y1=\"%d\" y2=\"%d\"/>",
                  class, x, x, top, bottom);
}

static void draw_estimate(Buffer *out, const Chart *chart, const ChartAxis *axis,
                          Estimate estimate) {
    const int middle = ROW_HEIGHT / 2;
    double x = across(axis, estimate.value);
    if (chart->kind == CHART_BARS)
        buffer_printf(out,
                      "<rect class=\"bar\" x=\"%.2f%%\" width=\"%.2f%%\" y=\"%d\" height=\"16\" "
                      "rx=\"2\"/>",
                      fmin(x, across(axis, 0)), fabs(x - across(axis, 0)), middle - 8);
    if (isfinite(estimate.low) && estimate.low < estimate.high) {
        double low = across(axis, estimate.low), high = across(axis, estimate.high);
        buffer_printf(out, "<line class=\"span\" x1=\"%.2f%%\" x2=\"%.2f%%\" y1=\"%d\" y2=\"%d\"/>",
                      low, high, middle, middle);
        upright(out, "span", low, middle - 4, middle + 4);
        upright(out, "span", high, middle - 4, middle + 4);
    }
    if (chart->kind == CHART_DOTS)
        buffer_printf(out, "<circle class=\"dot\" cx=\"%.2f%%\" cy=\"%d\" r=\"4.5\"/>", x, middle);
}

/* The table's cells say the same, so screen readers skip these. */
void chart_row(Buffer *out, const Chart *chart, const ChartAxis *axis, const Cell *cell) {
    buffer_printf(out, "<svg width=\"100%%\" height=\"%d\" aria-hidden=\"true\">", ROW_HEIGHT);
    for (long tick = 0; tick < tick_count(axis); tick++)
        upright(out, "grid", across(axis, tick_value(axis, tick)), 0, ROW_HEIGHT);
    if (estimate_known(cell->estimate))
        draw_estimate(out, chart, axis, cell->estimate);
    if (chart->mark_name)
        upright(out, "mark", across(axis, chart->mark), 0, ROW_HEIGHT);
    buffer_add(out, "</svg>");
}

static void draw_share_lines(Buffer *out, double top, double step) {
    for (long tick = 1; (double)tick * step <= top * 1.0001; tick++) {
        double share = (double)tick * step;
        double y = HISTOGRAM_TOP + HISTOGRAM_HEIGHT * (1 - share / top);
        buffer_printf(out,
                      "<line class=\"grid\" x1=\"0\" x2=\"100%%\" y1=\"%.1f\" y2=\"%.1f\"/>"
                      "<text class=\"side\" x=\"-6\" y=\"%.1f\">%g%%</text>",
                      y, y, y + 4, share * 100);
    }
}

void chart_histogram(Buffer *out, const Bars *bars, const char *name) {
    const int base = HISTOGRAM_TOP + HISTOGRAM_HEIGHT;
    double peak = (double)tallest_bar(bars) / (double)bars->total, step = round_step(peak / 4);
    double top = ceil(peak / step) * step, width = 100.0 / (double)bars->count;
    int64_t label_step =
        bars->width * (int64_t)fmax(1, round_step((double)bars->count / MOST_BAR_LABELS));
    buffer_printf(out,
                  "<svg class=\"histogram\" width=\"100%%\" height=\"%d\" role=\"img\" "
                  "aria-label=\"%s\">",
                  base + LABEL_HEIGHT, name);
    draw_share_lines(out, top, step);
    for (size_t bar = 0; bar < bars->count; bar++) {
        double share = (double)bars->heights[bar] / (double)bars->total;
        double height = HISTOGRAM_HEIGHT * share / top, left = (double)bar * width;
        int64_t from = bars->start + (int64_t)bar * bars->width;
        buffer_printf(out,
                      "<rect class=\"bar\" x=\"%.2f%%\" width=\"%.2f%%\" y=\"%.1f\" "
                      "height=\"%.1f\" rx=\"1.5\"><title>%s: %s</title></rect>",
                      left + width * 0.07, width * 0.86, base - height, height,
                      bar_name(out->arena, bars, bar), format_figure(out->arena, share, true));
        /* A bar of one value is labelled at its middle, a bar of several where it starts. */
        if ((from % label_step + label_step) % label_step < bars->width)
            buffer_printf(out, "<text x=\"%.2f%%\" y=\"%d\">%" PRId64 "</text>",
                          left + (bars->width == bars->grain ? width / 2 : 0), base + 16, from);
    }
    buffer_printf(out, "<line class=\"base\" x1=\"0\" x2=\"100%%\" y1=\"%d\" y2=\"%d\"/></svg>",
                  base, base);
}
