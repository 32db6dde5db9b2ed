#include "schema/table/xlsx_book.h"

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
    CellText rich;
    bool in_cell_styles;
} BookReader;

void cell_text_open(CellText *rich, const char *name) {
    rich->in_reading |= strcmp(name, "rPh") == 0;
}

void cell_text_unescape(Buffer *out, const char *text) {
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

void cell_text_close(CellText *rich, const char *name, const char *text) {
    rich->in_reading &= strcmp(name, "rPh") != 0;
    if (strcmp(name, "t") == 0 && !rich->in_reading)
        cell_text_unescape(&rich->text, text);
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
                    (BookSheet){element_attribute(element, "name"), reader->targets.items[relation],
                                strstr(element_attribute(element, "state"), "idden") != NULL});
}

static void open_in_strings(void *context, const XmlElement *element) {
    cell_text_open(&((BookReader *)context)->rich, element->name);
}

static void close_in_strings(void *context, const char *name, const char *text) {
    BookReader *reader = context;
    Arena *arena = reader->workbook->scratch;
    cell_text_close(&reader->rich, name, text);
    if (strcmp(name, "si") != 0)
        return;
    const Buffer *whole = &reader->rich.text;
    VECTOR_PUSH(arena, reader->book->strings,
                whole->length ? arena_strdup(arena, whole->chars) : "");
    buffer_clear(&reader->rich.text);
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

static void open_in_styles(void *context, const XmlElement *element) {
    BookReader *reader = context;
    const char *id = element_attribute(element, "numFmtId");
    reader->in_cell_styles |= strcmp(element->name, "cellXfs") == 0;
    if (strcmp(element->name, "numFmt") == 0 && !reader->in_cell_styles) {
        learn_format(reader, id, element_attribute(element, "formatCode"));
    } else if (strcmp(element->name, "xf") == 0 && reader->in_cell_styles) {
        size_t number = learn_format(reader, id, format_built_in(strtol(id, NULL, 10)));
        VECTOR_PUSH(reader->workbook->scratch, reader->book->styles, reader->formats.items[number]);
    }
}

bool book_read(Workbook *workbook, Book *book) {
    Arena *arena = workbook->scratch;
    BookReader reader = {.workbook = workbook,
                         .book = book,
                         .relations = {.arena = arena},
                         .format_ids = {.arena = arena},
                         .rich = {.text = {.arena = arena}}};
    workbook_walk(workbook, "xl/_rels/workbook.xml.rels",
                  (PartVisitor){open_relation, NULL, &reader});
    workbook_walk(workbook, "xl/workbook.xml", (PartVisitor){open_in_book, NULL, &reader});
    if (!book->sheets.count)
        workbook_fail(workbook, "it is not an XLSX workbook");
    if (reader.strings_part)
        workbook_walk(workbook, reader.strings_part,
                      (PartVisitor){open_in_strings, close_in_strings, &reader});
    if (reader.styles_part)
        workbook_walk(workbook, reader.styles_part, (PartVisitor){open_in_styles, NULL, &reader});
    return !workbook->failed;
}
