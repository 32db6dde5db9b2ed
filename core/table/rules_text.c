#include "core/table/rules_text.h"

void rules_text_write(JsonWriter *out, Arena *arena, const Edition *edition, int players,
                      const Settings *settings) {
    (void)arena, (void)edition, (void)players, (void)settings;
    json_put_raw(out, NULL, "[]");
}
