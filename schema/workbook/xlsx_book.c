#include "schema/workbook/xlsx_book.h"

#include "core/base/names.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

/* Excel itself allows some 250. */
enum { MOST_FORMATS = 5000 };

typedef struct BookReader {
    Workbook *workbook;
    Book *book;
    Names relations, format_ids;
    VECTOR(const char *) targets; /* the worksheet of each relation */
    VECTOR(NumberFormat) formats; /* for each format's id */
    const char *strings_part, *styles_part;
    VECTOR(CellFont) fonts;
    RunReader runs;
    bool in_fonts, in_cell_styles;
} BookReader;

/* A font of the workbook, or of a run, states all that it is. */
static const CellFont PLAIN_FONT = {FONT_OFF, FONT_OFF};

static void read_font_switch(CellFont *font, const XmlElement *element) {
    FontSwitch *which = strcmp(element->name, "b") == 0   ? &font->bold
                        : strcmp(element->name, "i") == 0 ? &font->italic
                                                          : NULL;
    if (which)
        *which =
            element_is(element, "val") || !*element_attribute(element, "val") ? FONT_ON : FONT_OFF;
}

void runs_open(RunReader *runs, const XmlElement *element) {
    runs->in_reading |= strcmp(element->name, "rPh") == 0;
    if (strcmp(element->name, "rPr") == 0)
        runs->font = PLAIN_FONT;
    read_font_switch(&runs->font, element);
}

void xlsx_unescape(Buffer *out, const char *text) {
    bool after_return = false;
    for (const char *at = text; *at;) {
        bool escaped = at[0] == '_' && at[1] == 'x' &&
                       strspn(at + 2, "0123456789ABCDEFabcdef") == 4 && at[6] == '_';
        gunichar character = escaped ? (gunichar)strtoul(at + 2, NULL, 16) : g_utf8_get_char(at);
        at = escaped ? at + 7 : g_utf8_next_char(at);
        /* LibreOffice takes Excel's escaped return in a formula's result for text, and escapes
         * that. */
        if (escaped && character == '_' && g_ascii_strncasecmp(at, "x000D_\n", 7) == 0) {
            at += 6;
            continue;
        }
        /* Word's line break is a vertical tab. */
        bool breaks = character == '\r' || character == '\v' || character == '\n';
        char bytes[6];
        if (character && g_unichar_validate(character) && !(character == '\n' && after_return))
            buffer_append(out, bytes, (size_t)g_unichar_to_utf8(breaks ? '\n' : character, bytes));
        after_return = character == '\r';
    }
}

void runs_close(RunReader *runs, const char *name, const char *text) {
    runs->in_reading &= strcmp(name, "rPh") != 0;
    if (strcmp(name, "t") == 0 && !runs->in_reading) {
        xlsx_unescape(&runs->builder.text, text);
        cell_text_end_run(&runs->builder, runs->font);
    } else if (strcmp(name, "r") == 0) {
        runs->font = (CellFont){0};
    }
}

static void open_relation(void *context, const XmlElement *element) {
    BookReader *reader = context;
    Arena *arena = reader->workbook->scratch;
    if (strcmp(element->name, "Relationship") != 0)
        return;
    const char *type = element_attribute(element, "Type");
    const char *target = element_attribute(element, "Target");
    const char *part = *target == '/' ? target + 1 : arena_printf(arena, "xl/%s", target);
    if (g_str_has_suffix(type, "/sharedStrings"))
        reader->strings_part = part;
    else if (g_str_has_suffix(type, "/styles"))
        reader->styles_part = part;
    else if (g_str_has_suffix(type, "/worksheet") &&
             names_add(&reader->relations, element_attribute(element, "Id")) ==
                 reader->targets.count)
        VECTOR_PUSH(arena, reader->targets, part);
}

