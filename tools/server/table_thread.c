#include "tools/server/table_thread.h"

#include "core/os/interrupt.h"
#include "core/os/threads/threads.h"
#include "tools/server/links.h"

#include <string.h>

enum { MAX_WAITING_JOBS = 4096, EVERY_PAGE = 0, RECORD_LINE = -1, FIRST_RECORD_LINE = -2 };

typedef enum TableJobKind { JOB_OPEN, JOB_CLOSE, JOB_RECEIVE, JOB_CALL, JOB_STOP } TableJobKind;

typedef struct TableJob {
    TableJobKind kind;
    guint page;
    int screen;
    GBytes *message;
    void (*call)(void *context);
    void *context;
} TableJob;

/* A message for a screen, or a line of the record. */
typedef struct TableOutput {
    int screen;
    char text[];
} TableOutput;

struct TableThread {
    PageSender sender;
    RecordKeeper *keeper;
    Thread thread;
    bool started;
    GAsyncQueue *jobs;
    Table *table;
    Mutex source_lock;
    ProjectSource **source;     /* counts its references, as a picture may outlast its table */
    GArray *pages[MAX_PLAYERS]; /* by screen */
    GPtrArray *outputs;         /* of the call that is under way */
};

static void add_output(void *context, int screen, const char *text) {
    size_t size = strlen(text) + 1;
    TableOutput *output = g_malloc(sizeof *output + size);
    output->screen = screen;
    memcpy(output->text, text, size);
    g_ptr_array_add(((TableThread *)context)->outputs, output);
}

static void add_line(void *context, const char *line, bool first) {
    add_output(context, first ? FIRST_RECORD_LINE : RECORD_LINE, line);
}

static uint64_t draw_seed(G_GNUC_UNUSED void *context) {
    uint64_t seed;
    secret_draw(&seed, sizeof seed);
    return seed;
}

static int64_t milliseconds_now(G_GNUC_UNUSED void *context) {
    return g_get_real_time() / G_TIME_SPAN_MILLISECOND;
}

static void send_output(const TableThread *thread, const TableOutput *output, guint only_page) {
    const GArray *pages = thread->pages[output->screen];
    for (guint i = 0; i < pages->len; i++) {
        guint page = g_array_index(pages, guint, i);
        if (only_page == EVERY_PAGE || only_page == page)
            thread->sender.send(thread->sender.context, page, output->text);
    }
}

static void flush(TableThread *thread, guint only_page) {
    TableOutput **outputs = (TableOutput **)thread->outputs->pdata;
    for (guint i = 0; thread->keeper && i < thread->outputs->len; i++)
        if (outputs[i]->screen < 0)
            record_keeper_add(thread->keeper, outputs[i]->text,
                              outputs[i]->screen == FIRST_RECORD_LINE);
    for (guint i = 0; i < thread->outputs->len; i++)
        if (outputs[i]->screen >= 0)
            send_output(thread, outputs[i], only_page);
    g_ptr_array_set_size(thread->outputs, 0);
}

static void close_source(gpointer source) {
    project_source_close(*(ProjectSource **)source);
}

static void release_source(ProjectSource **source) {
    if (source)
        g_atomic_rc_box_release_full(source, close_source);
}

const char *table_thread_set_table(TableThread *thread, Arena *arena, ProjectSource *source,
                                   const FirstGame *game) {
    Table *table = table_new(project_source_games(source),
                             (TableHost){thread, add_output, add_line, draw_seed, milliseconds_now},
                             game->session ? TABLE_REPLAY : TABLE_SERVED);
    for (int screen = 0; screen < MAX_PLAYERS; screen++)
        table_set_present(table, screen, thread->pages[screen]->len > 0);
    const char *problem =
        game->session  ? table_replay(table, game->setup, game->session, game->record, game->viewer)
        : game->record ? table_resume(table, game->record)
                       : table_start(table, game->setup);
    if (problem) {
        problem = arena_strdup(arena, problem);
        g_ptr_array_set_size(thread->outputs, 0);
        table_free(table);
        project_source_close(source);
        return problem;
    }
    table_free(thread->table);
    thread->table = table;
    mutex_lock(&thread->source_lock);
    ProjectSource **last = thread->source;
    thread->source = g_atomic_rc_box_dup(sizeof(ProjectSource *), &source);
    mutex_unlock(&thread->source_lock);
    release_source(last);
    flush(thread, EVERY_PAGE);
    return NULL;
}

GBytes *table_thread_picture(TableThread *thread, const char *name, PictureScale scale) {
    mutex_lock(&thread->source_lock);
    ProjectSource **source = thread->source ? g_atomic_rc_box_acquire(thread->source) : NULL;
    mutex_unlock(&thread->source_lock);
    GBytes *picture = source ? project_source_picture(*source, name, scale) : NULL;
    release_source(source);
    return picture;
}

