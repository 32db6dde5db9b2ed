#include "render/tuckbox/tuckbox.h"

#include <math.h>

/* Playing-card stock of 300 to 330 g/m², and what a stout sleeve adds with the air in it. */
#define USUAL_THICKNESS 0.32
#define SLEEVE_THICKNESS 0.28
/* By how much a sleeve is wider and taller than its card. */
#define SLEEVE_MARGIN 3.5

/* A shorter list is a character or a role, which stays with the rest of its deck. */
enum { SHORTEST_BOXED_LIST = 10 };

const TuckboxLayout *tuckbox_layout_of(const Layout *layout) {
    return layout->tuckbox ? layout->tuckbox : &default_tuckbox;
}

typedef struct BoxPlanner {
    const PrintRun *run;
    const Layout *const *layouts;
    TuckboxOptions options;
    Tuckboxes boxes;
} BoxPlanner;

static bool has_own_box(const Faction *faction) {
    size_t cards = 0;
    for (size_t i = 0; faction && i < faction->cards.count && cards < SHORTEST_BOXED_LIST; i++)
        cards += faction->cards.items[i].count;
    return cards >= SHORTEST_BOXED_LIST;
}

/* A part's cards for a faction's box or, if `faction` is NULL, for the part's own. */
static PrintList share_of(const BoxPlanner *planner, size_t part, const Faction *faction) {
    PrintList share = {0};
    VECTOR_EACH (item, planner->run->parts.items[part].list)
        if (planner->layouts[part] &&
            (faction ? item->faction == faction : !has_own_box(item->faction)))
            VECTOR_PUSH(planner->run->loader->arena, share, *item);
    return share;
}

static Size room_for_card(const Layout *layout, bool sleeved) {
    Size sleeve = tuckbox_layout_of(layout)->sleeve, card = outline_extent(outline_of(layout));
    if (sleeve.width > 0)
        return sleeve;
    double margin = sleeved ? SLEEVE_MARGIN : 0;
    return (Size){card.width + margin, card.height + margin};
}

/* Cards of another part lie the same way as those that the box is made for. */
static void add_cards(const BoxPlanner *planner, Tuckbox *box, size_t part, size_t copies) {
    const TuckboxLayout *own = tuckbox_layout_of(planner->layouts[part]);
    bool sleeved = box->sleeved || own->sleeved;
    Size card = room_for_card(planner->layouts[part], sleeved);
    Size first = room_for_card(planner->layouts[box->part], sleeved);
    if ((card.width > card.height) != (first.width > first.height))
        card = (Size){card.height, card.width};
    box->size.width = fmax(box->size.width, card.width);
    box->size.height = fmax(box->size.height, card.height);
    /* What a deck says of its bare cards does not hold once the call puts them in sleeves. */
    double thickness = planner->options.thickness;
    if (thickness == 0 && own->thickness > 0)
        thickness = own->thickness + (sleeved && !own->sleeved) * SLEEVE_THICKNESS;
    box->stack_is_guess |= thickness == 0;
    if (thickness == 0)
        thickness = USUAL_THICKNESS + sleeved * SLEEVE_THICKNESS;
    box->stack += (double)copies * thickness;
    box->cards += copies;
}

/* The part that describes a box, or else the one with the most cards in it. */
static void choose_look(const BoxPlanner *planner, Tuckbox *box, size_t part, PrintList share) {
    bool described = planner->layouts[part]->tuckbox;
    if (box->list.count > 0) {
        bool other_described = planner->layouts[box->part]->tuckbox;
        if (described != other_described
                ? other_described
                : print_list_copies(&share) <= print_list_copies(&box->list))
            return;
    }
    box->part = part;
    box->list = share;
}

/* Of what the parts from `first` up to `end` have for it, if they have anything. */
static void add_box(BoxPlanner *planner, const Faction *faction, size_t first, size_t end) {
    Arena *arena = planner->run->loader->arena;
    size_t *copies = ARENA_ARRAY(arena, size_t, end - first);
    Tuckbox box = {.faction = faction};
    for (size_t part = first; part < end; part++) {
        PrintList share = share_of(planner, part, faction);
        copies[part - first] = print_list_copies(&share);
        if (share.count > 0)
            choose_look(planner, &box, part, share);
    }
    if (box.list.count == 0)
        return;
    const TuckboxLayout *look = tuckbox_layout_of(planner->layouts[box.part]);
    const PrintRun *run = planner->run;
    box.name = faction                ? faction->name
               : run->project->is_box ? run->parts.items[box.part].part->key
                                      : print_run_title(run);
    box.sleeved = planner->options.sleeved || look->sleeved;
    for (size_t part = first; part < end; part++)
        if (copies[part - first] > 0)
            add_cards(planner, &box, part, copies[part - first]);
    if (look->depth > 0 && planner->options.thickness == 0) {
        box.stack =
            look->depth + (box.sleeved && !look->sleeved) * (double)box.cards * SLEEVE_THICKNESS;
        box.stack_is_guess = false;
    }
    box.size = (BoxSize){fmax(LEAST_BOX_SIDE, box.size.width + look->slack),
                         fmax(LEAST_BOX_SIDE, box.size.height + look->slack),
                         fmax(LEAST_BOX_DEPTH, box.stack + look->slack)};
    VECTOR_PUSH(arena, planner->boxes, box);
}

Tuckboxes tuckboxes_plan(const PrintRun *run, const Layout *const *layouts,
                         TuckboxOptions options) {
    BoxPlanner planner = {.run = run, .layouts = layouts, .options = options};
    VECTOR_EACH (faction, run->project->deck->factions)
        if (has_own_box(faction))
            add_box(&planner, faction, 0, run->parts.count);
    for (size_t part = 0; part < run->parts.count; part++)
        add_box(&planner, NULL, part, part + 1);
    return planner.boxes;
}