static void open_in_book(void *context, const XmlElement *element) {
    BookReader *reader = context;
    if (strcmp(element->name, "workbookPr") == 0)
        reader->book->from_1904 = element_is(element, "date1904");
    if (strcmp(element->name, "calcPr") == 0)
        reader->book->wants_calculating = element_is(element, "fullCalcOnLoad");
    size_t relation = strcmp(element->name, "sheet") == 0
                          ? names_find(&reader->relations, element_attribute(element, "id"))
                          : NOT_FOUND;
    if (relation != NOT_FOUND)
        VECTOR_PUSH(reader->workbook->scratch, reader->book->sheets,
                    (Sheet){.name = element_attribute(element, "name"),
                            .hidden = strstr(element_attribute(element, "state"), "idden") != NULL,
                            .part = reader->targets.items[relation]});
}

static void open_in_strings(void *context, const XmlElement *element) {
    runs_open(&((BookReader *)context)->runs, element);
}

static void close_in_strings(void *context, const char *name, const char *text) {
    BookReader *reader = context;
    runs_close(&reader->runs, name, text);
    if (strcmp(name, "si") == 0)
        VECTOR_PUSH(reader->workbook->scratch, reader->book->strings,
                    cell_text_take(&reader->runs.builder));
}

static size_t learn_format(BookReader *reader, const char *id, const char *code) {
    Arena *arena = reader->workbook->scratch;
    size_t number = names_add(&reader->format_ids, id);
    if (number == MOST_FORMATS)
        workbook_fail(reader->workbook, "it has too many number formats");
    if (number == reader->formats.count)
        VECTOR_PUSH(arena, reader->formats, format_from_code(arena, code));
    return number;
}

static void open_in_fonts(BookReader *reader, const XmlElement *element) {
    if (strcmp(element->name, "font") == 0)
        VECTOR_PUSH(reader->workbook->scratch, reader->fonts, PLAIN_FONT);
    else if (reader->fonts.count)
        read_font_switch(&reader->fonts.items[reader->fonts.count - 1], element);
}

static void open_in_styles(void *context, const XmlElement *element) {
    BookReader *reader = context;
    const char *id = element_attribute(element, "numFmtId");
    reader->in_cell_styles |= strcmp(element->name, "cellXfs") == 0;
    if (element->depth == 2)
        reader->in_fonts = strcmp(element->name, "fonts") == 0;
    if (reader->in_fonts) {
        open_in_fonts(reader, element);
    } else if (strcmp(element->name, "numFmt") == 0 && !reader->in_cell_styles) {
        learn_format(reader, id, element_attribute(element, "formatCode"));
    } else if (strcmp(element->name, "xf") == 0 && reader->in_cell_styles) {
        size_t number = learn_format(reader, id, format_built_in(strtol(id, NULL, 10)));
        size_t font = strtoul(element_attribute(element, "fontId"), NULL, 10);
        VECTOR_PUSH(reader->workbook->scratch, reader->book->styles,
                    (CellStyle){reader->formats.items[number], font < reader->fonts.count
                                                                   ? reader->fonts.items[font]
                                                                   : PLAIN_FONT});
    }
}

Book book_read(Workbook *workbook) {
    Book book = {0};
    Arena *arena = workbook->scratch;
    BookReader reader = {.workbook = workbook,
                         .book = &book,
                         .relations = {.arena = arena},
                         .format_ids = {.arena = arena},
                         .runs.builder.text.arena = arena};
    workbook_walk(workbook, "xl/_rels/workbook.xml.rels",
                  (PartVisitor){open_relation, NULL, &reader});
    workbook_walk(workbook, "xl/workbook.xml", (PartVisitor){open_in_book, NULL, &reader});
    if (reader.strings_part)
        workbook_walk(workbook, reader.strings_part,
                      (PartVisitor){open_in_strings, close_in_strings, &reader});
    if (reader.styles_part)
        workbook_walk(workbook, reader.styles_part, (PartVisitor){open_in_styles, NULL, &reader});
    return book;
}
