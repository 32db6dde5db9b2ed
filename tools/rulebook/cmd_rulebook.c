#include "core/os/console.h"
#include "core/os/output.h"
#include "core/os/overwrite.h"
#include "render/rulebook/compose.h"
#include "render/rulebook/markdown.h"
#include "render/rulebook/pages.h"
#include "tools/cli/load.h"
#include "tools/terminal/diagnostic_text.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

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
static bool load_game(const Arguments *arguments, RulebookOptions *options) {
    const Project *project = options->project;
    bool is_house_rule = project->layers.count > 1 && !arguments_count(arguments, "full");
    const char *name =
        arguments_value(arguments, "against", is_house_rule ? project->layers.items[0].path : NULL);
    if (!name)
        return true;
    Loader *loader = load_begin(arguments);
    options->game = project_load_variant(loader, name);
    if (!options->game && loader->language) {
        /* A house rule may be in a language that its game is not. */
        loader = load_begin(arguments);
        loader->language = NULL;
        options->game = project_load_variant(loader, name);
    }
    /* A root that is no whole game by itself is only a part of this one. */
    if (options->game || !arguments_count(arguments, "against"))
        return true;
    return diagnostics_flush(loader->diagnostics);
}

static void write_pdf(Loader *loader, const RulebookOptions *options, const Rulebook *book,
                      const Size *paper, const char *path) {
    PrintRun decks = print_run_plan(loader, options->project, NULL);
    while (decks.parts.count && decks.parts.items[decks.parts.count - 1].part->is_piece)
        decks.parts.count--;
    bool opened = print_run_open(&decks, NULL);
    if (opened && options->brief)
        rulebook_cards_pdf(book, &decks, paper, loader->diagnostics, path);
    else if (opened)
        rulebook_pdf(book, &decks, *paper, loader->diagnostics, path);
    print_run_close(&decks);
}

static ExitCode write_rulebook(const Arguments *arguments, const RulebookOptions *options,
                               const char *form, const Size *paper) {
    Loader *loader = load_begin(arguments);
    const char *path = arguments_value(arguments, "output", "-");
    const Rulebook *book = overwrite_is_harmless(path, form, loader->diagnostics)
                               ? rulebook_compose(loader->arena, options, loader->diagnostics)
                               : NULL;
    const char *text = book && strcmp(form, "markdown") == 0 ? rulebook_markdown(book) : NULL;
    if (text)
        output_write_file(path, text, strlen(text), loader->diagnostics);
    else if (book)
        write_pdf(loader, options, book, paper, path);
    if (!diagnostics_flush(loader->diagnostics))
        return EXIT_FAULTS;
    if (strcmp(path, "-") != 0)
        fprintf(stderr, "Wrote the rules to %s.\n", path);
    return EXIT_FINE;
}

static ExitCode run(Arguments *arguments) {
    const char *path = arguments_value(arguments, "output", "-");
    const char *form = arguments_value(arguments, "as", form_by_name(path));
    if (!form)
        return arguments_refuse(
            arguments,
            "cannot tell what to make of `%s`: end its name in .pdf or .md, or give --as", path);
    if (strcmp(form, "markdown") != 0 && strcmp(path, "-") == 0 && console_is_terminal(stdout))
        return arguments_refuse(arguments, "a PDF needs a file to go to: add `-o rules.pdf`");
    if (arguments_count(arguments, "full") && arguments_count(arguments, "against"))
        return arguments_refuse(arguments, "give --full or --against, not both");
    Size paper;
    const char *paper_name = arguments_value(arguments, "paper", "a4");
    if (!size_parse(paper_name, paper_sizes, &paper) ||
        MIN(paper.width, paper.height) < MIN_PAPER_MM)
        return arguments_refuse(
            arguments,
            "`%s` is no paper: give a name such as a4 or letter, or a size such as "
            "148x210mm, at least %d mm each way",
            paper_name, MIN_PAPER_MM);

    RulebookOptions options = {.project = load_variant(arguments, arguments_operand(arguments, 0)),
                               .brief = strcmp(form, "card") == 0};
    if (!options.project || !load_game(arguments, &options))
        return EXIT_FAULTS;
    const Variant *variant = options.project->variant;
    if (!load_settings(arguments, variant, &options.settings) ||
        !load_player_counts(arguments, variant, variant->player_counts, &options.player_counts))
        return EXIT_WRONG_CALL;
    /* The list of cards is that of the fewest players who are meant. */
    int players = __builtin_ctz(options.player_counts);
    options.project = load_for(arguments, options.project, players, &options.settings);
    if (options.game && options.game->variant->player_counts >> players & 1 &&
        !(options.game = load_for(arguments, options.game, players, NULL)))
        return EXIT_FAULTS;
    if (!options.project)
        return EXIT_FAULTS;
    return write_rulebook(arguments, &options, form,
                          options.brief && !arguments_count(arguments, "paper") ? NULL : &paper);
}

const Command command_rulebook = {
    .name = "rulebook",
    .operands = "VARIANT",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Write the rules, or a house rule's changes, as PDF or Markdown",
    .description =
        "Sets the sections under the variant's `rulebook` key, with the options filled "
        "in, and adds the scoring, the settings and the list of cards; for a box also its "
        "components and the factions' lists.\n\n"
        "For a variant that extends another, it tells only what differs from the game.",
    .flags = {flags, language_flags, setting_flags, player_counts_flags, root_flags},
    .examples = "Print a game's rules\n"
                "deckwright rulebook ouch -o rules.pdf\n"
                "The same in Catalan, as Markdown\n"
                "deckwright rulebook ouch --lang ca -o regles.md\n"
                "A house rule on a card to keep in the box\n"
                "deckwright rulebook ouch/kids --as card --paper a4 -o kids.pdf\n",
    .run = run,
};
