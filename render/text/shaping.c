#include "render/text/shaping.h"

#include "render/base/geometry.h"

#include <math.h>

/* Pango counts in 1024ths, in an int. */
#define LONGEST_LINE 1e6

double scale_at(double points) {
    return points * MM_PER_POINT / EM;
}

int pango_units(double length) {
    return pango_units_from_double(fmin(length, LONGEST_LINE));
}

/* Chinese, Japanese and Korean share characters but draw them differently. Where the deck does not
 * say which it is, the letters around them do. */
static PangoLanguage *language_of(const ShapedText *shaping, PangoContext *context) {
    if (shaping->style->language)
        return pango_language_from_string(shaping->style->language);
    if (pango_language_matches(pango_context_get_language(context), "zh;ja;ko"))
        return pango_context_get_language(context);
    const char *guess = NULL;
    for (const char *at = shaping->text->text; *at; at = g_utf8_next_char(at)) {
        GUnicodeScript script =
            *at & 0x80 ? g_unichar_get_script(g_utf8_get_char(at)) : G_UNICODE_SCRIPT_LATIN;
        if (script == G_UNICODE_SCRIPT_HIRAGANA || script == G_UNICODE_SCRIPT_KATAKANA)
            return pango_language_from_string("ja");
        if (script == G_UNICODE_SCRIPT_HANGUL)
            return pango_language_from_string("ko");
        if (script == G_UNICODE_SCRIPT_HAN)
            guess = "zh-cn";
    }
    return pango_language_from_string(guess);
}

/* The language alone does not get Pango to the right font for Korean's Han characters, nor for
 * plain `zh`, so the font is named too, after all that the layout names. NULL if there is no need.
 */
static PangoAttribute *families_for(PangoLanguage *language, const Typeface *typeface) {
    static const struct {
        const char *languages, *region;
    } regions[] = {
        {"ja", "JP"}, {"ko", "KR"}, {"zh-hk;zh-mo", "HK"}, {"zh-tw;zh-hant", "TC"}, {"zh", "SC"}};
    for (size_t i = 0; language && i < COUNT_OF(regions); i++)
        if (pango_language_matches(language, regions[i].languages)) {
            g_autofree char *families = g_strdup_printf(
                "%s, Noto Sans CJK %s", pango_font_description_get_family(typeface->font),
                regions[i].region);
            return pango_attr_family_new(families);
        }
    return NULL;
}

/* Where attributes are being put: some bytes of the shaped words. */
typedef struct AttributeRange {
    PangoAttrList *list;
    guint start, end;
} AttributeRange;

static AttributeRange range_of(const ShapedText *shaping, PangoAttrList *list, size_t start,
                               size_t end) {
    return (AttributeRange){list, (guint)((ptrdiff_t)MAX(start, shaping->from) - shaping->shift),
                            (guint)((ptrdiff_t)MAX(end, shaping->from) - shaping->shift)};
}

static void put(AttributeRange range, PangoAttribute *attribute) {
    if (!attribute)
        return;
    attribute->start_index = range.start;
    attribute->end_index = range.end;
    pango_attr_list_insert(range.list, attribute);
}

static void put_look(AttributeRange range, const TextLook *look, const TextStyle *style,
                     PangoLanguage *language) {
    if (look->typeface != style->typeface) {
        put(range, pango_attr_font_desc_new(look->typeface->font));
        put(range, families_for(language, look->typeface));
    }
    if (look->scale != 1)
        put(range, pango_attr_size_new_absolute(pango_units(EM * look->scale)));
    if (look->bold)
        put(range, pango_attr_weight_new(look->bold == SWITCH_ON ? PANGO_WEIGHT_BOLD
                                                                 : PANGO_WEIGHT_NORMAL));
    if (look->italic)
        put(range, pango_attr_style_new(look->italic == SWITCH_ON ? PANGO_STYLE_ITALIC
                                                                  : PANGO_STYLE_NORMAL));
    /* Pango paints nothing, but ends a run where this changes, and keeps the letters joined. */
    if (look->own.is_set)
        put(range, pango_attr_foreground_new((guint16)range.start, 0, 0));
}

static void put_icon(AttributeRange range, const ShapedText *shaping, size_t icon) {
    Box box = icon_box(shaping->style->icons[icon], look_at(shaping, (int)range.start));
    PangoRectangle room = {0, pango_units(box.y), pango_units(box.width + 2 * box.x),
                           pango_units(box.height)};
    put(range, pango_attr_shape_new(&room, &room));
}

static PangoAttrList *attributes_of(const ShapedText *shaping, PangoLanguage *language) {
    const TextStyle *style = shaping->style;
    PangoAttrList *list = pango_attr_list_new();
    AttributeRange all = {list, 0, PANGO_ATTR_INDEX_TO_TEXT_END};
    put(all, language ? pango_attr_language_new(language) : NULL);
    put(all, families_for(language, style->typeface));
    if (style->letter_spacing != 0)
        put(all, pango_attr_letter_spacing_new(
                     pango_units(style->letter_spacing / scale_at(style->typeface->points))));
    VECTOR_EACH (span, style->looks) {
        AttributeRange range = range_of(shaping, list, span->start, span->end);
        if (range.start < range.end)
            put_look(range, &span->look, style, language);
    }
    VECTOR_EACH (span, shaping->text->spans)
        if (span->icon != NOT_FOUND && span->start >= shaping->from)
            put_icon(range_of(shaping, list, span->start, span->end), shaping, span->icon);
    return list;
}

PangoLayout *shaping_layout(const ShapedText *shaping) {
    PangoContext *context = fonts_context(shaping->typesetter->fonts);
    PangoLayout *layout = pango_layout_new(context);
    g_autoptr(PangoAttrList) attributes = attributes_of(shaping, language_of(shaping, context));
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_font_description(layout, shaping->style->typeface->font);
    pango_layout_set_justify(layout, shaping->style->align == ALIGN_JUSTIFY);
    pango_layout_set_text(layout, shaping->words, -1);
    return layout;
}
