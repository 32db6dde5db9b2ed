/* The report of `balance`: that of `sim` for the strongest players, with the verdicts before it. */
#ifndef RENDER_ADVICE_ADVICE_REPORT_H
#define RENDER_ADVICE_ADVICE_REPORT_H

#include "core/advice/advice.h"
#include "render/advice/card_pictures.h"
#include "render/report/reports.h"

/* `pictures` has one for each player count, or is NULL. `house_rule` is the text of the file with
 * the new prices, or NULL. */
Document *advice_document(Arena *arena, const Advice *advice, const CardPictures *pictures,
                          const char *house_rule);

const char *advice_json(Arena *arena, const Advice *advice);

#endif
