#include "core/os/output.h"
#include "render/rulebook/compose.h"
#include "render/rulebook/markdown.h"
#include "render/rulebook/pages.h"
#include "tools/cli/load.h"
#include "tools/terminal/diagnostic_text.h"

#include <glib.h>
#include <string.h>
#include <unistd.h>

enum { MIN_PAPER_MM = 70 };

static const Flag flags[] = {
    {"output", 'o', "FILE", "Where to write; by default, Markdown goes to standard output"},
    {"as", 0, "pdf|markdown|card",
     "What to make; `card` is a PDF of reference cards in the deck's size. By default, the "
     "output's name decides"},
    {"paper", 0, "a4|letter|a5|SIZE",
     "The paper; a4 by default. With `--as card`, lays the cards out on it"},
    {"full", 0, NULL, "For a house rule: the whole rules, not just what differs"},
    {"against", 0, "VARIANT", "Tell what differs from this variant, not from the game at the root"},
    {0},
};

/* NULL if the output's name does not say. */
static const char *form_by_name(const char *path) {
    g_autofree char *name = g_ascii_strdown(path, -1);
    if (g_str_has_suffix(name, ".pdf"))
        return "pdf";
    bool is_text = g_str_has_suffix(name, ".md") || g_str_has_suffix(name, ".markdown") ||
                   g_str_has_suffix(name, ".txt") || strcmp(name, "-") == 0;
    return is_text ? "markdown" : NULL;
}

/* Loads what the edition is compared with, if anything. Its warnings were shown already. */
static bool load_game(const Call *call, Edition *edition) {
    const Project *project = edition->project;
    bool is_house_rule = project->layers.count > 1 && !call_count(call, "full");
    const char *name =
        call_value(call, "against", is_house_rule ? project->layers.items[0].path : NULL);
    if (!name)
        return true;
    Loader *loader = load_begin(call);
    edition->game = project_load_variant(loader, name);
    if (!edition->game && loader->language) {
        /* A house rule may be in a language that its game is not. */
        loader = load_begin(call);
        loader->language = NULL;
        edition->game = project_load_variant(loader, name);
    }
    /* A root that is no whole game by itself is only a part of this one. */
    if (edition->game || !call_count(call, "against"))
        return true;
    return findings_flush(loader->diagnostics);
}

static bool make_pdf(Loader *loader, const Edition *edition, const Rulebook *book,
                     const Size *paper, Bytes *bytes) {
    PressSettings settings = {.options = edition->settings,
                              .players = __builtin_ctz(edition->player_counts)};
    Press *press = press_open(loader, edition->project, &settings);
    if (!press)
        return false;
    bool made = edition->brief ? rulebook_cards_pdf(book, press, paper, loader->diagnostics, bytes)
                               : rulebook_pdf(book, press, *paper, loader->diagnostics, bytes);
    press_close(press);
    return made;
}

static ExitCode write_rulebook(const Call *call, const Edition *edition, const char *form,
                               const Size *paper) {
    Loader *loader = load_begin(call);
    const Rulebook *book = rulebook_compose(loader->arena, edition, loader->diagnostics);
    Bytes bytes = {0};
    if (book && strcmp(form, "markdown") == 0) {
        bytes.data = rulebook_markdown(book);
        bytes.size = strlen(bytes.data);
    }
    if (book && (bytes.data || make_pdf(loader, edition, book, paper, &bytes)))
        output_write_file(call_value(call, "output", "-"), bytes.data, bytes.size,
                          loader->diagnostics);
    return findings_flush(loader->diagnostics) ? EXIT_FINE : EXIT_FAULTS;
}

static ExitCode run(Call *call) {
    const char *path = call_value(call, "output", "-");
    const char *form = call_value(call, "as", form_by_name(path));
    if (!form)
        return call_refuse(
            call, "cannot tell what to make of `%s`: end its name in .pdf or .md, or give --as",
            path);
    if (strcmp(form, "markdown") != 0 && strcmp(path, "-") == 0 && isatty(STDOUT_FILENO))
        return call_refuse(call, "a PDF needs a file to go to: add `-o rules.pdf`");
    if (call_count(call, "full") && call_count(call, "against"))
        return call_refuse(call, "give --full or --against, not both");
    Size paper;
    const char *paper_name = call_value(call, "paper", "a4");
    if (!size_parse(paper_name, paper_sizes, &paper) ||
        MIN(paper.width, paper.height) < MIN_PAPER_MM)
        return call_refuse(call,
                           "`%s` is no paper: give a name such as a4 or letter, or a size such as "
                           "148x210mm, at least %d mm each way",
                           paper_name, MIN_PAPER_MM);

    Edition edition = {.project = load_variant(call, call_operand(call, 0)),
                       .brief = strcmp(form, "card") == 0};
    if (!edition.project || !load_game(call, &edition))
        return EXIT_FAULTS;
    const Variant *variant = edition.project->variant;
    if (!load_settings(call, variant, &edition.settings) ||
        !load_player_counts(call, variant, variant->player_counts, &edition.player_counts))
        return EXIT_WRONG_CALL;
    return write_rulebook(call, &edition, form,
                          edition.brief && !call_count(call, "paper") ? NULL : &paper);
}

const Command command_rulebook = {
    .name = "rulebook",
    .operands = "VARIANT",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Write the rules, or a house rule's changes, as PDF or Markdown",
    .description = "Sets the sections under the variant's `rulebook` key, with the options filled "
                   "in, and adds the scoring, the settings and the list of cards.\n\n"
                   "For a variant that extends another, it tells only what differs from the game.",
    .flags = {flags, language_flags, setting_flags, player_counts_flags},
    .examples = "Print a game's rules\n"
                "deckwright rulebook ouch -o rules.pdf\n"
                "The same in Catalan, as Markdown\n"
                "deckwright rulebook ouch --lang ca -o regles.md\n"
                "A house rule on a card to keep in the box\n"
                "deckwright rulebook ouch/kids --as card --paper a4 -o kids.pdf\n",
    .run = run,
};
