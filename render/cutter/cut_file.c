#include "render/cutter/cut_file.h"

#include "core/os/overwrite.h"
#include "schema/files/path.h"

#include <glib.h>
#include <math.h>

/* Cairo keeps a path in 256ths of its device's unit, which is therefore a small one. */
#define UNITS_A_MM 1000.0
#define TOLERANCE 0.005 /* mm by which a curve may stray from the true one */
enum { MOST_HALVINGS = 8 };

/* By these a later run knows the file for one that it may replace. */
static const char svg_start[] = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                "<!-- Deckwright cut file, version 1 -->\n";
static const char dxf_start[] = "999\nDeckwright cut file, version 1\n";

static const struct {
    const char *layer, *svg_colour;
    int dxf_colour;
} kinds[CUT_KINDS] = {[CUT_THROUGH] = {"cut", "#ff0000", 1}, [CUT_SCORE] = {"score", "#0000ff", 5}};

/* A line or a curve, from where the last one ended. */
typedef struct CutSegment {
    bool curved;
    Point controls[2], end;
} CutSegment;

/* What the blade does without being lifted. */
typedef struct CutContour {
    CutKind kind;
    Point start;
    VECTOR(CutSegment) segments;
    bool closed;
} CutContour;

struct CutFile {
    Arena *arena;
    Size page;
    cairo_t *cairo;
    VECTOR(CutContour) contours;
};

static bool is_dxf(const char *path) {
    return path_has_extension(path, ".dxf");
}

bool cut_file_has_format(const char *path) {
    return is_dxf(path) || path_has_extension(path, ".svg");
}

bool cut_file_may_write(const char *path, Diagnostics *diagnostics) {
    return overwrite_is_of_own_file(path, is_dxf(path) ? dxf_start : svg_start, "cut file",
                                    diagnostics);
}

CutFile *cut_file_new(Size page) {
    Arena *arena = arena_new();
    CutFile *file = ARENA_NEW(arena, CutFile);
    cairo_surface_t *nowhere = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
    *file = (CutFile){.arena = arena, .page = page, .cairo = cairo_create(nowhere)};
    cairo_surface_destroy(nowhere);
    cairo_scale(file->cairo, UNITS_A_MM, UNITS_A_MM);
    cairo_set_tolerance(file->cairo, TOLERANCE * UNITS_A_MM);
    return file;
}

void cut_file_free(CutFile *file) {
    cairo_destroy(file->cairo);
    arena_free(file->arena);
}

cairo_t *cut_file_cairo(CutFile *file) {
    return file->cairo;
}

static Point in_millimetres(cairo_path_data_t data) {
    return (Point){data.point.x / UNITS_A_MM, data.point.y / UNITS_A_MM};
}

static double distance_between(Point a, Point b) {
    return hypot(a.x - b.x, a.y - b.y);
}

static void end_contour(CutFile *file, CutContour *contour) {
    if (contour->segments.count > 0)
        VECTOR_PUSH(file->arena, file->contours, *contour);
    *contour = (CutContour){.kind = contour->kind};
}

void cut_file_take(CutFile *file, CutKind kind) {
    cairo_save(file->cairo);
    cairo_identity_matrix(file->cairo);
    cairo_path_t *path = cairo_copy_path(file->cairo);
    cairo_restore(file->cairo);
    cairo_new_path(file->cairo);
    CutContour contour = {.kind = kind};
    Point at = {0};
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        const cairo_path_data_t *step = &path->data[i];
        cairo_path_data_type_t type = step->header.type;
        if (type == CAIRO_PATH_CLOSE_PATH) {
            contour.closed = true;
            end_contour(file, &contour);
            continue;
        }
        Point end = in_millimetres(step[step->header.length - 1]);
        if (type == CAIRO_PATH_MOVE_TO) {
            end_contour(file, &contour);
            contour.start = end;
        } else if (type == CAIRO_PATH_CURVE_TO) {
            CutSegment curve = {true, {in_millimetres(step[1]), in_millimetres(step[2])}, end};
            VECTOR_PUSH(file->arena, contour.segments, curve);
        } else if (distance_between(at, end) > LEAST_LENGTH) {
            VECTOR_PUSH(file->arena, contour.segments, (CutSegment){.end = end});
        }
        at = end;
    }
    end_contour(file, &contour);
    cairo_path_destroy(path);
}

static void write_svg_path(FILE *out, const CutContour *contour) {
    fprintf(out, "<path d=\"M %.3f %.3f", contour->start.x, contour->start.y);
    VECTOR_EACH (segment, contour->segments) {
        fputs(segment->curved ? " C" : " L", out);
        for (int i = 0; i < 2 && segment->curved; i++)
            fprintf(out, " %.3f %.3f", segment->controls[i].x, segment->controls[i].y);
        fprintf(out, " %.3f %.3f", segment->end.x, segment->end.y);
    }
    fprintf(out, "%s\" class=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"0.1\"/>\n",
            contour->closed ? " Z" : "", kinds[contour->kind].layer,
            kinds[contour->kind].svg_colour);
}

