#include "render/checks/print_checks.h"

#include "render/base/codes.h"
#include "render/checks/background.h"
#include "render/checks/safe_zone.h"
#include "render/face/shadow.h"
#include "render/face/text_mark.h"

#include <math.h>

#define LEAST_DPI 300
#define LEAST_POINTS 6.0
#define LEAST_CONTRAST 2.0
#define SAFE_SLACK 0.1
#define CLOSE_SHADOW 2.0
#define SHADOW_STRENGTH 0.4

static void inspect_fit(const ElementScope *scope, const TextBlock *text) {
    bool tall = text->excess.height > 0;
    if (!tall && text->excess.width == 0)
        return;
    Diagnostic *report =
        scope_report(scope, &code_text_overflow, scope->reader.element->span, text->words,
                     "the text overflows its box: at %.3g pt it is %.1f mm too %s", text->points,
                     tall ? text->excess.height : text->excess.width, tall ? "tall" : "wide");
    diag_help(report, "%s",
              scope->composition->built_in ? "shorten it, or give the deck a layout of its own"
              : scope->reader.element->values[PROPERTY_MIN_SIZE]
                  ? "shorten it, enlarge the box, or lower `min_size`"
                  : "shorten it, enlarge the box, or let it shrink: `min_size: 7`");
}

static void inspect_safety(const ElementScope *scope, const Mark *mark) {
    const Layout *layout = scope->reader.layout;
    double nearest = text_depth(mark, outline_of(layout), layout->safe - SAFE_SLACK);
    if (nearest >= layout->safe - SAFE_SLACK)
        return;
    Diagnostic *report =
        scope_report(scope, &code_outside_safe_zone, scope_span(scope, PROPERTY_BOX), "",
                     "the text leaves the safe zone: it lies %.1f mm %s the cut", fabs(nearest),
                     nearest < 0 ? "past" : "from");
    diag_help(report, "keep it %g mm from the card's edges, as %s", layout->safe,
              layout->safe == scope->composition->composer->options.least_safe && layout->safe > 0
                  ? "the shop asks"
                  : "the deck's `safe` says");
}

/* The best that the letters or their rim can do against the background, or against each other. */
static double legibility(const Mark *mark, double opacity, Colour background) {
    Colour letters = colour_over(mark->fill.colour, opacity, background);
    double contrast = colour_contrast(letters, background);
    if (mark->stroke.colour.alpha == 0 || mark->stroke_width == 0)
        return contrast;
    Colour rim = colour_over(mark->stroke.colour, opacity, background);
    return fmax(contrast, fmax(colour_contrast(rim, background), colour_contrast(rim, letters)));
}

/* Decoding a picture is by far the slowest part of a check. A rim or a panel often makes it
 * needless: the text stands out even if the picture is all black or all white, and lies outside
 * what is between. */
static bool reads_on_any_picture(const ElementScope *scope, const Mark *mark) {
    const Face *face = scope->composition->face;
    double opacity = mark->opacity * scope->opacity;
    Colour darkest, lightest, letters = mark->fill.colour;
    if (opacity < 1 || letters.alpha < 1 || !face_has_bitmaps(face))
        return false;
    if (mark->stroke.colour.alpha == 1 && legibility(mark, 1, letters) >= LEAST_CONTRAST)
        return true;
    if (!background_under(scope, face->marks.count - 1, mark, &BLACK, &darkest) ||
        !background_under(scope, face->marks.count - 1, mark, &WHITE, &lightest))
        return false;
    double level = colour_contrast(letters, BLACK);
    return level * LEAST_CONTRAST <= colour_contrast(darkest, BLACK) ||
           level >= LEAST_CONTRAST * colour_contrast(lightest, BLACK);
}

/* A glow or a close shadow darkens the ground around the letters, by less than its own colour. */
static Colour with_own_shadow(const Face *face, Colour background) {
    const Mark *before = face->marks.count > 1 ? &face->marks.items[face->marks.count - 2] : NULL;
    const Shadow *shadow = before && before->kind == MARK_SHADOW ? before->shadow : NULL;
    return shadow && shadow->casters == 0 && before->size.width == 0 &&
                   hypot(shadow->offset.x, shadow->offset.y) + shadow->blur <= CLOSE_SHADOW
               ? colour_over(shadow->colour, SHADOW_STRENGTH, background)
               : background;
}

