/* Draws a QR code in characters, for a phone to read off the screen. */
#ifndef TOOLS_TERMINAL_QR_CODE_H
#define TOOLS_TERMINAL_QR_CODE_H

#include <stdio.h>

void qr_code_print(FILE *stream, const char *text);

#endif
