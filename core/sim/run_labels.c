#include "core/sim/run_labels.h"

#include <string.h>

static NameList names_of(Arena *arena, const NamedList *list) {
    NameList names = {0};
    VECTOR_EACH (named, *list)
        VECTOR_PUSH(arena, names, arena_strdup(arena, named->name));
    return names;
}

/* Copies of a card lie together in deck order. */
static bool starts_a_card(const Program *program, size_t face) {
    return face == 0 || program->cards[face] != program->cards[face - 1];
}

Subject subject_of(Arena *arena, const Plan *plan) {
    const Program *program = plan->program;
    const Variant *variant = program->variant;
    Subject subject = {.players = program->players,
                       .teams = variant->teams,
                       .lowest_wins = variant->lowest_wins,
                       .by_condition = variant->wins != NULL,
                       .parts = names_of(arena, &variant->score),
                       .measures = names_of(arena, &variant->measures)};
    for (int seat = 0; seat < program->players; seat++)
        VECTOR_PUSH(arena, subject.bots, plan->bots[seat].name);
    VECTOR_EACH (action, program->actions)
        VECTOR_PUSH(arena, subject.actions,
                    action->choice ? arena_printf(arena, "%s.%s", action->choice, action->name)
                                   : arena_printf(arena, "choose: %s", action->name));
    for (size_t face = 0; face < program->card_count; face++) {
        if (!starts_a_card(program, face))
            continue;
        VECTOR_PUSH(arena, subject.card_ids, program->cards[face]->id);
        VECTOR_PUSH(arena, subject.card_names, deck_card_name(variant->deck, program->cards[face]));
    }
    return subject;
}

int64_t subject_lead(const Subject *subject, const int64_t *scores, int *leader) {
    int sides = subject_sides(subject);
    int64_t best = INT64_MIN, second = INT64_MIN;
    for (int side = 0; side < sides; side++) {
        int64_t score = 0;
        for (int seat = side; seat < subject->players; seat += sides)
            score += scores[seat];
        score = subject->lowest_wins ? -score : score;
        int64_t beaten = score < best ? score : best;
        second = beaten > second ? beaten : second;
        *leader = score > best ? side : *leader;
        best = score > best ? score : best;
    }
    return sides > 1 ? best - second : 0;
}

int subject_first_seat_of_bot(const Subject *subject, int seat) {
    int first = 0;
    while (strcmp(subject->bots.items[first], subject->bots.items[seat]) != 0)
        first++;
    return first;
}

bool subject_mixes_bots(const Subject *subject) {
    for (int seat = 1; seat < subject->players; seat++)
        if (subject_first_seat_of_bot(subject, seat))
            return true;
    return false;
}

const char *subject_card_label(Arena *arena, const Subject *subject, size_t card) {
    const char *name = subject->card_names.items[card];
    for (size_t other = 0; other < subject->card_names.count; other++)
        if (other != card && strcmp(subject->card_names.items[other], name) == 0)
            return arena_printf(arena, "%s (%s)", name, subject->card_ids.items[card]);
    return name;
}

const uint16_t *subject_cards_by_face(Arena *arena, const Program *program) {
    uint16_t *cards = ARENA_ARRAY(arena, uint16_t, program->card_count);
    for (size_t face = 1; face < program->card_count; face++)
        cards[face] = (uint16_t)(cards[face - 1] + starts_a_card(program, face));
    return cards;
}
