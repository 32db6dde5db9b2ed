/* The findings that open a report: plain sentences, each backed by an interval that is corrected
 * for how many things were looked at. */
#ifndef CORE_BALANCE_FINDINGS_H
#define CORE_BALANCE_FINDINGS_H

#include "core/balance/study.h"

typedef enum Tone { TONE_WARNING, TONE_NOTE, TONE_GOOD, TONE_COUNT } Tone;

typedef struct Conclusion {
    const char *kind; /* stable, for scripts: `seats-uneven` */
    Tone tone;
    const char *text;
} Conclusion;

typedef VECTOR(Conclusion) Conclusions;

const char *tone_name(Tone tone);

Conclusions conclusions_draw(Arena *arena, const Study *study, const Chapter *chapter);

#endif
