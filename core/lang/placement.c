#include "core/lang/placement.h"

#include "core/bytecode/codes.h"

#include <string.h>

static const ZoneSpec NOWHERE = {.name = "nowhere", .see = SEE_NONE};

typedef struct Placer {
    Program *program;
    const Symbols *symbols;
    const Deck *deck;
    size_t *starts;         /* by deck: its zone, or NOT_FOUND */
    const uint32_t *listed; /* by card: its copies in all lists */
    size_t *first_brought;  /* by card: its identity for the first seat */
    size_t longest_list;
} Placer;

static size_t find_deck(const GameDeck *decks, size_t count, const char *key) {
    for (size_t i = 0; i < count; i++)
        if (strcmp(decks[i].key, key) == 0)
            return i;
    return NOT_FOUND;
}

static void report_no_deck(const Placer *placer, const Snippet *key) {
    const Deck *deck = placer->deck;
    Diagnostics *diagnostics = placer->symbols->diagnostics;
    if (find_deck(deck->pieces.items, deck->pieces.count, key->text) != NOT_FOUND) {
        diag_help(diag_report(diagnostics, &code_unknown_name, key->span,
                              "`%s` is one of the `pieces`, which are never in play", key->text),
                  "to play with its cards, move it from `pieces` to `deck`");
        return;
    }
    Suggestion nearest = {.typed = key->text};
    Buffer known = {.arena = placer->symbols->arena};
    VECTOR_EACH (other, deck->decks) {
        suggestion_offer(&nearest, other->key);
        buffer_printf(&known, "%s%s", known.length ? ", " : "", other->key);
    }
    diag_suggest(diag_help(diag_report(diagnostics, &code_unknown_name, key->span,
                                       "there is no deck called `%s`", key->text),
                           "name one of the keys under `deck`: %s", buffer_text(&known)),
                 key->span, &nearest);
}

static void start_deck_in(Placer *placer, const ZoneGroup *group, const Snippet *key) {
    Diagnostics *diagnostics = placer->symbols->diagnostics;
    size_t deck = find_deck(placer->deck->decks.items, placer->deck->decks.count, key->text);
    if (deck == NOT_FOUND)
        report_no_deck(placer, key);
    else if (group->spec->per_player || group->spec->copies.text)
        diag_help(diag_report(diagnostics, &code_type_mismatch, key->span,
                              "`%s` is several zones, and a deck starts in one", group->spec->name),
                  "start it in a shared zone and deal from there; for cards that each player "
                  "brings, write `factions`");
    else if (placer->starts[deck] != NOT_FOUND)
        diag_help(diag_report(diagnostics, &code_name_clash, key->span,
                              "the deck `%s` already starts in `%s`", key->text,
                              placer->program->zones.items[placer->starts[deck]].name),
                  "name it in one zone only; a house rule drops the other with `starts: remove`");
    else
        placer->starts[deck] = group->first;
}

/* Gives whether any deck begins elsewhere than in the first zone. */
static bool find_starts(Placer *placer) {
    size_t count = placer->deck->decks.count ? placer->deck->decks.count : 1;
    placer->starts = ARENA_ARRAY(placer->symbols->arena, size_t, count);
    for (size_t i = 0; i < count; i++)
        placer->starts[i] = NOT_FOUND;
    VECTOR_EACH (group, placer->symbols->zones)
        VECTOR_EACH (key, group->spec->starts)
            start_deck_in(placer, group, key);
    bool elsewhere = false;
    for (size_t i = 0; i < count; i++) {
        placer->starts[i] = placer->starts[i] == NOT_FOUND ? 0 : placer->starts[i];
        elsewhere |= placer->starts[i] > 0;
    }
    return elsewhere;
}

/* How many identities the card has that nobody brought. */
static size_t common_identities(const Placer *placer, size_t card) {
    size_t copies = deck_copies_in_play(placer->deck, &placer->deck->cards.items[card]);
    return copies ? copies : placer->symbols->creatable[card];
}

static void count_cards(Placer *placer) {
    Program *program = placer->program;
    VECTOR_EACH (faction, placer->deck->factions) {
        size_t length = 0;
        VECTOR_EACH (line, faction->cards)
            length += line->count;
        placer->longest_list = length > placer->longest_list ? length : placer->longest_list;
    }
    for (size_t card = 0; card < placer->deck->cards.count; card++) {
        program->opening_count +=
            deck_copies_in_play(placer->deck, &placer->deck->cards.items[card]);
        program->card_count +=
            common_identities(placer, card) + (placer->listed[card] ? (size_t)program->players : 0);
    }
    program->first_created =
        program->opening_count + placer->longest_list * (size_t)program->players;
    program->slot_count =
        program->first_created + (placer->symbols->creatable_count ? MAX_CREATED_CARDS : 0);
}

