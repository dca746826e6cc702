/* GLib synchronises through futexes and atomics in code that ThreadSanitizer does not see, so it
 * would take every hand-over for a race. The linker sends our calls through here, to tell it. */
#include <gio/gio.h>

/* Named as in <sanitizer/tsan_interface.h>, which not every compiler installs. */
void __tsan_acquire(void *address);
void __tsan_release(void *address);

#define WRAP(name) __typeof__(name) __real_##name, __wrap_##name

WRAP(g_mutex_lock);
WRAP(g_mutex_unlock);
WRAP(g_atomic_rc_box_release_full);
WRAP(g_task_new);
WRAP(g_task_run_in_thread);

void __wrap_g_mutex_lock(GMutex *mutex)
{
    __real_g_mutex_lock(mutex);
    __tsan_acquire(mutex);
}

void __wrap_g_mutex_unlock(GMutex *mutex)
{
    __tsan_release(mutex);
    __real_g_mutex_unlock(mutex);
}

static _Thread_local GDestroyNotify pending_clear;

static void clear_box(gpointer box)
{
    __tsan_acquire(box);
    if (pending_clear)
        pending_clear(box);
}

void __wrap_g_atomic_rc_box_release_full(gpointer box, GDestroyNotify clear)
{
    __tsan_release(box);
    pending_clear = clear;
    __real_g_atomic_rc_box_release_full(box, clear_box);
}

static void run_task(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    __tsan_acquire(task);
    GTaskThreadFunc run = (GTaskThreadFunc)g_object_get_data(G_OBJECT(task), "tsan-run");
    run(task, source, data, cancellable);
    __tsan_release(task);
}

void __wrap_g_task_run_in_thread(GTask *task, GTaskThreadFunc run)
{
    g_object_set_data(G_OBJECT(task), "tsan-run", (gpointer)run);
    __tsan_release(task);
    __real_g_task_run_in_thread(task, run_task);
}

static void finish_task(GObject *source, GAsyncResult *task, gpointer data)
{
    __tsan_acquire(task);
    GAsyncReadyCallback done = (GAsyncReadyCallback)g_object_get_data(G_OBJECT(task), "tsan-done");
    if (done)
        done(source, task, data);
}

GTask *__wrap_g_task_new(gpointer source, GCancellable *cancellable, GAsyncReadyCallback done,
                         gpointer data)
{
    GTask *task = __real_g_task_new(source, cancellable, finish_task, data);
    g_object_set_data(G_OBJECT(task), "tsan-done", (gpointer)done);
    return task;
}
