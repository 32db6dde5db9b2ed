#include "core/feed/card_tracker.h"

#include "core/feed/labels.h"
#include "core/session/wording.h"

#include <stdlib.h>
#include <string.h>

typedef struct TrackedCard {
    uint32_t key;
    /* A card that is shown stays face up until a later move takes it elsewhere. */
    bool shown;
    uint32_t shown_in; /* that move */
    bool hinted;       /* a field of it was shown */
} TrackedCard;

typedef VECTOR(uint32_t) CardKeys;

struct CardTracker {
    Arena *arena;
    const Program *program;
    int viewer;
    Observer *observer;
    TrackedCard *cards; /* by slot */
    CardKeys *hands;    /* by zone, for those that are concealed: the key of each place */
    uint32_t next_key;
    Buffer facts;
};

CardTracker *tracker_new(Arena *arena, const Program *program, int viewer) {
    CardTracker *tracker = ARENA_NEW(arena, CardTracker);
    *tracker = (CardTracker){.arena = arena,
                             .program = program,
                             .viewer = viewer,
                             .observer = observer_new(arena, program),
                             .cards = ARENA_ARRAY(arena, TrackedCard, program->slot_count),
                             .hands = ARENA_ARRAY(arena, CardKeys, program->zones.count),
                             .facts.arena = arena};
    return tracker;
}

bool tracker_conceals(const CardTracker *tracker, size_t zone) {
    const Zone *hand = &tracker->program->zones.items[zone];
    return tracker->viewer != VIEW_EVERYTHING && zone_is_hand(hand) &&
           hand->owner != tracker->viewer;
}

uint32_t tracker_key(const CardTracker *tracker, Slot slot) {
    return tracker->cards[slot].key;
}

void tracker_start(CardTracker *tracker, const Game *game) {
    tracker->next_key = 0;
    for (size_t zone = 0; zone < tracker->program->zones.count; zone++) {
        tracker->hands[zone].count = 0;
        for (size_t i = 0; i < game_lengths(game)[zone]; i++) {
            if (tracker_conceals(tracker, zone))
                VECTOR_PUSH(tracker->arena, tracker->hands[zone], tracker->next_key);
            tracker->cards[game_cards(game, zone)[i]] = (TrackedCard){.key = tracker->next_key++};
        }
    }
}

static int64_t card_number(const Program *program, const Card *card) {
    return card - program->variant->deck->cards.items;
}

/* A card with the back that all the possible ones have, or NULL. */
static const Card *back_seen(const Program *program, const SeenCard *seen) {
    size_t back = NOT_FOUND;
    for (size_t identity = 0; identity < program->card_count; identity++) {
        if (!seen_card_may_be(seen, identity))
            continue;
        if (back != NOT_FOUND && back != back_of(program, identity))
            return NULL;
        back = back_of(program, identity);
    }
    return back == NOT_FOUND ? NULL : program->cards[back];
}

/* What a seat merely remembers or can work out stays face down, as at a real table. */
static void write_look(CardTracker *tracker, const SeenCard *seen, const Zone *zone, bool covered,
                       JsonWriter *out) {
    const Program *program = tracker->program;
    const TrackedCard *tracked = &tracker->cards[seen->slot];
    bool open = tracker->viewer == VIEW_EVERYTHING ? !zone_hides_faces_from_all(zone)
                                                   : zone_shows_faces(zone, tracker->viewer);
    if (seen->card && ((open && !covered) || tracked->shown)) {
        json_put_number(out, "card", card_number(program, seen->card));
        return;
    }
    const Card *back = back_seen(program, seen);
    if (back)
        json_put_number(out, "back", card_number(program, back));
    buffer_clear(&tracker->facts);
    if (seen->card)
        json_put_number(out, "recalled", card_number(program, seen->card));
    if (!seen->card)
        word_fields(&tracker->facts, program, seen);
    else if (tracked->hinted)
        buffer_add(&tracker->facts, label_of_card(program->variant->deck, seen->card));
    if (tracker->facts.length)
        json_put_text(out, "facts", buffer_text(&tracker->facts));
    if (tracked->hinted && tracker->facts.length)
        json_put_bool(out, "hinted", true);
}

