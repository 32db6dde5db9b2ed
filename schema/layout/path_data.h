/* Reads the `d` of an SVG path. Every command is turned into lines and cubic curves between
 * absolute points, which can be scaled and drawn without knowing more. */
#ifndef SCHEMA_LAYOUT_PATH_DATA_H
#define SCHEMA_LAYOUT_PATH_DATA_H

#include "core/base/arena.h"
#include "schema/layout/length.h"

enum { MAX_PATH_STEPS = 5000 };

typedef enum PathStepKind { STEP_MOVE, STEP_LINE, STEP_CURVE, STEP_CLOSE } PathStepKind;

typedef struct PathStep {
    PathStepKind kind;
    Point points[3]; /* two control points and the end; all three are the end unless it curves */
} PathStep;

typedef VECTOR(PathStep) PathSteps;

/* Gives NULL, or what is wrong. */
const char *path_data_parse(Arena *arena, const char *text, PathSteps *steps);

#endif
