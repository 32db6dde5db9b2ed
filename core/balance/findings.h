/* The findings that open a report: plain sentences, each backed by an interval that is corrected
 * for how many things were looked at. */
#ifndef CORE_BALANCE_FINDINGS_H
#define CORE_BALANCE_FINDINGS_H

#include "core/balance/study.h"

typedef enum Tone { TONE_WARNING, TONE_NOTE, TONE_GOOD, TONE_COUNT } Tone;

typedef struct Finding {
    const char *kind; /* stable, for scripts: `seats-uneven` */
    Tone tone;
    const char *text;
} Finding;

typedef VECTOR(Finding) Findings;

const char *tone_name(Tone tone);

Findings findings_of(Arena *arena, const Study *study, const CountResults *results);
/* Those of the kind `skill` for all player counts together: a sentence for each pair of bots. */
Findings findings_on_skill(Arena *arena, const Study *study);

#endif
