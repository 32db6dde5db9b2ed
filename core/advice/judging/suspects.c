#include "core/advice/judging/suspects.h"

#include "core/advice/experiments/rule_text.h"
#include "core/advice/judging/typical.h"

#include <string.h>

/* In standard errors: how far short a claim may fall and still get a closer look. */
static const double BENEFIT_OF_DOUBT = 0.75;
/* A ban that lapses in more games than this only puts the use off. */
static const double MOST_LAPSES = 0.5;
/* An action is taken as a matter of course at this rate; one that does nothing, at the higher. */
static const double DOMINANT = 0.75, IDLE_DOMINANT = 0.9;

static void suspect(const Screening *screening, Claims *claims, Claim claim, const ArmMeans *arms) {
    claim.strength = claim_strength(&claim, arms, &screening->profile->payoff);
    if (claim.strength > -BENEFIT_OF_DOUBT)
        VECTOR_PUSH(screening->testbed->arena, *claims, claim);
}

static void suspect_as(const Screening *screening, Claims *claims, Claim claim,
                       const ArmMeans *arms, VerdictKind kind, Basis basis, Reading typical) {
    claim.kind = kind;
    claim.basis = basis;
    claim.typical = typical;
    suspect(screening, claims, claim, arms);
}

static Reading at_least_0(Reading reading) {
    return (Reading){fmax(0, reading.value), reading.error};
}

static Reading at_most_0(Reading reading) {
    return reading.value < 0 ? reading : (Reading){0};
}

/* Adds the claims that the shuffle raises, and gives how far the card is above a typical one. */
static Reading suspect_luck(const Screening *screening, Arena *scratch, Claims *claims,
                            size_t card) {
    const Payoff *payoff = &screening->profile->payoff;
    const Census *census = screening->luck;
    LuckKind luck = screening->access[card].luck;
    Basis basis = luck == LUCK_DEALT ? BASIS_DEALT : BASIS_TURNED;
    Claim claim = {
        .items = {card}, .item_count = 1, .timing = census_is_timing(census, luck, card)};
    ArmMeans arms = census_luck(census, luck, card, claim.timing);
    Reading typical = typical_luck(scratch, census, payoff, luck, card, claim.timing);
    /* With several copies a game, a player who gets none is too rare to speak of. */
    if (!claim.timing && census_copies(census, luck, card) <= 1)
        suspect_as(screening, claims, claim, &arms, VERDICT_DECISIVE, basis, typical);
    suspect_as(screening, claims, claim, &arms, VERDICT_STRONG, basis, typical);
    suspect_as(screening, claims, claim, &arms, VERDICT_WEAK, basis, typical);
    return reading_less(arm_difference(&arms, payoff, ARM_WITH, ARM_WITHOUT), typical);
}

static void suspect_card(const Screening *screening, Arena *scratch, Claims *claims, size_t card) {
    const CardAccess *access = &screening->access[card];
    Reading luck = access->lucky ? suspect_luck(screening, scratch, claims, card) : (Reading){0};
    size_t index = screening->experiment_of_item[card];
    if (index == NOT_FOUND || series_lapses(screening->singles, index) > MOST_LAPSES)
        return;
    ArmMeans arms = series_arms(screening->singles, index);
    TypicalChoice typical = typical_choice(scratch, screening->singles, &screening->profile->payoff,
                                           screening->decks, index);
    Claim claim = {.items = {card},
                   .item_count = 1,
                   .experiment = series_experiments(screening->singles)->items[index]};
    /* A pick may be a way to be rid of a card. So where the shuffle judges it too, they must agree.
     */
    bool may_be_strong = luck.value + Z_95 * luck.error >= 0;
    bool may_be_weak = !access->given && (!access->lucky || luck.value < 0);
    Basis forced = access->choice == ACCESS_BLIND ? BASIS_BLIND : BASIS_FORCE;
    if (may_be_strong && access->choice == ACCESS_CHOSEN) {
        suspect_as(screening, claims, claim, &arms, VERDICT_DECISIVE, BASIS_BAN, typical.any_ban);
        suspect_as(screening, claims, claim, &arms, VERDICT_STRONG, BASIS_BAN, typical.used_ban);
    }
    if (may_be_strong && access->choice != ACCESS_HELD)
        suspect_as(screening, claims, claim, &arms, VERDICT_STRONG, forced,
                   at_least_0(typical.once));
    if (may_be_weak && forced == BASIS_FORCE && item_is_shunned(screening->census, card))
        suspect_as(screening, claims, claim, &arms, VERDICT_DEAD, forced,
                   access->choice == ACCESS_HELD ? (Reading){0} : at_most_0(typical.once));
    else if (may_be_weak && access->choice != ACCESS_HELD)
        suspect_as(screening, claims, claim, &arms, VERDICT_WEAK, forced, typical.once);
}

/* The other actions of one action's choice. */
typedef struct Siblings {
    size_t count, idle;
    size_t shunned;        /* of those that are not idle */
    size_t real_rivals;    /* that pick cards, or that good players use */
    size_t always_offered; /* with no condition and no pick */
} Siblings;

