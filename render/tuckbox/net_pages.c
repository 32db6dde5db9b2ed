#include "render/tuckbox/net_pages.h"

#include "render/base/codes.h"
#include "render/sheet/registration.h"

#include <math.h>

/* How far the lines that show a fold run out past the net, at least. */
#define LEAST_FOLD_MARK 3.0
/* White beyond the ends of a Silhouette's marks. */
#define ARM_CLEARANCE 2.0

/* `spare` is from the paper's edges to the bleed, across and down. */
static bool has_room(Size spare, const SheetSettings *settings) {
    double least = fmin(spare.width, spare.height), most = fmax(spare.width, spare.height);
    if (settings->marks == MARKS_SILHOUETTE &&
        (least < REGISTRATION_INSET || most < REGISTRATION_INSET + settings->arm + ARM_CLEARANCE))
        return false;
    return least >= settings->margin;
}

static bool lay_on_sheet(Box bounds, double bleed, const SheetSettings *settings,
                         Imposition *sheet) {
    double reach = marks_are_for_hand(settings->marks) ? fmax(bleed, LEAST_FOLD_MARK) : bleed;
    Size paper = paper_upright(settings->paper);
    for (int turned = 0; turned < 2; turned++) {
        Size cell =
            turned ? (Size){bounds.height, bounds.width} : (Size){bounds.width, bounds.height};
        Point corner = {(paper.width - cell.width) / 2, (paper.height - cell.height) / 2};
        Size spare = {corner.x - reach, corner.y - reach};
        if (!has_room(spare, settings))
            continue;
        *sheet = (Imposition){.settings = *settings,
                              .columns = 1,
                              .rows = 1,
                              .turned = turned,
                              .cell = cell,
                              .outer_bleed = {reach, reach},
                              .left = corner.x,
                              .top = corner.y,
                              .ruler = spare.height >= RULER_MARGIN  ? RULER_BELOW
                                       : spare.width >= RULER_MARGIN ? RULER_BESIDE
                                                                     : RULER_NOWHERE};
        sheet->settings.paper = paper;
        sheet->settings.backs = BACKS_NONE;
        return true;
    }
    return false;
}

static bool lay_net(const PrintRun *run, const Tuckbox *box, NetKind kind,
                    const SheetSettings *settings, NetPage *page) {
    *page = (NetPage){.box = box, .net = net_of(run->loader->arena, box->size, kind)};
    return lay_on_sheet(page->net.bounds, renderer_bleed(run->parts.items[box->part].renderer),
                        settings, &page->sheet);
}

/* Gives how many of the two pages it takes, or 0 if it does not fit. */
static size_t lay_box(const PrintRun *run, const Tuckbox *box, const SheetSettings *settings,
                      NetPage pages[2]) {
    if (lay_net(run, box, NET_WHOLE, settings, pages))
        return 1;
    return lay_net(run, box, NET_FRONT_HALF, settings, pages) &&
                   lay_net(run, box, NET_BACK_HALF, settings, pages + 1)
               ? 2
               : 0;
}

typedef struct BoxJob {
    const PrintRun *run;
    const Tuckboxes *boxes;
} BoxJob;

/* A box that does not fit counts for more than all that do. */
static size_t pages_taken(const BoxJob *job, const SheetSettings *settings) {
    size_t all = 0;
    VECTOR_EACH (box, *job->boxes) {
        size_t pages = lay_box(job->run, box, settings, (NetPage[2]){{0}});
        all += pages ? pages : 3 * job->boxes->count;
    }
    return all;
}

static bool take_fewer_pages(const void *job, const SheetSettings *one,
                             const SheetSettings *other) {
    return pages_taken(job, one) < pages_taken(job, other);
}

/* The smallest that takes the box, or NULL. */
static const NamedSize *paper_for(const PrintRun *run, const Tuckbox *box, SheetSettings settings) {
    const NamedSize *best = NULL;
    for (const NamedSize *paper = paper_sizes; paper->name; paper++) {
        settings.paper = paper->size;
        if (lay_box(run, box, &settings, (NetPage[2]){{0}}) &&
            (!best ||
             paper->size.width * paper->size.height < best->size.width * best->size.height))
            best = paper;
    }
    return best;
}

static void refuse_box(const PrintRun *run, const Tuckbox *box, const SheetSettings *settings) {
    Arena *arena = run->loader->arena;
    Box half = net_of(arena, box->size, NET_FRONT_HALF).bounds;
    const NamedSize *paper = paper_for(run, box, *settings);
    Diagnostic *report =
        diag_report(run->loader->diagnostics, &code_card_too_large,
                    renderer_deck(run->parts.items[box->part].renderer)->span,
                    "the tuck box for `%s` does not fit paper of %g by %g mm, even in two pieces",
                    box->name, settings->paper.width, settings->paper.height);
    diag_note(report, (Span){0},
              "for %zu card%s it is %.1f by %.1f by %.1f mm, and its larger piece %.0f by %.0f",
              box->cards, box->cards == 1 ? "" : "s", box->size.width, box->size.height,
              box->size.depth, ceil(half.width), ceil(half.height));
    const char *fewer = run->parts.count > 1 ? "choose other cards with `--part` or `--only`"
                                             : "share the cards among several boxes with `--only`";
    diag_help(report, "give %s%s, or %s",
              paper ? arena_printf(arena, "`--paper %s`", paper->name) : "a larger `--paper`",
              settings->margin > PRINTER_MARGIN ? " or a smaller `--margin`" : "", fewer);
}

NetPages net_pages_plan(const PrintRun *run, const Tuckboxes *boxes,
                        const SheetSettings *settings) {
    SheetSettings common = *settings;
    if (common.marks == MARKS_SILHOUETTE && common.arm == 0)
        common.arm = registration_arm(common, take_fewer_pages, &(BoxJob){run, boxes});
    NetPages all = {0};
    bool fit = true;
    VECTOR_EACH (box, *boxes) {
        NetPage pages[2];
        size_t count = lay_box(run, box, &common, pages);
        for (size_t i = 0; i < count; i++)
            VECTOR_PUSH(run->loader->arena, all, pages[i]);
        if (count == 0)
            refuse_box(run, box, &common);
        fit &= count > 0;
    }
    return fit ? all : (NetPages){0};
}

void net_page_enter(cairo_t *cairo, const NetPage *page) {
    Size paper = page->sheet.settings.paper;
    Box bounds = page->net.bounds;
    place_enter(cairo, (Place){paper.width / 2, paper.height / 2, page->sheet.turned},
                (Size){bounds.width, bounds.height});
    cairo_translate(cairo, -bounds.x, -bounds.y);
}
