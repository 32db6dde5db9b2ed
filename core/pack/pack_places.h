/* Packs spans and snippets, so that a fault in a browser still names its file and line. Of a file
 * only its name without the folders, its line ends and its code are kept, and of the code no
 * comments: a pack goes to other people. Private to core/pack. */
#ifndef CORE_PACK_PACK_PLACES_H
#define CORE_PACK_PACK_PLACES_H

#include "core/base/source.h"
#include "core/pack/packer.h"

void pack_span(Packer *packer, Span *span);
void pack_snippet(Packer *packer, Snippet *snippet);

/* For words with code in their holes. */
void pack_template(Packer *packer, Snippet *words);
/* For text in the language of rules. */
void pack_code(Packer *packer, Snippet *code);
void pack_code_text(Packer *packer, const char **code);

/* Comes after everything that has a place. */
void pack_source_texts(Packer *packer);

#endif
