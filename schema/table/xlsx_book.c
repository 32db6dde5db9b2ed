#include "schema/table/xlsx_book.h"

#include "core/base/names.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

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

/* Characters that XML cannot hold are written as `_x000D_`. */
void cell_text_close(CellText *rich, const char *name, const char *text) {
    rich->in_reading &= strcmp(name, "rPh") != 0;
    if (strcmp(name, "t") != 0 || rich->in_reading)
        return;
    for (const char *at = text; *at; at++) {
        char bytes[6] = {*at};
        size_t length = *at != '\r';
        if (at[0] == '_' && at[1] == 'x' && strspn(at + 2, "0123456789ABCDEF") == 4 &&
            at[6] == '_') {
            gunichar character = (gunichar)strtoul(at + 2, NULL, 16);
            bool kept = character && character != '\r' && g_unichar_validate(character);
            length = kept ? (size_t)g_unichar_to_utf8(character, bytes) : 0;
            at += 6;
        }
        buffer_append(&rich->text, bytes, length);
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
    if (strcmp(element->name, "workbookPr") == 0) {
        const char *epoch = element_attribute(element, "date1904");
        reader->book->from_1904 = *epoch == '1' || *epoch == 't';
    }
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

static void open_in_styles(void *context, const XmlElement *element) {
    BookReader *reader = context;
    Arena *arena = reader->workbook->scratch;
    const char *id = element_attribute(element, "numFmtId");
    reader->in_cell_styles |= strcmp(element->name, "cellXfs") == 0;
    if (strcmp(element->name, "numFmt") == 0 &&
        names_add(&reader->format_ids, id) == reader->formats.count) {
        VECTOR_PUSH(arena, reader->formats,
                    xlsx_format_from_code(element_attribute(element, "formatCode")));
    } else if (strcmp(element->name, "xf") == 0 && reader->in_cell_styles) {
        size_t own = names_find(&reader->format_ids, id);
        VECTOR_PUSH(arena, reader->book->styles,
                    own == NOT_FOUND ? xlsx_format_built_in(strtol(id, NULL, 10))
                                     : reader->formats.items[own]);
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
