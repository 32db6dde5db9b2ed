#include "schema/library/top_keys.h"

#include <glib.h>
#include <string.h>

/* A section also takes the scalar `remove`. */
enum { KEY_SECTION = KEY_MAP | KEY_SCALAR };

const Key deck_keys[] = {
    {"deck", KEY_SCALAR, "The deck's name."},
    {"about", KEY_SCALAR, "What the deck is for."},
    {"include", KEY_SCALAR | KEY_LIST,
     "Files whose `groups`, `icons`, `styles`, `keywords`, `font`, `fonts` and `tables` this deck "
     "shares."},
    {"fields", KEY_MAP, "What each card holds. Left out, the types are taken from the cards."},
    {"back_shows", KEY_SCALAR | KEY_LIST, "The fields that can be told from a card's back."},
    {"cards", KEY_SCALAR | KEY_LIST, "The cards, the path of a table, or a list of both."},
    {"sources", KEY_MAP, "For each table, the web address that `deckwright pull` fetches it from."},
    {"tables", KEY_MAP, "Look-ups for layouts and rules, such as `ink[kind]`."},
    {"language", KEY_SCALAR, "The language that this file is written in, such as `en`."},
    {"translations", KEY_MAP, "The deck's words in other languages, for `--lang`."},
    {"size", KEY_ANY, "The trimmed card: a name such as `poker`, or `63x88mm`."},
    {"shape", KEY_ANY, "What the card is cut to: `rect`, `round` or `hex`."},
    {"corner", KEY_ANY, "The radius to which a `rect` card's corners are cut."},
    {"bleed", KEY_ANY, "How far the picture runs on past the cut."},
    {"safe", KEY_ANY, "How far inside the cut text must stay."},
    {"dpi", KEY_ANY, "The resolution that lengths in `px` are meant at."},
    {"font", KEY_ANY, "The font for text that names none."},
    {"fonts", KEY_ANY, "Font files, or folders of them, that lie in the project."},
    {"icons", KEY_ANY, "Pictures that stand in text as `:name:`."},
    {"styles", KEY_ANY, "Named looks for part of a text, as in `<loud>Boom</loud>`."},
    {"keywords", KEY_ANY, "Words or patterns that get a style, an icon or a reminder in any text."},
    {"groups", KEY_ANY, "Named groups of elements, which may take parameters."},
    {"front", KEY_ANY, "The elements of a card's face, drawn in order."},
    {"back", KEY_ANY, "The elements of a card's back, drawn in order."},
    {"tuckbox", KEY_ANY, "How the deck's box looks, for `render --as tuckbox`."},
    {0},
};

const char *const shared_keys[] = {"groups", "icons", "styles", "keywords",
                                   "font",   "fonts", "tables", NULL};

bool key_is_for_include(const char *name) {
    return g_strv_contains(shared_keys, name) || strcmp(name, "include") == 0 ||
           strcmp(name, "about") == 0;
}

const Key variant_keys[] = {
    {"variant", KEY_SCALAR, "The variant's name."},
    {"about", KEY_SCALAR, "What the game or the house rule is, in a sentence or two."},
    {"deck", KEY_SCALAR | KEY_MAP,
     "The path of the deck or table, or the name of a deck in the library; or several, each under "
     "a name."},
    {"pieces", KEY_SECTION,
     "Named decks of tokens, mats and the like, which are printed but never in play."},
    {"factions", KEY_SECTION, "Named lists of cards, of which each player brings one."},
    {"sources", KEY_MAP, "For each table, the web address that `deckwright pull` fetches it from."},
    {"faction_rules", KEY_SECTION,
     "Named formulas over `cards`, which every faction's list must meet."},
    {"players", KEY_SCALAR | KEY_LIST, "How many can play: `4`, `2..5` or `[2, 4]`; from 1 to 10."},
    {"teams", KEY_SCALAR, "How many teams there are. Seats join them by turns."},
    {"extends", KEY_SCALAR | KEY_LIST, "The variants that this one changes, applied in order."},
    {"house_rule", KEY_SCALAR,
     "`false` for a level or an edition of the game itself, in its rulebook's head."},
    {"cards", KEY_MAP, "Changes to the deck, for simulation and print alike."},
    {"options", KEY_SECTION, "Named constants, which `--set` and house rules can change."},
    {"zones", KEY_SECTION, "The places where cards lie. All cards start in the first."},
    {"state", KEY_SECTION, "Variables that last through the game, with their starting values."},
    {"table", KEY_SECTION, "How a browser shows zones and variables. It has no bearing on play."},
    {"rules", KEY_SECTION, "Named procedures and formulas. The game is the rule `play`."},
    {"choices", KEY_SECTION, "Named decisions, each a map of named actions."},
    {"score", KEY_SECTION, "Named parts, each a formula for the player `me`, which are summed."},
    {"winner", KEY_SCALAR, "Whether the `highest` or the `lowest` score wins."},
    {"tiebreak", KEY_SCALAR | KEY_LIST,
     "Formulas for `me` that settle a tie in turn; higher wins."},
    {"wins", KEY_SCALAR, "In place of `winner`: the condition under which `me` has won."},
    {"play_for", KEY_SCALAR,
     "`score` if the points themselves count, as in poker; `win` if only who has most does."},
    {"intended", KEY_SCALAR | KEY_LIST,
     "Cards and actions that are meant to decide games, and so are no fault to `balance`."},
    {"measures", KEY_SECTION,
     "Named formulas that are taken at the end of each game and reported."},
    {"bots", KEY_SECTION,
     "Named strategies, each with formulas that rate a `choice.action` or a `choose`."},
    {"tests", KEY_SECTION, "Named scenarios, which `check` runs."},
    {"expect", KEY_SECTION, "Named limits on balance, which `check` measures."},
    {"rulebook", KEY_SECTION, "The rules in prose, as titled sections whose holes read options."},
    {"language", KEY_SCALAR, "The language that this file is written in, such as `en`."},
    {"translations", KEY_MAP, "The variant's words in other languages, for `--lang`."},
    {0},
};

const Key display_keys[] = {
    {"label", KEY_SCALAR, "What players read in place of the name."},
    {"hide", KEY_SCALAR, "Whether it is bookkeeping, which players are not shown."},
    {"row", KEY_SCALAR,
     "A zone's row in the middle of the table or at a player's place, from 1 at the top to 9."},
    {"as", KEY_SCALAR, "How a zone's cards lie: as a `pile`, a `row`, a `fan` or a `column`."},
    {"under", KEY_SCALAR, "The zone that this one lies beneath, copy for copy."},
    {0},
};
