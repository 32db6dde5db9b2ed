#include "tools/terminal/qr_code.h"

#include "tools/terminal/terminal.h"

#include <qrencode.h>

enum { QUIET_MODULES = 4 };

static bool is_light(const QRcode *code, int x, int y) {
    return x < 0 || y < 0 || x >= code->width || y >= code->width ||
           !(code->data[y * code->width + x] & 1);
}

/* A character holds two modules, one above the other. The light ones are drawn, which is right on a
 * dark terminal even where there is no colour to make sure of it. */
void qr_code_print(FILE *stream, const char *text) {
    static const char *const blocks[] = {" ", "▀", "▄", "█"};
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L);
    if (!code)
        return;
    for (int y = -QUIET_MODULES; y < code->width + QUIET_MODULES; y += 2) {
        fputs(terminal_has_colour(stream) ? "\x1b[38;5;231;48;5;16m" : "", stream);
        for (int x = -QUIET_MODULES; x < code->width + QUIET_MODULES; x++)
            fputs(blocks[is_light(code, x, y) + 2 * is_light(code, x, y + 1)], stream);
        fprintf(stream, "%s\n", terminal_style(stream, STYLE_PLAIN));
    }
    QRcode_free(code);
}