static void write_svg(FILE *out, const CutFile *file) {
    Size page = file->page;
    fprintf(out,
            "%s<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%gmm\" height=\"%gmm\" "
            "viewBox=\"0 0 %g %g\">\n",
            svg_start, page.width, page.height, page.width, page.height);
    VECTOR_EACH (contour, file->contours)
        write_svg_path(out, contour);
    fputs("</svg>\n", out);
}

typedef struct DxfPolyline {
    FILE *out;
    const char *layer;
    double page_height; /* a DXF counts upwards from the foot of the page */
} DxfPolyline;

/* The way on to the next vertex is an arc that stands out by `bulge` times half its chord. */
static void write_vertex(const DxfPolyline *line, Point at, double bulge) {
    fprintf(line->out, "0\nVERTEX\n8\n%s\n10\n%.3f\n20\n%.3f\n30\n0\n", line->layer, at.x,
            line->page_height - at.y);
    if (bulge != 0)
        fprintf(line->out, "42\n%.6f\n", bulge);
}

static Point along_curve(Point from, const CutSegment *curve, double share) {
    double rest = 1 - share;
    const double weights[] = {rest * rest * rest, 3 * rest * rest * share, 3 * rest * share * share,
                              share * share * share};
    const Point points[] = {from, curve->controls[0], curve->controls[1], curve->end};
    Point sum = {0};
    for (size_t i = 0; i < COUNT_OF(points); i++)
        sum = (Point){sum.x + weights[i] * points[i].x, sum.y + weights[i] * points[i].y};
    return sum;
}

/* That of the arc from `from` to `to` through `by`. */
static double bulge_through(Point from, Point by, Point to) {
    Point in = {by.x - from.x, by.y - from.y}, on = {to.x - by.x, to.y - by.y};
    return tan(atan2(in.y * on.x - in.x * on.y, in.x * on.x + in.y * on.y) / 2);
}

/* The DXF that every cutter reads has no curves but arcs. A stretch of a curve is halved until the
 * arcs through three of its points are one. */
static void write_arcs(const DxfPolyline *line, Point from, const CutSegment *curve, double first,
                       double last, int halvings) {
    Point start = along_curve(from, curve, first), end = along_curve(from, curve, last);
    double half_chord = distance_between(start, end) / 2, bulges[3];
    for (int i = 0; i < 3; i++)
        bulges[i] = bulge_through(
            start, along_curve(from, curve, first + (last - first) * (i + 1) / 4), end);
    double stray = half_chord * fmax(fabs(bulges[0] - bulges[1]), fabs(bulges[2] - bulges[1]));
    bool is_arc = stray <= 2 * TOLERANCE && fabs(bulges[1]) <= 1;
    if (is_arc || halvings == MOST_HALVINGS) {
        write_vertex(line, start, is_arc ? bulges[1] : 0);
        return;
    }
    write_arcs(line, from, curve, first, (first + last) / 2, halvings + 1);
    write_arcs(line, from, curve, (first + last) / 2, last, halvings + 1);
}

static void write_polyline(FILE *out, const CutContour *contour, Size page) {
    DxfPolyline line = {out, kinds[contour->kind].layer, page.height};
    fprintf(out, "0\nPOLYLINE\n8\n%s\n62\n%d\n66\n1\n10\n0\n20\n0\n30\n0\n70\n%d\n", line.layer,
            kinds[contour->kind].dxf_colour, contour->closed);
    Point at = contour->start;
    VECTOR_EACH (segment, contour->segments) {
        if (segment->curved)
            write_arcs(&line, at, segment, 0, 1, 0);
        else
            write_vertex(&line, at, 0);
        at = segment->end;
    }
    if (!contour->closed || distance_between(at, contour->start) > 2 * LEAST_LENGTH)
        write_vertex(&line, at, 0);
    fprintf(out, "0\nSEQEND\n8\n%s\n", line.layer);
}

/* Release 12 of the format, with the later `$INSUNITS` to say that the unit is a millimetre. */
static void write_dxf(FILE *out, const CutFile *file) {
    fprintf(out,
            "%s0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n9\n$INSUNITS\n70\n4\n"
            "9\n$LIMMIN\n10\n0\n20\n0\n9\n$LIMMAX\n10\n%g\n20\n%g\n0\nENDSEC\n"
            "0\nSECTION\n2\nENTITIES\n",
            dxf_start, file->page.width, file->page.height);
    VECTOR_EACH (contour, file->contours)
        write_polyline(out, contour, file->page);
    fputs("0\nENDSEC\n0\nEOF\n", out);
}

void cut_file_add(const CutFile *file, Output *output, const char *path) {
    FILE *out = output_open(output, path);
    if (out)
        (is_dxf(path) ? write_dxf : write_svg)(out, file);
    output_close(output, out);
}
