#include "render/rulebook/pages.h"

#include "render/export/pdf.h"
#include "render/rulebook/codes.h"
#include "render/rulebook/design.h"
#include "render/sheet/imposition.h"

#define POINTS(millimetres) ((millimetres) / MM_PER_POINT)

enum { FAN_CARDS = 4, CARD_MARGIN_MM = 4 };

/* Type on a card is the largest of these that takes no more cards than the smallest does. */
static const double card_type_sizes[] = {7, 7.5, 8, 8.5, 9};

/* A flow, and where its pages start; the last start is the flow's end. */
typedef struct Pages {
    TextFlow flow;
    Size area;
    double foot_size, foot_gap; /* of the running title, and above it */
    VECTOR(size_t) starts;
} Pages;

static Pages paginate(const Rulebook *book, Fonts *fonts, const Design *design, Size area) {
    Pages pages = {
        .flow = {.arena = book->arena, .context = fonts_context(fonts), .width = area.width},
        .area = area,
        .foot_size = design->size * 0.75};
    design_set(&pages.flow, book, design);
    for (size_t strip = 0; strip < pages.flow.strips.count;
         strip = text_flow_break(&pages.flow, strip, area.height))
        VECTOR_PUSH(book->arena, pages.starts, strip);
    VECTOR_PUSH(book->arena, pages.starts, pages.flow.strips.count);
    return pages;
}

static size_t page_count(const Pages *pages) {
    return pages->starts.count - 1;
}

/* Draws from the origin, with `3 / 4` and the running title below when there are several pages. */
static void draw_page(const Pages *pages, size_t page, const char *title, cairo_t *cairo) {
    text_flow_draw(&pages->flow, pages->starts.items[page], pages->starts.items[page + 1], cairo);
    if (page_count(pages) == 1)
        return;
    FontStyle type = {DEFAULT_FAMILIES, pages->foot_size, INK_SOFT};
    TextFlow foot = {.arena = pages->flow.arena, .context = pages->flow.context};
    const char *number = arena_printf(foot.arena, "%zu / %zu", page + 1, page_count(pages));
    double left = pages->area.width - text_flow_measure(&foot, number, type);
    Column columns[] = {{{.text = title}, type, 0, left - type.size},
                        {{.text = number}, type, left, left}};
    text_flow_add(&foot, columns, COUNT_OF(columns), 0, type.size);
    cairo_translate(cairo, 0, pages->area.height + pages->foot_gap);
    text_flow_draw(&foot, 0, 1, cairo);
    text_flow_finish(&foot);
}

/* A plain card is shown with the corners that a shop would give it. */
static void outline_card(cairo_t *cairo, Outline outline) {
    const double radius = 3;
    Size card = outline.size;
    if (!outline_is_plain(outline)) {
        outline_trace(cairo, outline, 0);
        return;
    }
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, card.width - radius, radius, radius, -G_PI_2, 0);
    cairo_arc(cairo, card.width - radius, card.height - radius, radius, 0, G_PI_2);
    cairo_arc(cairo, radius, card.height - radius, radius, G_PI_2, G_PI);
    cairo_arc(cairo, radius, radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cairo);
}

typedef struct FanCard {
    Renderer *renderer;
    const Card *card;
} FanCard;

/* The decks take turns at the places, and each spreads its own over all its cards. */
static size_t choose_fan(const PrintRun *decks, FanCard fan[FAN_CARDS]) {
    size_t places[FAN_CARDS] = {0}, shown = MIN(decks->parts.count, FAN_CARDS), left = FAN_CARDS;
    for (size_t turn = 0; turn < FAN_CARDS * shown && left > 0; turn++)
        if (places[turn % shown] < decks->parts.items[turn % shown].list.count) {
            places[turn % shown]++;
            left--;
        }
    size_t count = 0;
    for (size_t deck = 0; deck < shown; deck++) {
        const PrintedPart *printed = &decks->parts.items[deck];
        for (size_t i = 0; i < places[deck]; i++) {
            size_t item = i == 0 ? 0 : i * (printed->list.count - 1) / (places[deck] - 1);
            fan[count++] = (FanCard){printed->renderer, printed->list.items[item].card};
        }
    }
    return count;
}

/* Cards from all through the decks, held as in a hand, in the ornament's room from the origin. */
static void draw_fan(cairo_t *cairo, const PrintRun *decks, const Design *design, Arena *arena) {
    FanCard fan[FAN_CARDS];
    size_t count = choose_fan(decks, fan);
    for (size_t i = 0; i < count; i++) {
        Size card = renderer_card_size(fan[i].renderer);
        double scale = MIN(design->ornament_height * 0.8 / card.height,
                           design->ornament_width * 0.42 / card.width);
        const Face *face = renderer_face(fan[i].renderer, fan[i].card, SIDE_FRONT, arena);
        if (!face)
            return;
        double place = (double)i - (double)(count - 1) / 2;
        cairo_save(cairo);
        cairo_translate(cairo, design->ornament_width * (0.54 + place * 0.14),
                        design->ornament_height * (0.38 + place * place * 0.025));
        cairo_rotate(cairo, place * 0.17);
        cairo_scale(cairo, scale, scale);
        cairo_translate(cairo, -card.width / 2, -card.height / 2);
        outline_card(cairo, face->outline);
        text_flow_set_ink(cairo, INK_SOFT);
        cairo_set_line_width(cairo, 0.6 / scale);
        cairo_stroke_preserve(cairo);
        text_flow_set_ink(cairo, 0xffffff);
        cairo_fill_preserve(cairo);
        cairo_clip(cairo);
        face_draw(face, cairo, (Size){0, 0});
        cairo_restore(cairo);
    }
}