static bool check_size(const Placer *placer) {
    const Program *program = placer->program;
    if (program->slot_count <= MAX_GAME_CARDS && program->card_count <= MAX_GAME_CARDS)
        return true;
    Arena *arena = placer->symbols->arena;
    const char *size =
        program->slot_count <= MAX_GAME_CARDS
            ? arena_printf(
                  arena,
                  "the game has %zu cards, counting each that a list names once for every seat",
                  program->card_count)
        : program->slot_count == program->opening_count
            ? arena_printf(arena, "the deck has %zu cards", program->slot_count)
            : arena_printf(arena,
                           "%zu cards may be in play (%zu of the decks, %zu that players bring and "
                           "%zu created)",
                           program->slot_count, program->opening_count,
                           program->first_created - program->opening_count,
                           program->slot_count - program->first_created);
    diag_help(diag_report(placer->symbols->diagnostics, &code_rules_too_large,
                          program->variant->span, "%s, and a game may have at most %d", size,
                          MAX_GAME_CARDS),
              "play with fewer, through `cards: {remove: …}`; printing has no such limit");
    return false;
}

/* Gives the decks' copies. */
static const OpeningCard *number_identities(Placer *placer) {
    Program *program = placer->program;
    Arena *arena = placer->symbols->arena;
    const Card **cards = ARENA_ARRAY(arena, const Card *, program->card_count);
    int *homes = ARENA_ARRAY(arena, int, program->card_count);
    OpeningCard *opening = ARENA_ARRAY(arena, OpeningCard, program->opening_count + 1);
    size_t identity = 0, serial = 0;
    for (size_t index = 0; index < placer->deck->cards.count; index++) {
        const Card *card = &placer->deck->cards.items[index];
        for (size_t copy = 0; copy < common_identities(placer, index); copy++, identity++) {
            cards[identity] = card;
            homes[identity] = NOBODY;
            if (copy < deck_copies_in_play(placer->deck, card))
                opening[serial++] =
                    (OpeningCard){(CardId)identity, (uint16_t)placer->starts[card->deck]};
        }
        placer->first_brought[index] = identity;
        for (int seat = 0; placer->listed[index] && seat < program->players; seat++, identity++) {
            cards[identity] = card;
            homes[identity] = seat;
        }
    }
    program->cards = cards;
    program->homes = homes;
    return opening;
}

static OpeningCards place_list(const Placer *placer, const Faction *faction, size_t seat) {
    const Symbols *symbols = placer->symbols;
    const ZoneGroup *into =
        &symbols->zones.items[names_find(&symbols->zone_names, faction->into.text)];
    OpeningCards copies = {0};
    VECTOR_EACH (line, faction->cards)
        for (uint32_t copy = 0; copy < line->count; copy++)
            VECTOR_PUSH(symbols->arena, copies,
                        (OpeningCard){(CardId)(placer->first_brought[line->card] + seat),
                                      (uint16_t)(into->first + seat * into->copies)});
    return copies;
}

static const OpeningCards *place_lists(const Placer *placer) {
    size_t players = (size_t)placer->program->players,
           count = placer->deck->factions.count * players;
    OpeningCards *brought = count ? ARENA_ARRAY(placer->symbols->arena, OpeningCards, count) : NULL;
    for (size_t i = 0; i < count; i++)
        brought[i] = place_list(placer, &placer->deck->factions.items[i / players], i % players);
    return brought;
}

static bool same_back(const Deck *deck, const Card *a, const Card *b) {
    if (a->deck != b->deck)
        return false;
    for (size_t i = 0; a != b && i < deck->fields.count; i++)
        if (deck->fields.items[i].on_back && !datum_equal(a->values[i], b->values[i]) &&
            deck_back_shows(deck, a, i))
            return false;
    return true;
}

static const CardId *find_backs(const Placer *placer) {
    const Program *program = placer->program;
    bool shows = placer->deck->decks.count > 1;
    VECTOR_EACH (field, placer->deck->fields)
        shows |= field->on_back;
    CardId *backs = shows ? ARENA_ARRAY(placer->symbols->arena, CardId, program->card_count) : NULL;
    for (size_t identity = 0; shows && identity < program->card_count; identity++) {
        size_t first = 0;
        while (first < identity &&
               (backs[first] != first ||
                !same_back(placer->deck, program->cards[first], program->cards[identity])))
            first++;
        backs[identity] = (CardId)first;
    }
    return backs;
}

bool program_place_cards(Program *program, const Symbols *symbols) {
    const Deck *deck = symbols->deck;
    size_t errors = symbols->diagnostics->error_reports;
    Placer placer = {.program = program,
                     .symbols = symbols,
                     .deck = deck,
                     .listed = deck_copies_listed(symbols->arena, deck, NULL),
                     .first_brought = ARENA_ARRAY(symbols->arena, size_t, deck->cards.count)};
    bool spread = find_starts(&placer), fixed = !deck->factions.count && !symbols->loses_cards;
    count_cards(&placer);
    if (!check_size(&placer) || symbols->diagnostics->error_reports > errors)
        return false;
    const OpeningCard *opening = number_identities(&placer);
    program->opening = spread || !fixed ? opening : NULL;
    program->brought = place_lists(&placer);
    program->backs = find_backs(&placer);
    program->creatable = symbols->creatable;
    program->creates_any = symbols->creates_any;
    program->nowhere = fixed ? NOT_FOUND : program->zones.count;
    if (!fixed)
        VECTOR_PUSH(symbols->arena, program->zones,
                    (Zone){&NOWHERE, symbols->zones.count, NOBODY, NOWHERE.name});
    return true;
}
