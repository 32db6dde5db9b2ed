#include "core/base/ci_log.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_SERVICE_NAME = 16 }; /* as in `##vso[` and `##teamcity[` */

bool ci_log_opens_command(const Buffer *text, const char *rest) {
    const char *chars = text->chars;
    size_t end = text->length;
    /* Any word may come to start a line, once the text is wrapped. */
    if (*rest == ':')
        return end > 0 && chars[end - 1] == ':' && isalpha((unsigned char)rest[1]) &&
               (end == 1 || !isgraph((unsigned char)chars[end - 2]));
    if (*rest != '[')
        return false;
    while (end > 0 && text->length - end < LONGEST_SERVICE_NAME &&
           isalpha((unsigned char)chars[end - 1]))
        end--;
    return end >= 2 && strncmp(chars + end - 2, "##", 2) == 0;
}
