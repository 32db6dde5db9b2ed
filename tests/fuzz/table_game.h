/* The game at which the message and record targets sit. */
#ifndef TESTS_FUZZ_TABLE_GAME_H
#define TESTS_FUZZ_TABLE_GAME_H

#include "tests/fuzz/harness.h"
#include "tests/support/memory_table.h"

static inline MemoryTable *fuzz_table(Arena *arena, TableMode mode) {
    static const Project *project;
    if (!project)
        project = harness_fixture(
            "variant: Fuzz\ndeck: deck.yaml\nplayers: 2..3\n"
            "options: {rounds: {default: 2, range: 1..3}, loud: true, bonus: 1,\n"
            "          mood: {default: calm, one_of: [calm, wild]}}\n"
            "zones: {pile: {see: none, stack: true}, hand: {per: player, see: owner},\n"
            "        won: {per: player}}\n"
            "choices: {bid: {offer: {text: 'Bid {n}', pick: n in range(2)}}}\n"
            "rules:\n"
            "  play: |\n"
            "    for _ in range(rounds):\n"
            "      gather(pile)\n"
            "      shuffle(pile)\n"
            "      ask(bid, by=players)\n"
            "      for p in players:\n"
            "        deal(pile, p.hand, 2)\n"
            "        move(choose(p.hand, \"Keep\", by=p), p.won)\n"
            "        if loud: say(\"{p} is {mood}\")\n"
            "score: {cards: len(me.won) * bonus}\n");
    return memory_table_new(arena, project->variant, mode);
}

#endif
