/* What the files that word a study's findings share. */
#ifndef CORE_BALANCE_FINDING_WRITER_H
#define CORE_BALANCE_FINDING_WRITER_H

#include "core/balance/findings.h"

enum { GAMES_FOR_NEVER = 300 }; /* "never" then means under 1% */

/* A gap between seats that lies wholly beyond the first is a warning, and wholly within the second
 * is none. They are shares of all games; or for points, of the spread from game to game. */
#define SLIGHT_GAP 0.02
#define EVEN_GAP 0.05

typedef struct FindingWriter {
    Arena *arena;
    const Study *study;
    const RunLabels *labels;
    const Totals *totals;
    double risk;
    const char *games;  /* `five-player games` */
    const char *whose;  /* `with random players` */
    const char *played; /* the two together */
    Findings found;
} FindingWriter;

void finding_add(FindingWriter *writer, const char *kind, Tone tone, const char *format, ...)
    PRINTF_LIKE(4, 5);

const char *finding_percent(const FindingWriter *writer, double share);

/* `seat` or `team`; and `first`, or `last`. */
const char *finding_side_noun(const FindingWriter *writer);
const char *finding_side(const FindingWriter *writer, int side);

/* Whether seats differ in nothing but their place: bots and factions are alike, or move round. */
bool finding_tells_seats(const FindingWriter *writer);

/* A sentence to add where bots are compared, if they kept their seats; or "". */
const char *finding_seat_caveat(const FindingWriter *writer);

/* findings_on_points.c: in place of those on who wins, where the variant plays for score. */
void findings_on_points(FindingWriter *writer);

/* findings_on_cards.c */
void findings_on_cards(FindingWriter *writer);

/* findings_on_factions.c */
void findings_on_factions(FindingWriter *writer);

#endif