static bool finish(Pdf *pdf, Pages *pages, Fonts *fonts, bool wanted, Diagnostics *diagnostics,
                   const char *path) {
    if (!wanted)
        pdf_discard(pdf);
    bool saved = wanted && pdf_save(pdf, path, diagnostics);
    text_flow_finish(&pages->flow);
    fonts_free(fonts);
    return saved;
}

bool rulebook_pdf(const Rulebook *book, const PrintRun *decks, Size paper, Diagnostics *diagnostics,
                  const char *path) {
    double margin = POINTS(MIN(paper.width, paper.height) * 0.095);
    Size area = {POINTS(paper.width) - 2 * margin, POINTS(paper.height) - 2.2 * margin};
    double size = CLAMP(area.width / 48, 8.5, 12);
    Design design = {.size = size,
                     .side_width = area.width > 40 * size ? area.width * 0.23 : 0,
                     .title_size = size * 2.6,
                     .ornament_width = area.width * 0.32,
                     .ornament_height = area.width * 0.21,
                     .text_font = "Noto Serif, DejaVu Serif"};
    Fonts *fonts = fonts_new(book->language);
    Pages pages = paginate(book, fonts, &design, area);
    pages.foot_gap = margin * 0.35;
    Pdf *pdf = pdf_new(paper, PDF_NO_TRIM, book->title);
    cairo_t *cairo = pdf_cairo(pdf);
    size_t errors = diagnostics->error_reports;
    for (size_t page = 0; page < page_count(&pages); page++) {
        cairo_save(cairo);
        cairo_translate(cairo, margin, margin);
        draw_page(&pages, page, book->title, cairo);
        cairo_restore(cairo);
        if (page == 0) {
            cairo_save(cairo);
            cairo_translate(cairo, margin + area.width - design.ornament_width, margin);
            draw_fan(cairo, decks, &design, book->arena);
            cairo_restore(cairo);
        }
        cairo_show_page(cairo);
    }
    VECTOR_EACH (printed, decks->parts)
        renderer_drew_well(printed->renderer);
    return finish(pdf, &pages, fonts, errors == diagnostics->error_reports, diagnostics, path);
}

static Pages paginate_cards(const Rulebook *book, Fonts *fonts, Size card) {
    Size area = {POINTS(card.width - 2 * CARD_MARGIN_MM),
                 POINTS(card.height - 2 * CARD_MARGIN_MM - 2)};
    Pages best = {0};
    for (size_t i = 0; i < COUNT_OF(card_type_sizes); i++) {
        Design design = {.size = card_type_sizes[i],
                         .title_size = card_type_sizes[i] * 1.4,
                         .text_font = DEFAULT_FAMILIES};
        Pages pages = paginate(book, fonts, &design, area);
        bool better = i == 0 || page_count(&pages) <= page_count(&best);
        text_flow_finish(better ? &best.flow : &pages.flow);
        if (better)
            best = pages;
    }
    return best;
}

/* Moves the origin to the card's corner, and draws the line to cut along. */
static void place_card(cairo_t *cairo, Place place, Size card) {
    cairo_translate(cairo, POINTS(place.x), POINTS(place.y));
    cairo_rotate(cairo, place.quarter_turns * G_PI_2);
    cairo_translate(cairo, POINTS(-card.width / 2), POINTS(-card.height / 2));
    cairo_rectangle(cairo, 0, 0, POINTS(card.width), POINTS(card.height));
    text_flow_set_ink(cairo, INK_SOFT);
    cairo_set_line_width(cairo, 0.25);
    cairo_stroke(cairo);
}

/* That of the rectangular deck with the most cards, or else a poker card's. */
static Size reference_size(const PrintRun *decks) {
    Size size = card_sizes[0].size;
    size_t most = 0;
    VECTOR_EACH (printed, decks->parts) {
        Outline outline = renderer_outline(printed->renderer);
        size_t copies = print_list_copies(&printed->list);
        if (outline.shape == CARD_RECT && copies > most) {
            size = outline.size;
            most = copies;
        }
    }
    return size;
}

bool rulebook_cards_pdf(const Rulebook *book, const PrintRun *decks, const Size *paper,
                        Diagnostics *diagnostics, const char *path) {
    Size card = reference_size(decks);
    SheetSettings settings = default_sheet_settings;
    settings.paper = paper ? *paper : card;
    settings.backs = BACKS_NONE;
    Imposition sheet = {.settings = settings, .columns = 1, .rows = 1};
    if (paper && !impose(card, 0, &settings, &sheet)) {
        diag_help(diag_report(diagnostics, &code_rulebook_unprintable, (Span){0},
                              "a card of %g × %g mm does not fit on this paper", card.width,
                              card.height),
                  "choose a larger `--paper`, or leave it out");
        return false;
    }
    Fonts *fonts = fonts_new(book->language);
    Pages pages = paginate_cards(book, fonts, card);
    Pdf *pdf = pdf_new(sheet.settings.paper, PDF_NO_TRIM, book->title);
    cairo_t *cairo = pdf_cairo(pdf);
    size_t positions = sheet.columns * sheet.rows;
    for (size_t page = 0; page < page_count(&pages); page++) {
        cairo_save(cairo);
        if (paper)
            place_card(cairo, imposition_front(&sheet, page % positions), card);
        cairo_translate(cairo, POINTS(CARD_MARGIN_MM), POINTS(CARD_MARGIN_MM));
        draw_page(&pages, page, book->title, cairo);
        cairo_restore(cairo);
        if ((page + 1) % positions == 0 || page + 1 == page_count(&pages))
            cairo_show_page(cairo);
    }
    return finish(pdf, &pages, fonts, true, diagnostics, path);
}
