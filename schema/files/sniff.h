/* Tells what a file is that has the name of a table or a picture, but holds something else. */
#ifndef SCHEMA_FILES_SNIFF_H
#define SCHEMA_FILES_SNIFF_H

#include "core/base/buffer.h"

typedef struct Impostor {
    const char *what; /* "a web page" */
    const char *cure; /* NULL if it is only a matter of saving it in the right format */
} Impostor;

extern const Impostor impostor_json, impostor_web_page;

/* NULL unless the bytes start like a known kind of file that is neither. */
const Impostor *sniff_impostor(Bytes bytes);

#endif
