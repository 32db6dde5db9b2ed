/* The results of `check` for other programs. In each format, whatever came from a designer's files
 * stays text. */
#ifndef TOOLS_CHECK_FORMATS_H
#define TOOLS_CHECK_FORMATS_H

#include "tools/check/results.h"

#include <jansson.h>
#include <stdio.h>

void format_json(FILE *stream, const Results *results);

/* Workflow commands, which GitHub Actions shows on the lines of a pull request. */
void format_github(FILE *stream, const Results *results);

/* SARIF 2.1.0, for code scanning. */
void format_sarif(FILE *stream, const Results *results);

/* JUnit XML: a suite for each file, and a case for each stage of its check. */
void format_junit(FILE *stream, const Results *results);

/* For the two that are JSON: prints the value, and frees it. */
void format_json_print(FILE *stream, json_t *value);

#endif