static void inspect_contrast(const ElementScope *scope, const Mark *mark) {
    const Face *face = scope->composition->face;
    Colour background;
    if (mark->text->runs.count == 0 || reads_on_any_picture(scope, mark) ||
        !background_under(scope, face->marks.count - 1, mark, NULL, &background))
        return;
    double opacity = mark->opacity * scope->opacity;
    double contrast = fmax(legibility(mark, opacity, background),
                           legibility(mark, opacity, with_own_shadow(face, background)));
    if (contrast >= LEAST_CONTRAST)
        return;
    const char *ratio = arena_printf(scope->reader.arena, "%.1f", floor(contrast * 10) / 10);
    diag_help(scope_report(scope, &code_faint_text, scope_span(scope, PROPERTY_FILL), ratio,
                           "the text is too faint: its contrast with what lies behind is %s to 1",
                           ratio),
              "make one of them darker or lighter, or give the text an `outline`");
}

void inspect_text(const ElementScope *scope, const Mark *mark) {
    const TextBlock *text = mark->text;
    const Element *element = scope->reader.element;
    Composition *composition = scope->composition;
    if (composition->composer->options.unchecked || composition->surveying)
        return;
    VECTOR_PUSH(scope->reader.arena, composition->texts,
                (PlacedText){*scope, composition->face->marks.count - 1});
    inspect_fit(scope, text);
    if (text->missing) {
        const char *code = arena_printf(scope->reader.arena, "U+%04X", text->missing);
        diag_help(scope_report(scope, &code_missing_glyph, element->span, code,
                               "no font has a glyph for the character %s", code),
                  "install a font that has it, or list one under `fonts`");
    }
    if (text->least_points < LEAST_POINTS)
        diag_help(scope_report(scope, &code_small_text, scope_span(scope, PROPERTY_FONT), "",
                               "the text is too small to read: %.2g pt",
                               floor(text->least_points * 10) / 10),
                  "use %g pt or more, or accept it with `allow: small-text`", LEAST_POINTS);
    VECTOR_EACH (inlay, text->inlays)
        inspect_picture(scope, inlay->picture,
                        (Size){inlay->box.width * text->scale, inlay->box.height * text->scale});
    /* Text that overflows is likely to stray too, which one cure mends. */
    if (text->excess.width == 0 && text->excess.height == 0)
        inspect_safety(scope, mark);
    if (!text_has_own_colours(text)) {
        inspect_contrast(scope, mark);
        return;
    }
    ColourParts parts = text_mark_parts(scope->reader.arena, mark);
    VECTOR_EACH (part, parts)
        if (text_ink(part->text).width > 0)
            inspect_contrast(scope, part);
}

void inspect_picture(const ElementScope *scope, const Picture *picture, Size drawn) {
    const char *path = picture_bitmap_path(picture);
    VECTOR_EACH (remark, *picture_remarks(picture))
        diag_help(scope_report(scope, remark->code, scope->reader.element->span, remark->message,
                               "%s", remark->message),
                  "%s", remark->help);
    Size pixels = picture_size(picture);
    double dpi = MM_PER_INCH * fmin(pixels.width / drawn.width, pixels.height / drawn.height);
    if (!path || !(dpi < LEAST_DPI - 1))
        return;
    diag_help(scope_report(scope, &code_low_resolution, scope->reader.element->span, path,
                           "`%s` prints at %.0f dpi, and under %d it looks blurred", path, dpi,
                           LEAST_DPI),
              "at this size it needs %.0f by %.0f pixels, and it has %.0f by %.0f",
              ceil(drawn.width / MM_PER_INCH * LEAST_DPI),
              ceil(drawn.height / MM_PER_INCH * LEAST_DPI), pixels.width, pixels.height);
}

void report_unknown_icon(const ElementScope *scope, const Code *code, const char *name) {
    Diagnostic *report = scope_report(scope, code, scope->reader.element->span, name,
                                      "there is no icon `:%s:`", name);
    enum { MOST_ICONS_COMPARED = 2000 };
    const Texts *known = &scope->reader.layout->icon_names.texts;
    Suggestion nearest = {.typed = name};
    for (size_t i = 0; report && i < MIN(known->count, MOST_ICONS_COMPARED); i++)
        suggestion_offer(&nearest, known->items[i]);
    if (nearest.best)
        diag_help(report, "did you mean `:%s:`?", nearest.best);
    else
        diag_help(report, "add it to the deck: `icons: {%s: art/%s.svg}`", name, name);
}

void advise_on_font(Diagnostic *report, const Typeface *typeface) {
    if (typeface->suggestion)
        diag_help(report, "did you mean `%s`?", typeface->suggestion);
    else
        diag_help(report, "install it, or put its file in the project and list it under `fonts`");
}
