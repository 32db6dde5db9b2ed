#include "tools/print/surprises.h"

#include "tools/terminal/terminal.h"

#include <math.h>

static size_t count_with_backs(const PrintRun *run, bool of_their_own) {
    size_t count = 0;
    VECTOR_EACH (printed, run->parts)
        count += of_their_own ? renderer_has_backs(printed->renderer) : printed->backs;
    return count;
}

static void mention_backs_of(const RenderJob *job, const PrintedPart *printed) {
    Product product = job->options.product;
    if (product == AS_TTS || product == AS_PCIO || product == AS_TUCKBOX)
        return;
    if (job->options.backs_chosen && printed->backs && !renderer_has_backs(printed->renderer) &&
        count_with_backs(&job->run, true))
        terminal_complain("`%s` has no `back`, so --backs gives it an automatic one",
                          printed->part->key);
    if ((product == AS_CARDS || product == AS_PDFX) && !printed->backs &&
        count_with_backs(&job->run, false))
        terminal_complain("`%s` has no backs, so the pages do not all come in pairs: for a shop, "
                          "print it apart with --part, or add `--backs long`",
                          printed->part->key);
}

static void mention_corners_of(const RenderJob *job, const PrintedPart *printed) {
    Outline outline = renderer_outline(printed->renderer);
    Product product = job->options.product;
    if (arguments_count(job->arguments, "corners") && outline.shape == CARD_RECT &&
        outline.corner > 0 && outline.corner != job->options.sheets.corners &&
        (product == AS_SHEETS || product == AS_CRICUT))
        terminal_complain("--corners has no effect on `%s`, whose own `corner` is %g mm",
                          renderer_deck(printed->renderer)->name, outline.corner);
}

static void mention_back_offset(const RenderJob *job) {
    const SheetSettings *sheets = &job->options.sheets;
    double offset = fmax(fabs(sheets->back_offset_x), fabs(sheets->back_offset_y));
    if (job->options.product != AS_SHEETS || offset == 0)
        return;
    if (!backs_are_overleaf(sheets->backs) || !count_with_backs(&job->run, false))
        terminal_complain("--back-offset has no effect, as nothing is printed on the other side");
    else if (offset > sheets->margin)
        terminal_complain("--back-offset is more than the margin of %g mm, so backs may run off "
                          "the paper",
                          sheets->margin);
}

void mention_surprises(const RenderJob *job) {
    VECTOR_EACH (printed, job->run.parts) {
        mention_backs_of(job, printed);
        mention_corners_of(job, printed);
    }
    mention_back_offset(job);
}
