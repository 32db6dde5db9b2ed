#include "render/checks/gamut_check.h"

void inspect_gamut(const ElementScope *scope, const Mark *mark) {
    (void)scope, (void)mark;
}
