/* Trained players in a folder, a file each. Whatever goes wrong here only costs a training, so
 * nothing is reported. A NULL folder is no cache. */
#ifndef CORE_TRAINING_MODEL_CACHE_H
#define CORE_TRAINING_MODEL_CACHE_H

#include "core/training/model_file.h"

/* Fills in `saved` from its key. False if the cache has nothing whole under it. */
bool model_cache_read(Arena *arena, const char *folder, SavedModel *saved);

/* Also removes the oldest files, once the folder has grown large. */
void model_cache_write(const char *folder, const SavedModel *saved);

#endif
