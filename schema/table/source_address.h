/* From the web address that a designer gives for a table to the one that delivers the file. Nothing
 * here touches the network. */
#ifndef SCHEMA_TABLE_SOURCE_ADDRESS_H
#define SCHEMA_TABLE_SOURCE_ADDRESS_H

#include "core/base/arena.h"

typedef struct SourceAddress {
    const char *download;     /* NULL if there is none, */
    const char *fault, *cure; /* and then why not */
} SourceAddress;

/* The address of a Google Sheets page becomes its export, in the format that the name of `table`
 * asks for. Any other web address stays as it is. */
SourceAddress source_address(Arena *arena, const char *written, const char *table);

#endif
