#include "core/advice/judging/access.h"

#include "core/advice/experiments/usage.h"

enum { FEWEST_OFFERED = 10 };

/* Of what choosing at random would come to, and of the sides that are offered the item. */
static const double SHUNNED = 0.1;
static const double MOST_SEARCHED = 0.1; /* of a card's draws */
static const double GIVEN_COPIES = 0.25; /* in a game */

static void find_luck(const GameProfile *profile, const Census *census, size_t card,
                      CardAccess *access) {
    const ItemTotals *totals = census_item(census, card);
    double dealt = census_draws(census, LUCK_DEALT, card),
           turned = census_draws(census, LUCK_TURNED, card);
    uint32_t turners = census_sides(census, LUCK_TURNED, card);
    access->luck = 10 * dealt >= turned ? LUCK_DEALT : LUCK_TURNED;
    double draws = access->luck == LUCK_DEALT ? dealt : turned;
    if (draws == 0 || (double)totals->searched > MOST_SEARCHED * draws)
        return;
    /* Rules that never change `me` turn up cards on nobody's turn. */
    if (access->luck == LUCK_TURNED)
        access->lucky = !totals->offers && (profile->payoff.sides == 1 || turners & (turners - 1));
    else
        access->lucky = !totals->offers || profile->use == USE_PLAYING ||
                        (profile->use == USE_TAKING && totals->from_shared);
}

CardAccess card_access(const GameProfile *profile, const Census *census, size_t card) {
    const ItemTotals *totals = census_item(census, card);
    CardAccess access = {0};
    find_luck(profile, census, card, &access);
    bool blind = 2 * totals->blind_offers > totals->offers;
    if (!totals->offers || (blind && profile->use == USE_PLAYING))
        access.choice = ACCESS_NONE;
    else if (blind)
        access.choice = ACCESS_BLIND;
    else
        access.choice =
            profile->use == USE_PLAYING && totals->from_shared ? ACCESS_HELD : ACCESS_CHOSEN;
    access.given = profile->use == USE_TAKING &&
                   (double)(totals->arrivals - totals->uses - totals->forced_uses -
                            totals->from_shared) > GIVEN_COPIES * census_games(census);
    return access;
}

bool item_is_shunned(const Census *census, size_t item) {
    const ItemTotals *totals = census_item(census, item);
    return totals->sides_offered >= FEWEST_OFFERED &&
           (double)totals->uses * SHARE_UNIT <= SHUNNED * (double)totals->random_uses &&
           (double)totals->sides_using <= SHUNNED * (double)totals->sides_offered;
}

double item_use_rate(const Census *census, size_t item) {
    const ItemTotals *totals = census_item(census, item);
    return totals->offers ? (double)totals->uses / (double)totals->offers : NAN;
}