static void write_card(CardTracker *tracker, const Game *game, Slot slot, const char *member,
                       JsonWriter *out) {
    size_t zone = game_places(game)[slot], covered = zone_covered(game, zone);
    SeenCard seen = observe_card(tracker->observer, game, tracker->viewer, slot);
    json_open(out, member, '{');
    json_put_number(out, "key", tracker_key(tracker, slot));
    write_look(tracker, &seen, &tracker->program->zones.items[zone],
               covered && game_cards(game, zone)[covered] != slot, out);
    json_close(out, '}');
}

static void write_cards(CardTracker *tracker, const Game *game, size_t zone, JsonWriter *out) {
    json_open(out, "cards", '[');
    for (size_t i = zone_covered(game, zone);
         i < game_lengths(game)[zone] && zone != tracker->program->nowhere; i++)
        write_card(tracker, game, game_cards(game, zone)[i], NULL, out);
    json_close(out, ']');
}

/* The card that left may be any of those that were there, as far as the viewer can tell. */
static void leave_hand(CardTracker *tracker, const Game *game, Slot slot, size_t hand) {
    tracker->cards[slot] = (TrackedCard){
        .key = tracker->hands[hand].items[--tracker->hands[hand].count],
        .shown = tracker->cards[slot].shown && tracker->cards[slot].shown_in == game->moves,
        .shown_in = game->moves};
    for (size_t i = 0; i < game_lengths(game)[hand]; i++) {
        Slot other = game_cards(game, hand)[i];
        TrackedCard *kept = &tracker->cards[other];
        kept->hinted = false;
        kept->shown =
            kept->shown && observe_card(tracker->observer, game, tracker->viewer, other).card;
    }
}

static void follow_move(CardTracker *tracker, const Game *game, Event event) {
    size_t to = game_places(game)[event.slot];
    TrackedCard *card = &tracker->cards[event.slot];
    if (event.zone == tracker->program->nowhere)
        *card = (TrackedCard){.key = tracker->next_key++};
    else if (tracker_conceals(tracker, event.zone))
        leave_hand(tracker, game, event.slot, event.zone);
    if (to != event.zone && card->shown_in != game->moves)
        card->shown = false;
    if (tracker_conceals(tracker, to))
        VECTOR_PUSH(tracker->arena, tracker->hands[to], card->key);
}

static void write_move(CardTracker *tracker, const Game *game, Event event, JsonWriter *out) {
    const Program *program = tracker->program;
    size_t from = event.zone, to = game_places(game)[event.slot], at = game_lengths(game)[to] - 1u;
    while (!tracker_conceals(tracker, to) && game_cards(game, to)[at] != event.slot)
        at--;
    json_put_text(out, "kind", "move");
    write_card(tracker, game, event.slot, "card", out);
    json_put_index(out, "from", from == program->nowhere ? -1 : (int64_t)from);
    json_put_index(out, "to", to == program->nowhere ? -1 : (int64_t)to);
    json_put_number(out, "at", to == program->nowhere ? 0 : (int64_t)at);
    size_t left = game_lengths(game)[from];
    if (left && from != program->nowhere && program->zones.items[from].spec->stack)
        write_card(tracker, game, game_cards(game, from)[left - 1], "uncovers", out);
}

/* In a concealed hand, cards that are shown take the first places. */
static void follow_reveal(CardTracker *tracker, const Game *game, Event event) {
    size_t zone = game_places(game)[event.slot], place = 0;
    TrackedCard *card = &tracker->cards[event.slot];
    if (tracker_conceals(tracker, zone)) {
        for (size_t i = 0; i < game_lengths(game)[zone]; i++)
            place += game_cards(game, zone)[i] != event.slot &&
                     tracker->cards[game_cards(game, zone)[i]].shown;
        card->key = tracker->hands[zone].items[place];
    }
    if (event.field == NOT_FOUND) {
        card->shown = true;
        card->shown_in = game->moves;
    } else {
        card->hinted = true;
    }
}

static void follow_shuffle(CardTracker *tracker, const Game *game, size_t zone) {
    for (size_t i = 0; i < game_lengths(game)[zone]; i++) {
        TrackedCard *card = &tracker->cards[game_cards(game, zone)[i]];
        *card = (TrackedCard){.key = tracker_conceals(tracker, zone) ? tracker->hands[zone].items[i]
                                                                     : card->key};
    }
}

