#include "tools/advice/advising.h"

#include "core/os/files.h"
#include "core/os/output.h"
#include "core/os/overwrite.h"
#include "render/advice/advice_report.h"
#include "render/advice/shard_file.h"
#include "tools/sim/reporting.h"
#include "tools/sim/tuned_file.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"

#include <string.h>

const Flag verdict_flags[] = {
    {"strict", 0, NULL,
     "Exit with 1 if there is any verdict that the variant does not list as `intended`"},
    {"price", 0, "FIELD",
     "Find the value of this field at which each strong or weak card is ordinary"},
    {"write", 0, "FILE", "Save those values as a house rule"},
    {0},
};

static bool is_number_field(const Field *field) {
    return field->kind == DATUM_NUMBER && field->shape == FIELD_SINGLE && !field->is_rule;
}

static bool read_price_field(const Arguments *arguments, const Deck *deck, const char **name) {
    *name = arguments_value(arguments, "price", NULL);
    if (!*name && arguments_count(arguments, "write"))
        arguments_refuse(arguments, "--write saves what --price finds: add --price FIELD");
    if (!*name)
        return !arguments_count(arguments, "write");
    size_t index = deck_find_field(deck, *name);
    if (index != NOT_FOUND && is_number_field(&deck->fields.items[index]))
        return true;
    Buffer known = {.arena = arguments_arena(arguments)};
    VECTOR_EACH (field, deck->fields)
        if (is_number_field(field))
            buffer_printf(&known, "%s`%s`", known.length ? ", " : "those that hold one are ",
                          field->name);
    arguments_refuse(arguments, "--price %s: the cards have no such field that holds a number; %s",
                     *name, known.length ? buffer_text(&known) : "give them one, such as `cost`");
    return false;
}

/* So that a long run does not end with nowhere to go. */
static bool can_write_house_rule(const Arguments *arguments) {
    const char *path = arguments_value(arguments, "write", NULL);
    Diagnostics found = {.arena = arguments_arena(arguments)};
    if (!path || strcmp(path, "-") == 0 || path_info(path).type == PATH_SPECIAL)
        return true;
    Output *output = output_begin();
    if (!overwrite_is_harmless(path, "yaml", &found) || output_add(output, path, "", 0))
        output_abandon(output);
    else
        output_commit(output, &found);
    return diagnostics_flush(&found);
}

static void announce(void *context, const char *what) {
    Progress *bar = context;
    progress_finish(bar);
    bar->label = what;
}

/* NULL if no price was found. */
static const char *house_rule_of(const Arguments *arguments, const Request *request,
                                 const Advice *advice) {
    Arena *arena = arguments_arena(arguments);
    const CountAdvice *first = advice->by_players.items;
    const char *field = advice->request.price_field;
    Settings found = {0}, settings = {0};
    VECTOR_EACH (price, first->prices)
        if (price->outcome == PRICE_FOUND)
            VECTOR_PUSH(arena, found,
                        price_setting(arena, lineup_item_name(first->lineup, price->card), field,
                                      price->to));
    if (!found.count)
        return NULL;
    /* The prices hold for the game as it was played. */
    VECTOR_EACH (setting, request->options.settings)
        if (!settings_find(&found, setting->name) &&
            settings_find(&request->options.settings, setting->name) == setting)
            VECTOR_PUSH(arena, settings, *setting);
    VECTOR_EACH (setting, found)
        VECTOR_PUSH(arena, settings, *setting);
    const char *path = arguments_value(arguments, "write", "priced.yaml");
    return house_rule_text(
        arena, arena_printf(arena, "Found by `deckwright balance --price %s`.", field),
        arena_printf(arena, "%s, repriced", request->project->variant->name),
        house_rule_parent(arena, request->project, request->operand, path), &settings);
}

/* A fault in the layout is for `check` and `render` to report: here it only costs pictures. */
static const CardPictures *draw_cards(const Arguments *arguments, const Request *request,
                                      const Advice *advice) {
    Arena *arena = arguments_arena(arguments);
    CardPictures *pictures = ARENA_ARRAY(arena, CardPictures, advice->by_players.count);
    Loader *loader = load_begin(arguments);
    for (size_t i = 0; i < advice->by_players.count; i++) {
        const RunLabels *labels = &advice->study->by_players.items[i].labels;
        bool *wanted = ARENA_ARRAY(arena, bool, labels->card_ids.count);
        VECTOR_EACH (verdict, advice->by_players.items[i].found.verdicts)
            VECTOR_EACH (item, verdict->items)
                if (*item < labels->card_ids.count)
                    wanted[*item] = true;
        const Project *project = project_for(arena, request->project, labels->players,
                                             &request->options.settings, loader->diagnostics);
        if (project)
            pictures[i] = card_pictures_draw(loader, project, &labels->card_ids, wanted);
    }
    if (loader->diagnostics->error_reports)
        terminal_complain("the page lacks some cards' faces, as they cannot be drawn; `deckwright "
                          "check` says why");
    return pictures;
}

static ExitCode write_shard(const Arguments *arguments, const Advice *advice) {
    if (advice->interrupted) {
        terminal_complain(
            "the shard was interrupted, and is not written; its training is kept for the next run");
        return EXIT_INTERRUPTED;
    }
    return reporting_write(arguments,
                           (Report){NULL, shard_file_write(arguments_arena(arguments), advice)},
                           "json", arguments_value(arguments, "output", "-"));
}

static ExitCode write_report(const Arguments *arguments, const Request *request,
                             const Advice *advice) {
    Arena *arena = arguments_arena(arguments);
    const char *house_rule = house_rule_of(arguments, request, advice),
               *path = arguments_value(arguments, "write", NULL);
    const CardPictures *pictures =
        reporting_wants_page(arguments) ? draw_cards(arguments, request, advice) : NULL;
    ExitCode code = reporting_write(
        arguments,
        (Report){advice_document(arena, advice, pictures, house_rule), advice_json(arena, advice)},
        "text", arguments_value(arguments, "output", "-"));
    Diagnostics found = {.arena = arena};
    if (path && house_rule)
        output_write_file(path, house_rule, strlen(house_rule), &found);
    else if (path)
        terminal_complain("%s is not written, as no card got a new %s", path,
                          advice->request.price_field);
    if (!diagnostics_flush(&found))
        return EXIT_FAULTS;
    return code == EXIT_FINE && arguments_count(arguments, "strict") && advice_verdict_count(advice)
               ? EXIT_FAULTS
               : code;
}

ExitCode advise(const Arguments *arguments, const Request *request, AdviceRequest wanted) {
    Arena *arena = arguments_arena(arguments);
    Progress bar = {.label = "games"};
    ThreadPool pool;
    if (!read_price_field(arguments, request->project->variant->deck, &wanted.price_field) ||
        !reporting_pool(arguments, &bar, &pool))
        return EXIT_WRONG_CALL;
    if (!reporting_check_files(arguments, NULL) || !can_write_house_rule(arguments))
        return EXIT_FAULTS;
    wanted.variant = request->project->variant;
    wanted.path = request->operand;
    wanted.options = request->options;
    wanted.pool = &pool;
    wanted.announcer = (Announcer){announce, &bar};
    Diagnostics found = {.arena = arena};
    const Advice *advice = advice_give(arena, &wanted, &found);
    progress_finish(&bar);
    if (!diagnostics_flush(&found) || !advice)
        return EXIT_FAULTS;
    return wanted.shard.count ? write_shard(arguments, advice)
                              : write_report(arguments, request, advice);
}
