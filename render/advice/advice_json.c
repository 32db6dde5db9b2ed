#include "core/bots/expert/expert.h"
#include "render/advice/advice_findings.h"
#include "render/advice/advice_report.h"
#include "render/advice/verdict_text.h"
#include "render/report/json.h"

static const char *const TOPICS[] = {"card", "pair", "action", "faction"};

static json_t *json_of_items(const CountAdvice *advice, const Items *items) {
    json_t *names = json_array();
    VECTOR_EACH (item, *items)
        json_array_append_new(names, json_of_text(lineup_item_name(advice->lineup, *item)));
    return names;
}

static json_t *json_of_verdict(Arena *arena, const CountAdvice *advice, const Verdict *verdict,
                               bool cure) {
    static const char *const methods[] = {
        [BASIS_BAN] = "ban",           [BASIS_FORCE] = "force",   [BASIS_BLIND] = "force",
        [BASIS_DEALT] = "chance",      [BASIS_TURNED] = "chance", [BASIS_FORCED_PAIR] = "force",
        [BASIS_DEALT_PAIR] = "chance", [BASIS_LOOP] = "loop",     [BASIS_SEATING] = "seating"};
    json_t *object = json_pack("{ss so ss}", "on", TOPICS[verdict->on], "names",
                               json_of_items(advice, &verdict->items), "verdict",
                               verdict_name(verdict->claim.kind));
    json_set_estimate(object, "effect", verdict->effect);
    json_object_update_new(
        object, json_pack("{so ss so so so}", "text",
                          json_of_text(verdict_text(arena, advice, verdict, !cure)), "method",
                          methods[verdict->claim.basis], "games", json_of_count(verdict->games),
                          "crowds_out", json_of_items(advice, &verdict->crowded_out), "replay",
                          verdict->replay ? json_of_text(verdict->replay) : json_null()));
    json_set_estimate(object, "beginners", verdict->beginners);
    json_object_set_new(object, "differs_for_beginners",
                        json_boolean(verdict->differs_for_beginners));
    return object;
}

static json_t *json_of_verdicts(Arena *arena, const CountAdvice *advice, const Verdicts *verdicts) {
    json_t *list = json_array();
    VECTOR_EACH (verdict, *verdicts)
        json_array_append_new(
            list, json_of_verdict(arena, advice, verdict, verdicts != &advice->intended));
    return list;
}

/* No text, for that would speak as of a verdict. */
static json_t *json_of_suspects(const CountAdvice *advice) {
    json_t *list = json_array();
    const Verdicts *lists[] = {&advice->found.disputed, &advice->found.unsettled};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        VECTOR_EACH (verdict, *lists[i]) {
            json_t *object = json_pack("{ss so ss ss}", "on", TOPICS[verdict->on], "names",
                                       json_of_items(advice, &verdict->items), "suspicion",
                                       verdict_name(verdict->claim.kind), "why_not",
                                       i ? "unsettled" : "disputed");
            json_set_estimate(object, "effect", verdict->effect);
            json_array_append_new(list, object);
        }
    }
    return list;
}

static json_t *json_of_level(const CountAdvice *advice) {
    static const char *const reasons[] = {"beaten", "improving", "disagreement"};
    const Level *level = &advice->level;
    json_t *matches = json_array(), *doubts = json_array(), *too_slow = json_array();
    VECTOR_EACH (match, level->matches) {
        if (!match->games) {
            json_array_append_new(too_slow, json_of_text(match->rival));
            continue;
        }
        json_t *object = json_pack("{so}", "rival", json_of_text(match->rival));
        json_set_estimate(object, "win_rate", match->win_rate);
        json_object_set_new(object, "rival_win_rate", json_of_number(match->rival_win_rate));
        if (advice->payoff.points) {
            json_set_estimate(object, "score", match->score);
            json_set_estimate(object, "rival_score", match->rival_score);
        }
        json_object_set_new(object, "games", json_of_count(match->games));
        json_object_set_new(object, "result", json_string(level_match_result(match)));
        json_array_append_new(matches, object);
    }
    for (size_t i = 0; i < COUNT_OF(reasons); i++)
        if (level->doubts >> i & 1)
            json_array_append_new(doubts, json_string(reasons[i]));
    return json_pack("{so sb so so so so}", "bot", json_of_text(level->bot), "doubtful",
                     level->doubts != 0, "matches", matches, "doubts", doubts, "challenger",
                     json_of_text(level->champion), "not_played", too_slow);
}

