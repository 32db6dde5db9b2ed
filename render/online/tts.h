/* A game as a saved object for Tabletop Simulator: decks of cards, and stacks of tokens, all to one
 * scale. */
#ifndef RENDER_ONLINE_TTS_H
#define RENDER_ONLINE_TTS_H

#include "render/export/exports.h"

/* Adds `NAME.json` and the pictures that it names, as the other exports add their files. These are
 * looked for under the web address `base_url`, or if that is NULL where they are written. */
bool export_tts(const Export *export, const char *name, const char *base_url);

#endif