static void write_gathering(CardTracker *tracker, const Game *game, JsonWriter *out) {
    json_put_text(out, "kind", "gather");
    json_open(out, "zones", '[');
    for (size_t zone = 0; zone < tracker->program->zones.count; zone++) {
        if (zone == tracker->program->nowhere)
            continue;
        json_open(out, NULL, '{');
        json_put_number(out, "count", game_lengths(game)[zone]);
        write_cards(tracker, game, zone, out);
        json_close(out, '}');
    }
    json_close(out, ']');
}

void tracker_follow(CardTracker *tracker, const Game *game, Event event, JsonWriter *out) {
    if (event.kind == EVENT_REVEALED &&
        (game_places(game)[event.slot] == tracker->program->nowhere ||
         (tracker->viewer != VIEW_EVERYTHING && !(event.seats >> tracker->viewer & 1))))
        return;
    if (event.kind == EVENT_MOVED)
        follow_move(tracker, game, event);
    else if (event.kind == EVENT_REVEALED)
        follow_reveal(tracker, game, event);
    else if (event.kind == EVENT_SHUFFLED)
        follow_shuffle(tracker, game, event.zone);
    else
        tracker_start(tracker, game);
    if (!out)
        return;
    json_open(out, NULL, '{');
    if (event.kind == EVENT_MOVED) {
        write_move(tracker, game, event, out);
    } else if (event.kind == EVENT_REVEALED) {
        json_put_text(out, "kind", "show");
        write_card(tracker, game, event.slot, "card", out);
        json_put_number(out, "zone", game_places(game)[event.slot]);
    } else if (event.kind == EVENT_SHUFFLED) {
        json_put_text(out, "kind", "shuffle");
        json_put_number(out, "zone", (int64_t)event.zone);
        write_cards(tracker, game, event.zone, out);
    } else {
        write_gathering(tracker, game, out);
    }
    json_close(out, '}');
}

/* All that is written of a card but its key. */
typedef struct DescribedCard {
    Slot slot;
    size_t place;
    bool shown;
    const char *members;
} DescribedCard;

static int by_looks(const void *left, const void *right) {
    const DescribedCard *a = left, *b = right;
    int order = a->shown != b->shown ? b->shown - a->shown : strcmp(a->members, b->members);
    return order ? order : (a->place > b->place) - (a->place < b->place);
}

static DescribedCard describe(CardTracker *tracker, Arena *arena, const View *view,
                              const SeenZone *zone, size_t place) {
    const SeenCard *seen = &zone->cards[place];
    JsonWriter members = {.text.arena = arena}, badges = {.text.arena = arena};
    write_look(tracker, seen, zone->zone, false, &members);
    badges_write(&badges, arena, view, NULL, STATE_CARD, seen->slot);
    if (badges.text.length)
        json_put_raw(&members, "state", arena_printf(arena, "[%s]", buffer_text(&badges.text)));
    return (DescribedCard){seen->slot, place, seen->card && tracker->cards[seen->slot].shown,
                           buffer_text(&members.text)};
}

static void write_zone(CardTracker *tracker, Arena *arena, const View *view, size_t number,
                       JsonWriter *out) {
    const SeenZone *zone = &view->observation->zones[number];
    size_t count = zone->count - zone->covered;
    DescribedCard *cards = ARENA_ARRAY(arena, DescribedCard, count);
    for (size_t i = 0; i < count; i++)
        cards[i] = describe(tracker, arena, view, zone, zone->covered + i);
    if (tracker_conceals(tracker, number)) {
        qsort(cards, count, sizeof *cards, by_looks);
        for (size_t i = 0; i < count; i++)
            tracker->cards[cards[i].slot].key = tracker->hands[number].items[i];
    }
    json_open(out, NULL, '{');
    json_put_number(out, "count", (int64_t)zone->count);
    json_open(out, "cards", '[');
    for (size_t i = 0; i < count; i++) {
        json_open(out, NULL, '{');
        json_put_number(out, "key", tracker_key(tracker, cards[i].slot));
        if (*cards[i].members)
            json_put_raw(out, NULL, cards[i].members);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_close(out, '}');
}

void tracker_write_zones(CardTracker *tracker, const View *view, JsonWriter *out) {
    Arena *arena = arena_new();
    json_open(out, "zones", '[');
    for (size_t zone = 0; zone < tracker->program->zones.count; zone++)
        if (zone != tracker->program->nowhere)
            write_zone(tracker, arena, view, zone, out);
    json_close(out, ']');
    arena_free(arena);
}
