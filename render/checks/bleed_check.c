#include "render/checks/bleed_check.h"

void inspect_bleed(const ElementScope *card) {
    (void)card;
}
