#include "schema/workbook/ods_cell.h"

#include <glib.h>
#include <string.h>

/* The attribute that holds a value of this type. */
static const char *value_attribute(const char *type) {
    static const char *const own[] = {"boolean-value", "date-value", "time-value", "string-value"};
    for (size_t i = 0; i < COUNT_OF(own); i++)
        if (*type && g_str_has_prefix(own[i], type))
            return own[i];
    return "value";
}

void ods_cell_begin(OdsCell *cell, const XmlElement *element) {
    cell->type = element_attribute(element, "value-type");
    cell->stored = element_attribute(element, value_attribute(cell->type));
    cell->has_formula = *element_attribute(element, "formula") != '\0';
    cell->has_failed = element_has(element, "value-type", "error");
    cell->paragraphs = 0;
}

static void add_text(OdsCell *cell, const char *text) {
    for (; *text; text += *text == '\r') {
        size_t length = strcspn(text, "\r");
        buffer_append(&cell->builder.text, text, length);
        text += length;
        if (*text && text[1] != '\n')
            buffer_add(&cell->builder.text, "\n");
    }
    cell_text_end_run(&cell->builder, cell->fonts[cell->nesting]);
}

/* A few bytes can ask for any number of them. */
static void add_spaces(OdsCell *cell, const XmlElement *element) {
    uint32_t count = element_count(element, "c");
    if (workbook_spend(cell->workbook, 0, count))
        buffer_printf(&cell->builder.text, "%*s", (int)count, "");
    add_text(cell, "");
}

static bool holds_text(const OdsCell *cell, const char *name) {
    static const char *const paragraphs[] = {"p", "h", NULL};
    static const char *const asides[] = {"annotation", "note",         "ruby-text",
                                         "frame",      "custom-shape", NULL};
    return cell->nesting ? !g_strv_contains(asides, name) : g_strv_contains(paragraphs, name);
}

void ods_cell_open(OdsCell *cell, const XmlElement *element) {
    if (cell->nesting && !cell->foreign_nesting)
        add_text(cell, element->text_before);
    if (cell->foreign_nesting || !holds_text(cell, element->name)) {
        cell->foreign_nesting++;
        return;
    }
    if (cell->nesting == MOST_SPANS_NESTED) {
        workbook_fail(cell->workbook, "it is damaged");
        return;
    }
    if (strcmp(element->name, "line-break") == 0 || (!cell->nesting && cell->paragraphs++))
        add_text(cell, "\n");
    else if (strcmp(element->name, "tab") == 0)
        add_text(cell, "\t");
    else if (strcmp(element->name, "s") == 0)
        add_spaces(cell, element);
    OdsStyle style = ods_style(cell->styles, cell->nesting ? "text" : "paragraph",
                               element_attribute(element, "style-name"));
    cell->fonts[cell->nesting + 1] = cell_font_within(style.font, cell->fonts[cell->nesting]);
    cell->nesting++;
}

void ods_cell_close(OdsCell *cell, const char *text) {
    if (cell->foreign_nesting) {
        cell->foreign_nesting--;
    } else {
        add_text(cell, text);
        cell->nesting--;
    }
}

/* Older programs mark a failed formula only by what it shows. */
static bool shows_failure(const OdsCell *cell, const char *shown) {
    return cell->has_formula && (*shown == '#' || *shown == 'E') &&
           g_regex_match_simple("^(Err:[0-9]+|#[A-Z/0]+[!?]|#N/A)$", shown, 0, 0);
}

/* LibreOffice keeps a truth value that came from an XLSX file as a number. */
static bool is_boolean(const OdsCell *cell, const char *shown) {
    return strcmp(cell->type, "boolean") == 0 ||
           (strcmp(cell->stored, "1") == 0 && strcmp(shown, "TRUE") == 0) ||
           (strcmp(cell->stored, "0") == 0 && strcmp(shown, "FALSE") == 0);
}

/* A program that has no number formats writes no paragraph, or the number as it is stored. */
static void show_number(const OdsCell *cell, SheetCell *made) {
    Arena *working = arena_new();
    const char *look = g_strstrip(arena_strdup(working, made->text));
    bool unformatted = !cell->paragraphs || strcmp(look, cell->stored) == 0;
    NumberFormat format = format_from_code(
        working, !cell->paragraphs && strcmp(cell->type, "percentage") == 0 ? "General%" : "");
    sheet_cell_show(cell->workbook->scratch, made,
                    unformatted ? format_show_number(working, cell->stored, &format, false)
                                : number_shown_as(working, cell->stored, look));
    arena_free(working);
}

SheetCell ods_cell_finish(OdsCell *cell, CellFont font) {
    static const char *const numbers[] = {"float", "percentage", "currency", NULL};
    CellText text = cell_text_take(&cell->builder);
    text.text = cell->paragraphs ? text.text : cell->stored;
    SheetCell made = {.text = text.text, .stored = cell->stored};
    if (cell->has_failed || shows_failure(cell, text.text)) {
        made.text = *text.text ? text.text : "an error";
        made.fault = FAULT_ERROR;
    } else if (cell->has_formula && !cell->paragraphs && !*cell->stored &&
               strcmp(cell->type, "string") != 0) {
        made.text = "=…";
        made.fault = FAULT_UNCALCULATED;
    } else if (*cell->stored && is_boolean(cell, text.text)) {
        made.text = strchr("tT1", *cell->stored) ? "true" : "false";
    } else if (*cell->stored && g_strv_contains(numbers, cell->type)) {
        show_number(cell, &made);
    } else if (strcmp(cell->type, "date") == 0) {
        made.fault = FAULT_DATE;
    } else {
        made.styled = cell_text_styled(cell->workbook->scratch, &text, font);
    }
    return made;
}
