/* An ICC profile, as `--profile` takes it. One that is accepted must keep to the ink limit. */
#include "render/press/press.h"
#include "tests/fuzz/harness.h"

#include <string.h>

enum { INK_LIMIT = 200 };

static void check_inks(Cmyk inks) {
    int sum = 0;
    for (int i = 0; i < INK_COUNT; i++)
        sum += inks.ink[i];
    g_assert(sum <= INK_LIMIT * UINT8_MAX / 100);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *fault;
    Press *press = press_open((Bytes){(const char *)data, size}, INK_LIMIT, &fault);
    g_assert(!press != !fault);
    if (!press)
        return 0;
    g_assert(press_profile(press).size <= size);
    g_assert(strlen(press_description(press)) > 0 && g_str_is_ascii(press_description(press)));
    for (Rgb colour = 0, printed; colour <= 0xffffff; colour += 0x040507) {
        check_inks(press_inks(press, colour));
        check_inks(press_fine_inks(press, colour));
        press_shift(press, colour, &printed);
    }
    press_free(press);
    return 0;
}