static json_t *json_of_prices(Arena *arena, const CountAdvice *advice, const char *field,
                              bool found) {
    json_t *list = json_array();
    VECTOR_EACH (price, advice->prices) {
        if ((price->outcome == PRICE_FOUND) != found)
            continue;
        json_t *object =
            json_pack("{so}", "card", json_of_text(lineup_item_name(advice->lineup, price->card)));
        if (found)
            json_object_update_new(object,
                                   json_pack("{sI sI sb}", "from", (json_int_t)price->from, "to",
                                             (json_int_t)price->to, "confirmed", price->confirmed));
        json_object_set_new(object, "text", json_of_text(price_text(arena, advice, field, price)));
        json_array_append_new(list, object);
    }
    return list;
}

static json_t *json_of_screening(const CountAdvice *advice) {
    json_t *cards = json_array(), *actions = json_array();
    for (size_t item = 0; advice->figures && item < lineup_items(advice->lineup); item++) {
        const ItemFigures *figures = &advice->figures[item];
        json_t *object =
            json_pack("{so so}", "name", json_of_text(lineup_item_name(advice->lineup, item)),
                      "chosen", json_of_number(figures->use_rate));
        json_set_estimate(object, "free_to_use", figures->free);
        json_set_estimate(object, "used_once", figures->once);
        json_set_estimate(object, "dealt", figures->luck);
        json_array_append_new(item < lineup_cards(advice->lineup) ? cards : actions, object);
    }
    return json_pack("{so so so so}", "cards", cards, "actions", actions, "pairs",
                     json_of_count(advice->pairs_possible), "pairs_tried",
                     json_of_count(advice->pairs_tried));
}

static json_t *json_of_beginners(const CountAdvice *advice) {
    json_t *list = json_array();
    VECTOR_EACH (figure, advice->beginners) {
        json_t *object = json_pack("{ss}", "figure", figure->kind);
        json_set_estimate(object, "beginners", figure->beginners);
        json_set_estimate(object, "good", figure->good);
        json_object_set_new(object, "differs", json_boolean(figure->differs));
        json_array_append_new(list, object);
    }
    return list;
}

static void add_advice(Arena *arena, json_t *run, const Advice *advice, size_t index) {
    const CountAdvice *own = &advice->by_players.items[index];
    const char *field = advice->request.price_field;
    Findings findings = advice_findings(arena, advice, index);
    json_object_update_new(
        run,
        json_pack("{so sf ss so so so so so so so so}", "findings", json_of_findings(&findings),
                  "effort", (double)advice->request.effort / DEFAULT_EFFORT, "effect_unit",
                  own->payoff.points ? "points" : "win_rate", "level", json_of_level(own),
                  "verdicts", json_of_verdicts(arena, own, &own->found.verdicts), "intended",
                  json_of_verdicts(arena, own, &own->intended), "suspects", json_of_suspects(own),
                  "prices", json_of_prices(arena, own, field, true), "unpriced",
                  json_of_prices(arena, own, field, false), "beginners", json_of_beginners(own),
                  "screening", json_of_screening(own)));
}

const char *advice_json(Arena *arena, const Advice *advice) {
    json_t *root = json_loads(study_json(arena, advice->study), 0, NULL),
           *runs = json_object_get(root, "runs");
    for (size_t i = 0; i < advice->by_players.count; i++)
        add_advice(arena, runs ? json_array_get(runs, i) : root, advice, i);
    const char *text = json_write(arena, root, false);
    json_decref(root);
    return text;
}
