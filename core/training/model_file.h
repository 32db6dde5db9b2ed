/* Trained players as bytes, for the cache and for files that are passed on. The bytes are the same
 * on every machine. docs/bot-internals.md describes the format. */
#ifndef CORE_TRAINING_MODEL_FILE_H
#define CORE_TRAINING_MODEL_FILE_H

#include "core/base/buffer.h"
#include "core/bots/expert/expert.h"
#include "core/training/reinforcement.h"

enum { MODEL_FORMAT = 1, MAX_MODEL_FILE_SIZE = 256 << 20 };

/* All that a training depends on. */
typedef struct ModelKey {
    uint64_t rules; /* see play_fingerprint.h */
    uint32_t players, effort, training;
} ModelKey;

static inline bool model_key_equal(ModelKey a, ModelKey b) {
    return a.rules == b.rules && a.players == b.players && a.effort == b.effort &&
           a.training == b.training;
}

typedef struct SavedModel {
    ModelKey key;
    Model model;
    Learner *unfinished; /* a training that was interrupted, in place of the model; or NULL */
} SavedModel;

typedef VECTOR(SavedModel) SavedModels;

Bytes models_write(Arena *arena, const SavedModel *models, size_t count);
/* Its last step, for a fuzzer to take too. */
void models_add_checksum(Buffer *file);

/* Adds the file's models. Gives NULL, or else what is wrong, to follow the file's name. */
const char *models_read(Arena *arena, Bytes bytes, SavedModels *models);

#endif
