/* A rulebook as PDF: on paper, with a fan of the deck's cards beside its title, or on reference
 * cards to keep with the deck. Each function writes to `path`, and gives false after reporting
 * errors. */
#ifndef RENDER_RULEBOOK_PAGES_H
#define RENDER_RULEBOOK_PAGES_H

#include "core/cards/rulebook.h"
#include "render/renderer/print_run.h"

bool rulebook_pdf(const Rulebook *book, const PrintRun *decks, Size paper, Diagnostics *diagnostics,
                  const char *path);

/* As few cards of the deck's size as the text can be read on: one a page, or with `paper`, laid
 * out on that to be cut along their outlines. */
bool rulebook_cards_pdf(const Rulebook *book, const PrintRun *decks, const Size *paper,
                        Diagnostics *diagnostics, const char *path);

#endif
