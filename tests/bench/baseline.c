/* Ouch!, WellMess and Hearts written straight in C, with random players.
 *
 * A second reading of the rules in variants/, and the speed that the engine is measured against.
 *   cc -O2 -o baseline baseline.c -lm
 *   ./baseline ouch|ouch-kids|wellmess|wellmess-advanced|hearts PLAYERS GAMES [SEED]
 * Prints each figure as [mean, standard deviation]. */
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int len;
    uint8_t at[52];
} Zone;
typedef struct {
    int score[5], moves;
} Result;

static uint64_t rng;

static unsigned below(unsigned n) {
    uint64_t z = rng += 0x9e3779b97f4a7c15u;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9u;
    z = (z ^ z >> 27) * 0x94d049bb133111ebu;
    return (unsigned)((unsigned __int128)(z ^ z >> 31) * n >> 64);
}

static void push(Zone *z, int card) {
    z->at[z->len++] = (uint8_t)card;
}
static int pop(Zone *z) {
    return z->at[--z->len];
}

static int take(Zone *z, int i) {
    int card = z->at[i];
    z->at[i] = z->at[--z->len];
    return card;
}

static void shuffle(Zone *z) {
    for (int i = z->len - 1; i > 0; i--) {
        unsigned j = below((unsigned)i + 1);
        uint8_t card = z->at[i];
        z->at[i] = z->at[j];
        z->at[j] = card;
    }
}

static Zone shuffled(int cards) {
    Zone z = {0};
    for (int i = 0; i < cards; i++)
        push(&z, i);
    shuffle(&z);
    return z;
}

/* Ouch!: card c has colour c / 11. Its thorns are those of the white card, turned by its colour. */
enum { RED = 2, SNAKE = 9, FOX = 10 };
static const int FLOWERS[11] = {1, 1, 2, 2, 2, 2, 3, 3, 3, 1, 1};
static const int THORNS[11] = {1, 2, 12, 3, 12, 10, 7, 14, 13, 9, 10};

static Result ouch(int n, bool full) {
    Result r = {0};
    Zone pile = shuffled(44), centre = {0}, won[5] = {0};
    int snake = -1;
    for (int me = 0;; me = me + 1 == n ? 0 : me + 1) {
        while (centre.len < 6 && pile.len)
            push(&centre, pop(&pile));
        bool over = !pile.len;
        for (int p = 0; p < n; p++)
            over |= won[p].len >= 8;
        if (over)
            break;
        int taken = 0, next_snake = -1;
        for (;;) {
            unsigned pick = below((unsigned)centre.len * 4);
            int card = take(&centre, (int)pick / 4);
            r.moves++;
            if (THORNS[card % 11] >> ((pick - (unsigned)card / 11) & 3) & 1) {
                if (snake >= 0)
                    push(&won[snake], card);
                won[me].len -= taken;
                if (card / 11 == RED && won[me].len) {
                    take(&won[me], (int)below((unsigned)won[me].len));
                    r.moves++;
                }
                break;
            }
            push(&won[me], card);
            taken++;
            if (full && card % 11 == SNAKE)
                next_snake = me;
            if (!full || card % 11 != FOX || !centre.len || won[me].len >= 8)
                break;
            r.moves++;
            if (below(2))
                break;
        }
        snake = next_snake;
    }
    int reds[5], most = 1;
    for (int p = 0; p < n; p++) {
        int of[4] = {0}, sets = 99;
        for (int i = 0; i < won[p].len; i++)
            of[won[p].at[i] / 11] += FLOWERS[won[p].at[i] % 11];
        for (int k = 0; k < 4; k++)
            sets = of[k] < sets ? of[k] : sets;
        r.score[p] = of[0] + of[1] + of[2] + of[3] + 4 * sets;
        reds[p] = of[RED];
        most = reds[p] > most ? reds[p] : most;
    }
    for (int p = 0; p < n; p++)
        r.score[p] += full && reds[p] == most ? 5 : 0;
    return r;
}

/* WellMess */
static int8_t value[50];
static uint8_t suits[50];

