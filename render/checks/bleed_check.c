#include "render/checks/bleed_check.h"

void watch_bleed(const ElementScope *scope) {
    (void)scope;
}

void inspect_bleed(const ElementScope *card) {
    (void)card;
}
