/* Finds records on the disk, and reads them. */
#ifndef TOOLS_PLAYTESTS_RECORD_FILES_H
#define TOOLS_PLAYTESTS_RECORD_FILES_H

#include "core/playtests/playtest.h"
#include "schema/files/loader.h"

/* Whether it is a file that begins as a record does, or is named as one. */
bool path_is_record(const Loader *loader, const char *path);

/* Adds the records in a folder and in those within it. False after reporting that it has none, or
 * that one cannot be listed. */
bool record_files_list(Loader *loader, const char *folder, Texts *paths);

/* Without its rules. NULL after reporting what is wrong. */
Playtest *record_file_read(Loader *loader, const char *path);

#endif
