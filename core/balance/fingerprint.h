/* Short hashes (FNV-1a), by which `merge` tells that shards are whole and come from one game. They
 * guard against accidents, not against forgery. */
#ifndef CORE_BALANCE_FINGERPRINT_H
#define CORE_BALANCE_FINGERPRINT_H

#include "core/cards/variant.h"

/* Of all that bears on play or on a report. Paths, layout, tests and limits do not count. It
 * covers the deck for the fewest players, and that for each of these counts where it differs. */
uint64_t fingerprint_run(const Variant *variant, const Settings *settings, uint32_t player_counts);

/* For the records of people's games, of a variant in its own language and with no settings. Nor do
 * comments count here, or the title, or paths of pictures and look-ups that no rule reads. */
uint64_t fingerprint_for_record(const Variant *variant);

#endif
