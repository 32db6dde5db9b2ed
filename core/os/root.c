#include "core/os/root.h"

#include "core/base/names.h"
#include "core/os/files.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

struct Root {
    Arena *arena;
    Texts folders; /* absolute, without links; "" is the top */
    Names ways;    /* the folders outside that lead to those */
};

/* A path being followed one name at a time, as the system does. */
typedef struct PathWalk {
    char here[PATH_MAX], ahead[PATH_MAX];
    const char *next; /* in `ahead`; NULL once the walk has lost its way */
    int links;
} PathWalk;

static void walk_begin(PathWalk *walk, const char *path) {
    walk->links = 0;
    walk->here[0] = '\0';
    bool found = *path == '/' || getcwd(walk->here, PATH_MAX);
    if (strcmp(walk->here, "/") == 0)
        walk->here[0] = '\0';
    found &= snprintf(walk->ahead, PATH_MAX, "%s", path) < PATH_MAX;
    walk->next = found ? walk->ahead : NULL;
}

static void walk_up(PathWalk *walk) {
    char *slash = strrchr(walk->here, '/');
    if (slash)
        *slash = '\0';
}

/* Goes on to the next name. False at the end. */
static bool walk_down(PathWalk *walk) {
    while (walk->next && *(walk->next += strspn(walk->next, "/"))) {
        const char *name = walk->next;
        size_t length = strcspn(name, "/"), end = strlen(walk->here);
        walk->next += length;
        if (length == 2 && strncmp(name, "..", 2) == 0) {
            walk_up(walk);
        } else if (end + length + 2 > PATH_MAX) {
            walk->next = NULL;
        } else if (length > 1 || *name != '.') {
            snprintf(walk->here + end, PATH_MAX - end, "/%.*s", (int)length, name);
            return true;
        }
    }
    return false;
}

/* If the walk stands on a link, puts its target ahead. */
static bool walk_through_link(PathWalk *walk) {
    char target[PATH_MAX];
    ssize_t length = readlink(walk->here, target, sizeof target);
    if (length <= 0)
        return false;
    size_t rest = strlen(walk->next) + 1;
    if (++walk->links > MOST_LINKS || (size_t)length + rest > PATH_MAX) {
        walk->next = NULL;
        return true;
    }
    memmove(walk->ahead + length, walk->next, rest);
    walk->next = memcpy(walk->ahead, target, (size_t)length);
    if (*target == '/')
        walk->here[0] = '\0';
    else
        walk_up(walk);
    return true;
}

static void add_ways(Root *root, const char *path) {
    PathWalk walk;
    for (walk_begin(&walk, path); walk_down(&walk); walk_through_link(&walk))
        names_add(&root->ways, walk.here);
}

void root_allow(Root *root, const char *folder) {
    const char *real = path_resolve(root->arena, folder);
    if (!real || path_info(real).type != PATH_FOLDER)
        return;
    VECTOR_PUSH(root->arena, root->folders, strcmp(real, "/") == 0 ? "" : real);
    add_ways(root, folder);
    add_ways(root, real);
}

Root *root_new(Arena *arena, const char *folder) {
    Root *root = ARENA_NEW(arena, Root);
    *root = (Root){.arena = arena, .ways.arena = arena};
    root_allow(root, folder);
    return root->folders.count ? root : NULL;
}

static bool enters_git(const char *path) {
    for (; (path = strchr(path, '/')); path++)
        if (strncasecmp(path, "/.git", 5) == 0 && (!path[5] || path[5] == '/'))
            return true;
    return false;
}

static bool is_inside(const Root *root, const char *real) {
    VECTOR_EACH (folder, root->folders) {
        size_t length = strlen(*folder);
        if (strncmp(real, *folder, length) == 0 && (!real[length] || real[length] == '/') &&
            !enters_git(real + length))
            return true;
    }
    return false;
}

static bool stays_inside(const Root *root, const char *path, bool *met_link) {
    PathWalk walk;
    for (walk_begin(&walk, path); walk_down(&walk);) {
        bool inside = is_inside(root, walk.here);
        if (walk_through_link(&walk))
            *met_link |= inside;
        else if (!inside && names_find(&root->ways, walk.here) == NOT_FOUND)
            return false;
    }
    return walk.next && is_inside(root, walk.here);
}

bool root_holds(const Root *root, const char *path) {
    return !root || stays_inside(root, path, &(bool){false});
}

bool root_links_out(const Root *root, const char *path) {
    bool met_link = false;
    return root && !stays_inside(root, path, &met_link) && met_link;
}
