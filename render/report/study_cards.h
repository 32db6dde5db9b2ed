/* The report's table of cards. */
#ifndef RENDER_REPORT_STUDY_CARDS_H
#define RENDER_REPORT_STUDY_CARDS_H

#include "render/document/document.h"

/* From the cards that most go with winning to those that least do. */
void study_cards_add(Document *document, const Study *study, const CountResults *results);

#endif
