/* What the command line reads from its user, and writes back. */
#include "base/os/process.h"
#include "win32.h"

/* What the C library calls for a wmain(). No header declares it. */
int __wgetmainargs(int *count, wchar_t ***arguments, wchar_t ***environment, int expands_patterns,
                   int *new_mode);

GStrv skrov_os_dup_arguments(char **argv)
{
    int count = 0;
    int new_mode = 0;
    wchar_t **wide = NULL;
    wchar_t **environment = NULL;
    __wgetmainargs(&count, &wide, &environment, TRUE, &new_mode);
    GStrv arguments = g_new0(char *, count + 1);
    for (int i = 0; i < count; i++) {
        char *argument = g_utf16_to_utf8(wide[i], -1, NULL, NULL, NULL);
        arguments[i] = argument ? argument : g_strdup("\uFFFD");
    }
    return arguments;
}

const char *skrov_os_get_output_charset(void)
{
    return NULL;
}

/* A console takes UTF-16 whatever its code page is. A file or a pipe gets the bytes. */
void skrov_os_print(FILE *stream, const char *text)
{
    HANDLE handle = skrov_win32_get_handle(stream);
    DWORD mode = 0;
    glong length = 0;
    g_autofree wchar_t *wide =
        GetConsoleMode(handle, &mode) ? g_utf8_to_utf16(text, -1, NULL, &length, NULL) : NULL;
    DWORD written = 0;
    if (!wide || fflush(stream) != 0 || !WriteConsoleW(handle, wide, length, &written, NULL))
        (void)fputs(text, stream);
}

bool skrov_os_can_show_status(void)
{
    HANDLE handle = skrov_win32_get_handle(stderr);
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) &&
           SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/* ---- Ctrl+C, which arrives on a thread of its own ---- */

static GMutex listener_mutex;
static GSource *listener;

static BOOL WINAPI on_console_event(DWORD event)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&listener_mutex);
    if (!listener || (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT))
        return FALSE;
    g_source_set_ready_time(listener, 0);
    return TRUE;
}

static gboolean dispatch_interrupt(GSource *source, GSourceFunc callback, gpointer data)
{
    g_source_set_ready_time(source, -1);
    return callback(data);
}

static void stop_listening(GSource *source)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&listener_mutex);
    if (listener == source)
        listener = NULL;
}

GSource *skrov_os_interrupt_source_new(void)
{
    static GSourceFuncs functions = {.dispatch = dispatch_interrupt};
    static gsize has_handler;
    if (g_once_init_enter(&has_handler)) {
        SetConsoleCtrlHandler(on_console_event, TRUE);
        g_once_init_leave(&has_handler, TRUE);
    }
    GSource *source = g_source_new(&functions, sizeof *source);
    g_source_set_dispose_function(source, stop_listening);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&listener_mutex);
    return listener = source;
}
