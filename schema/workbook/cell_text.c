#include "schema/workbook/cell_text.h"

#include <glib.h>
#include <string.h>

CellFont cell_font_within(CellFont own, CellFont around) {
    return (CellFont){own.bold ? own.bold : around.bold, own.italic ? own.italic : around.italic};
}

void cell_text_end_run(CellTextBuilder *builder, CellFont font) {
    CellText *made = &builder->made;
    FontRun *last = made->runs.count ? &made->runs.items[made->runs.count - 1] : NULL;
    if (last && last->font.bold == font.bold && last->font.italic == font.italic)
        last->end = builder->text.length;
    else if (builder->text.length > (last ? last->end : 0))
        VECTOR_PUSH(builder->text.arena, made->runs, (FontRun){builder->text.length, font});
}

CellText cell_text_take(CellTextBuilder *builder) {
    Arena *arena = builder->text.arena;
    CellText taken = {.text = builder->text.length ? arena_strdup(arena, builder->text.chars) : ""};
    const FontRun *runs = builder->made.runs.items;
    size_t count = builder->made.runs.count;
    if (count && !runs[count - 1].font.bold && !runs[count - 1].font.italic)
        count--;
    if (count)
        taken.runs.items = arena_copy(arena, runs, count * sizeof *runs);
    taken.runs.count = taken.runs.capacity = count;
    builder->made.runs.count = 0;
    buffer_clear(&builder->text);
    return taken;
}

static void add_stretch(Arena *arena, StyledCell *styled, Emphasis stretch) {
    size_t count = styled->stretches.count;
    Emphasis *last = count ? &styled->stretches.items[count - 1] : NULL;
    if (stretch.start >= stretch.end || !(stretch.bold || stretch.italic))
        return;
    if (last && last->end == stretch.start && last->bold == stretch.bold &&
        last->italic == stretch.italic)
        last->end = stretch.end;
    else
        VECTOR_PUSH(arena, styled->stretches, stretch);
}

static const StyledCell *kept_if_styled(Arena *arena, const StyledCell *styled) {
    return styled->stretches.count ? arena_copy(arena, styled, sizeof *styled) : NULL;
}

const StyledCell *cell_text_styled(Arena *arena, const CellText *text, CellFont font) {
    StyledCell styled = {.text = text->text};
    for (size_t i = 0, start = 0; i <= text->runs.count; i++) {
        FontRun run =
            i < text->runs.count ? text->runs.items[i] : (FontRun){.end = strlen(text->text)};
        CellFont own = cell_font_within(run.font, font);
        add_stretch(arena, &styled,
                    (Emphasis){start, run.end, own.bold == FONT_ON, own.italic == FONT_ON});
        start = run.end;
    }
    return kept_if_styled(arena, &styled);
}

const StyledCell *styled_cell_moved(Arena *arena, const StyledCell *styled, const char *text,
                                    size_t from, size_t to) {
    if (!styled)
        return NULL;
    StyledCell moved = {.text = text};
    size_t length = strlen(text);
    VECTOR_EACH (old, styled->stretches)
        add_stretch(arena, &moved,
                    (Emphasis){MAX(old->start, from) - from + to,
                               MIN(MAX(old->end, from) - from + to, length), old->bold,
                               old->italic});
    return kept_if_styled(arena, &moved);
}
