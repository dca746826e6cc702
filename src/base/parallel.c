#include "parallel.h"

typedef struct {
    const SkrovLoop *loop;
    SkrovProgress *progress;
    _Atomic size_t next;
} Workers;

static gpointer work(gpointer data)
{
    Workers *workers = data;
    const SkrovLoop *loop = workers->loop;
    for (size_t i = workers->next++; i < loop->count; i = workers->next++) {
        if (!skrov_progress_report(workers->progress, (float)i / (float)loop->count, NULL))
            break;
        loop->run(i, loop->data);
    }
    return NULL;
}

uint32_t skrov_count_threads(void)
{
    const guint most = 256;
    const char *wanted = g_getenv("SKROV_THREADS");
    guint64 count;
    return wanted && g_ascii_string_to_unsigned(wanted, 10, 1, most, &count, NULL)
               ? (uint32_t)count
               : g_get_num_processors();
}

bool skrov_loop_run(const SkrovLoop *loop, SkrovProgress *progress, GError **error)
{
    Workers workers = {loop, progress};
    size_t size = MIN(skrov_count_threads(), loop->count / loop->grain);
    g_autoptr(GPtrArray) helpers = g_ptr_array_new();
    for (size_t i = 1; i < size; i++) {
        /* If the system has no thread to spare, the others do its share. */
        GThread *helper = g_thread_try_new("worker", work, &workers, NULL);
        if (helper)
            g_ptr_array_add(helpers, helper);
    }
    work(&workers);
    for (guint i = 0; i < helpers->len; i++)
        g_thread_join(helpers->pdata[i]);
    return skrov_progress_check(progress, error);
}