static void wellmess_deck(void) {
    static const int8_t in_suit[11] = {10, 10, 10, 10, -10, -10, 20, 20, -20, -20, 30};
    static const uint8_t pairs[6] = {3, 5, 9, 6, 10, 12};
    for (int c = 0; c < 50; c++) {
        value[c] = (int8_t)(c < 44 ? in_suit[c % 11] : 10);
        suits[c] = c < 44 ? (uint8_t)(1 << c / 11) : pairs[c - 44];
    }
}

static int value_at(const Zone *w, int i) {
    return i >= 0 && i < w->len ? value[w->at[i]] : 0;
}

static bool run(const Zone *w, int i, int step) {
    return value_at(w, i + step) == 20 && value_at(w, i + 2 * step) == 10;
}

static bool beside(int size, const Zone *w, int i, int step) {
    return size == 10 || (size == 20 ? value_at(w, i + step) == 10 : run(w, i, step));
}

static int combos(const Zone *w, Result *r) {
    unsigned as[7], seen = 0, three = 0;
    for (int i = 0; i < w->len; i++) {
        unsigned s = value[w->at[i]] > 0 ? suits[w->at[i]] : 0;
        if (s & (s - 1)) {
            s = below(2) ? s & (s - 1) : s & -s;
            r->moves++;
        }
        seen |= as[i] = s;
        if (i >= 2)
            three |= as[i] & as[i - 1] & as[i - 2];
    }
    return (three ? 30 : 0) + (seen == 15 ? 30 : 0);
}

typedef struct {
    int8_t card, owner, place, unused;
} Move;

static Result wellmess(int n, bool advanced) {
    enum { LEFT = -1, RIGHT = -2, DISCARD = -3, PASS = -4 };
    Result r = {0};
    for (int deal = 0; deal < 4; deal++) {
        Zone pile = shuffled(50), discards = {0}, hand[4] = {0}, week[4] = {0};
        unsigned guard[4] = {0};
        for (int i = 0; i < 4 * n; i++)
            push(&hand[i / 4], pop(&pile));
        for (int me = deal % n, over = 0; !over; me = me + 1 == n ? 0 : me + 1) {
            if (hand[me].len < 6) {
                if (!pile.len)
                    pile = discards, discards.len = 0, shuffle(&pile);
                if (pile.len)
                    push(&hand[me], pop(&pile));
            }
            Move moves[256] = {{0, 0, PASS, 0}};
            unsigned count = 1;
            /* NOLINTBEGIN(bugprone-too-small-loop-variable): six cards, four seats, seven places */
            for (int8_t h = 0; h < hand[me].len; h++) {
                int c = hand[me].at[h], size = abs(value[c]);
                moves[count++] = (Move){h, 0, DISCARD, 0};
                for (int8_t o = 0; o < n; o++) {
                    const Zone *w = &week[o];
                    if (value[c] < 0 && o != me && guard[o] & suits[c])
                        continue;
                    if (beside(size, w, w->len, -1))
                        moves[count++] = (Move){h, o, RIGHT, 0};
                    if (w->len && beside(size, w, -1, 1))
                        moves[count++] = (Move){h, o, LEFT, 0};
                    for (int8_t i = 0; i < w->len; i++)
                        if (suits[c] & suits[w->at[i]] &&
                            (size == 30 ? run(w, i, 1) || run(w, i, -1)
                                        : abs(value[w->at[i]]) <= size))
                            moves[count++] = (Move){h, o, i, 0};
                }
            }
            /* NOLINTEND(bugprone-too-small-loop-variable) */
            Move m = moves[below(count)];
            r.moves++;
            if (m.place == PASS)
                continue;
            int c = take(&hand[me], m.card);
            Zone *w = &week[m.owner];
            if (m.place == DISCARD) {
                push(&discards, c);
                continue;
            }
            if (m.place == RIGHT)
                push(w, c);
            else if (m.place == LEFT)
                memmove(w->at + 1, w->at, (size_t)w->len++), w->at[0] = (uint8_t)c;
            else
                push(&discards, w->at[m.place]), w->at[m.place] = (uint8_t)c;
            if (value[c] == 30)
                guard[m.owner] |= suits[c];
            over = w->len == 7;
        }
        for (int p = 0; p < n; p++) {
            for (int i = 0; i < week[p].len; i++)
                r.score[p] += value[week[p].at[i]];
            if (advanced)
                r.score[p] += combos(&week[p], &r);
        }
    }
    return r;
}