/* The screen's other pages are greeted again too, since cards' keys start afresh. */
static void open_page(TableThread *thread, const TableJob *job) {
    g_array_append_val(thread->pages[job->screen], job->page);
    if (!thread->table)
        return;
    table_set_present(thread->table, job->screen, true);
    table_greet(thread->table, job->screen);
    flush(thread, EVERY_PAGE);
}

static void close_page(TableThread *thread, const TableJob *job) {
    GArray *pages = thread->pages[job->screen];
    for (guint i = pages->len; i-- > 0;)
        if (g_array_index(pages, guint, i) == job->page)
            g_array_remove_index(pages, i);
    if (!thread->table)
        return;
    table_set_present(thread->table, job->screen, pages->len > 0);
    flush(thread, EVERY_PAGE);
}

static bool has_type(const char *message, size_t length, const char *type) {
    Arena *arena = arena_new_small();
    bool same = strcmp(json_member_text(json_parse(arena, message, length), "type"), type) == 0;
    arena_free(arena);
    return same;
}

static void receive(TableThread *thread, const TableJob *job) {
    gsize length;
    const char *message = g_bytes_get_data(job->message, &length);
    bool taken =
        thread->table && table_receive(thread->table, job->screen, length ? message : "", length);
    bool moved = taken && has_type(message, length, "move");
    if (moved)
        thread->sender.move_taken(thread->sender.context, job->page);
    if (moved || (taken && has_type(message, length, "note")))
        record_keeper_keep(thread->keeper);
    flush(thread, taken ? EVERY_PAGE : job->page);
}

static void free_job(gpointer job) {
    g_bytes_unref(((TableJob *)job)->message);
    g_free(job);
}

/* False when it is time to stop. */
static bool do_job(TableThread *thread, TableJob *job) {
    TableJobKind kind = job->kind;
    if (kind == JOB_OPEN)
        open_page(thread, job);
    else if (kind == JOB_CLOSE)
        close_page(thread, job);
    else if (kind == JOB_RECEIVE)
        receive(thread, job);
    else if (kind == JOB_CALL)
        job->call(job->context);
    free_job(job);
    return kind != JOB_STOP;
}

/* Between two moves of bots come the jobs that were waiting, so neither can starve the other. */
static void *run(void *data) {
    TableThread *thread = data;
    for (;;) {
        bool stepped = thread->table && table_step(thread->table);
        flush(thread, EVERY_PAGE);
        for (int due = MAX(g_async_queue_length(thread->jobs), !stepped); due > 0; due--)
            if (!do_job(thread, g_async_queue_pop(thread->jobs)))
                return NULL;
    }
}

static void add_job(TableThread *thread, TableJob job) {
    g_async_queue_push(thread->jobs, g_memdup2(&job, sizeof job));
}

void table_thread_call(TableThread *thread, void (*call)(void *context), void *context) {
    add_job(thread, (TableJob){JOB_CALL, .call = call, .context = context});
}

void table_thread_open_page(TableThread *thread, guint page, int screen) {
    add_job(thread, (TableJob){JOB_OPEN, page, .screen = screen});
}

void table_thread_close_page(TableThread *thread, guint page, int screen) {
    add_job(thread, (TableJob){JOB_CLOSE, page, .screen = screen});
}

bool table_thread_receive(TableThread *thread, guint page, int screen, GBytes *message) {
    if (g_async_queue_length(thread->jobs) >= MAX_WAITING_JOBS)
        return false;
    add_job(thread, (TableJob){JOB_RECEIVE, page, screen, .message = g_bytes_ref(message)});
    return true;
}

TableThread *table_thread_new(PageSender sender, RecordKeeper *keeper) {
    TableThread *thread = g_new(TableThread, 1);
    *thread = (TableThread){sender, keeper, .jobs = g_async_queue_new_full(free_job),
                            .outputs = g_ptr_array_new_with_free_func(g_free)};
    mutex_init(&thread->source_lock);
    for (int screen = 0; screen < MAX_PLAYERS; screen++)
        thread->pages[screen] = g_array_new(FALSE, FALSE, sizeof(guint));
    return thread;
}

void table_thread_start(TableThread *thread) {
    thread->started = thread_start(&thread->thread, run, thread);
    if (!thread->started)
        interrupt_out_of_memory();
}

void table_thread_free(TableThread *thread) {
    add_job(thread, (TableJob){.kind = JOB_STOP});
    if (thread->started)
        thread_join(&thread->thread);
    table_free(thread->table);
    release_source(thread->source);
    for (int screen = 0; screen < MAX_PLAYERS; screen++)
        g_array_unref(thread->pages[screen]);
    g_ptr_array_unref(thread->outputs);
    g_async_queue_unref(thread->jobs);
    mutex_finish(&thread->source_lock);
    g_free(thread);
}
