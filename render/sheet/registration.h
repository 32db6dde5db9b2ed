/* The three marks by which a Silhouette cutting machine finds its place on a printed sheet, and the
 * numbers that its software must be given for them. */
#ifndef RENDER_SHEET_REGISTRATION_H
#define RENDER_SHEET_REGISTRATION_H

#include "render/font/fonts.h"
#include "render/sheet/imposition.h"

/* The lengths that its software takes. */
#define SHORTEST_ARM 5.0
#define LONGEST_ARM 20.0

typedef bool SheetsAreBetter(const void *job, const SheetSettings *one, const SheetSettings *other);

/* Long arms are found most surely, so shorter ones are chosen only if they are better for the job.
 */
double registration_arm(SheetSettings settings, SheetsAreBetter *are_better, const void *job);

/* How far from a corner of the paper small print stays. */
double registration_clearance(const SheetSettings *settings);

/* The paper and the marks in words, to be freed. */
char *registration_numbers(const SheetSettings *settings);

/* With one unit to a millimetre. */
void registration_draw(cairo_t *cairo, Fonts *fonts, const Imposition *imposition);

#endif