/* Hearts: card c has suit c / 13 (clubs, diamonds, hearts, spades) and rank c % 13 + 2. */
static int points(int c) {
    return c / 13 == 2 ? 1 : c == 49 ? 13 : 0;
}

static Result hearts(void) {
    Result r = {.moves = 52};
    Zone pile = shuffled(52), hand[4] = {0};
    int me = 0;
    bool broken = false;
    for (int i = 0; i < 52; i++) {
        push(&hand[i / 13], pile.at[i]);
        if (pile.at[i] == 0)
            me = i / 13;
    }
    for (int trick = 0; trick < 13; trick++) {
        int best = 0, winner = me, pot = 0;
        for (int k = 0; k < 4; k++, me = (me + 1) & 3) {
            Zone *h = &hand[me], legal = {0};
            for (int i = 0; i < h->len; i++) {
                int c = h->at[i];
                if (k ? c / 13 == best / 13 : trick ? broken || c / 13 != 2 : c == 0)
                    push(&legal, i);
            }
            if (!legal.len && !trick)
                for (int i = 0; i < h->len; i++)
                    if (!points(h->at[i]))
                        push(&legal, i);
            int c = take(h, legal.len ? legal.at[below((unsigned)legal.len)]
                                      : (int)below((unsigned)h->len));
            if (!k || (c / 13 == best / 13 && c > best))
                best = c, winner = me;
            pot += points(c);
            broken |= points(c) > 0;
        }
        r.score[me = winner] += pot;
    }
    if (r.score[0] == 26 || r.score[1] == 26 || r.score[2] == 26 || r.score[3] == 26)
        for (int p = 0; p < 4; p++)
            r.score[p] = 26 - r.score[p];
    return r;
}

typedef struct {
    double sum, squares;
} Tally;

static void add(Tally *t, double x) {
    t->sum += x, t->squares += x * x;
}

static void show(const char *name, int seat, Tally t, long games) {
    double mean = t.sum / (double)games;
    printf(", \"%s", name);
    if (seat >= 0)
        printf(".%d", seat);
    printf("\": [%.5f, %.5f]", mean, sqrt(fmax(0, t.squares / (double)games - mean * mean)));
}

int main(int argc, char **argv) {
    static const char *const NAMES[] = {"ouch", "ouch-kids", "wellmess", "wellmess-advanced",
                                        "hearts"};
    int game = 0, n = argc > 3 ? (int)strtol(argv[2], NULL, 10) : 0;
    long games = argc > 3 ? strtol(argv[3], NULL, 10) : 0;
    while (argc > 3 && game < 5 && strcmp(argv[1], NAMES[game]) != 0)
        game++;
    if (game == 5 || games < 1 || n < (game == 4 ? 4 : 2) || n > (game < 2 ? 5 : 4)) {
        fputs("usage: baseline GAME PLAYERS GAMES [SEED]\n", stderr);
        return 2;
    }
    rng = argc > 4 ? strtoull(argv[4], NULL, 10) : 1;
    wellmess_deck();
    Tally moves = {0}, win[5] = {0}, score[5] = {0};
    for (long g = 0; g < games; g++) {
        Result r = game < 2 ? ouch(n, game == 0) : game < 4 ? wellmess(n, game == 3) : hearts();
        int best = r.score[0], winners = 0;
        for (int p = 1; p < n; p++)
            if (game == 4 ? r.score[p] < best : r.score[p] > best)
                best = r.score[p];
        for (int p = 0; p < n; p++)
            winners += r.score[p] == best;
        for (int p = 0; p < n; p++) {
            add(&win[p], r.score[p] == best ? 1.0 / winners : 0);
            add(&score[p], r.score[p]);
        }
        add(&moves, r.moves);
    }
    printf("{\"games\": %ld", games);
    show("moves", -1, moves, games);
    for (int p = 0; p < n; p++)
        show("win", p, win[p], games), show("score", p, score[p], games);
    puts("}");
}