static bool picks_cards(const Screening *screening, size_t action) {
    const ActionSpec *spec = rules_action(screening->lineup->plan.program, action);
    /* An action that was never played is known only by its text. */
    return screening->profile->sources[action] || screening->profile->plays_cards[action] ||
           (spec->pick.text &&
            !census_item(screening->census, lineup_cards(screening->lineup) + action)->uses);
}

static Siblings siblings_of(const Screening *screening, size_t item) {
    const Program *program = screening->lineup->plan.program;
    size_t cards = lineup_cards(screening->lineup);
    const char *choice = program->actions.items[item - cards].choice;
    Siblings siblings = {0};
    for (size_t action = 0; choice && action < program->actions.count; action++) {
        const ActionSpec *spec = rules_action(program, action);
        if (cards + action == item || !spec ||
            strcmp(program->actions.items[action].choice, choice) != 0)
            continue;
        siblings.count++;
        siblings.idle += action_is_idle(spec);
        siblings.shunned +=
            !action_is_idle(spec) && item_is_shunned(screening->census, cards + action);
        siblings.real_rivals +=
            !action_is_idle(spec) &&
            (picks_cards(screening, action) || !item_is_shunned(screening->census, cards + action));
        siblings.always_offered += !spec->when && !spec->pick.text;
    }
    return siblings;
}

bool action_has_no_rival(const Screening *screening, size_t item) {
    return screening->profile->sources[item - lineup_cards(screening->lineup)] &&
           !siblings_of(screening, item).real_rivals;
}

static bool has_only_idle_siblings(const Screening *screening, size_t item) {
    Siblings siblings = siblings_of(screening, item);
    return siblings.idle == siblings.count;
}

static bool is_only_way_to_play(const Screening *screening, size_t item) {
    const Program *program = screening->lineup->plan.program;
    size_t ways = 0;
    for (size_t action = 0; action < program->actions.count; action++)
        ways += screening->profile->plays_cards[action] && program->actions.items[action].choice;
    return ways == 1 || has_only_idle_siblings(screening, item);
}

bool action_is_structural(const Screening *screening, size_t item) {
    size_t action = item - lineup_cards(screening->lineup);
    const ActionSpec *spec = rules_action(screening->lineup->plan.program, action);
    double rate = item_use_rate(screening->census, item);
    if (!spec || screening->experiment_of_item[item] == NOT_FOUND)
        return true;
    if (action_is_idle(spec))
        return !has_only_idle_siblings(screening, item) || rate < IDLE_DOMINANT;
    /* It may be the only way to play some cards, which a ban would leave stuck in a hand. */
    if (screening->profile->plays_cards[action])
        return is_only_way_to_play(screening, item) || rate < DOMINANT ||
               !siblings_of(screening, item).shunned;
    ArmMeans arms = series_arms(screening->singles, screening->experiment_of_item[item]);
    bool needs_timing = 4 * (arms.means[ARM_FREE] - arms.means[ARM_WITH]) >
                        arms.means[ARM_FREE] - arms.means[ARM_WITHOUT];
    return rate < DOMINANT && needs_timing && !siblings_of(screening, item).shunned;
}

static void suspect_action(const Screening *screening, Claims *claims, size_t item) {
    size_t index = screening->experiment_of_item[item];
    const ActionSpec *spec =
        rules_action(screening->lineup->plan.program, item - lineup_cards(screening->lineup));
    if (index == NOT_FOUND || !spec)
        return;
    ArmMeans arms = series_arms(screening->singles, index);
    Claim claim = {.items = {item},
                   .item_count = 1,
                   .experiment = series_experiments(screening->singles)->items[index]};
    if (item_is_shunned(screening->census, item)) {
        /* A pass has to be there for when nothing else can be done. */
        if (!action_is_idle(spec) || siblings_of(screening, item).always_offered)
            suspect_as(screening, claims, claim, &arms, VERDICT_DEAD, BASIS_FORCE, (Reading){0});
    } else if (!action_is_structural(screening, item)) {
        claim.experiment = experiment_on_item(item, 0);
        suspect_as(screening, claims, claim, &arms, VERDICT_DECISIVE, BASIS_BAN, (Reading){0});
    }
}

Claims suspects_of(const Screening *screening) {
    Arena *arena = screening->testbed->arena;
    const Payoff *payoff = &screening->profile->payoff;
    Claims claims = {0};
    for (size_t item = 0; item < lineup_items(screening->lineup); item++) {
        Arena *scratch = arena_new();
        if (item < lineup_cards(screening->lineup))
            suspect_card(screening, scratch, &claims, item);
        else
            suspect_action(screening, &claims, item);
        arena_free(scratch);
    }
    pairs_suspect_forced(arena, &screening->pairs, screening->pilots, payoff, &claims);
    pairs_suspect_dealt(arena, screening->luck, screening->access, payoff, &claims);
    return claims;
}
