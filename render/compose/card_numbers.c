#include "render/compose/card_numbers.h"

void card_numbers_offer(Composer *composer, const Project *project) {
    (void)composer, (void)project;
}
