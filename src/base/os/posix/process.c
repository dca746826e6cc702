#include "base/os/process.h"

#include <glib-unix.h>
#include <libintl.h>
#include <locale.h>
#include <signal.h>
#include <unistd.h>

void skrov_os_start(void)
{
    /* A write past the file size limit then fails like any other, instead of ending the process. */
    (void)signal(SIGXFSZ, SIG_IGN);
}

GStrv skrov_os_dup_arguments(char **argv)
{
    return g_strdupv(argv);
}

char *skrov_os_dup_program_path(void)
{
    return g_file_read_link("/proc/self/exe", NULL);
}

char *skrov_os_dup_installed_path(const char *configured)
{
    return g_strdup(configured);
}

void skrov_os_bind_text_domain(const char *domain, const char *folder)
{
    bindtextdomain(domain, folder);
}

void skrov_os_drop_locale(void)
{
    (void)setlocale(LC_MESSAGES, "C");
    (void)setlocale(LC_NUMERIC, "C");
}

/* The C locale says ASCII, but mostly means that nobody chose one. UTF-8 is the better guess there,
 * and keeps the names of files intact. */
const char *skrov_os_get_output_charset(void)
{
    const char *charset = NULL;
    bool wants_utf8 = g_get_charset(&charset) || g_str_equal(charset, "ANSI_X3.4-1968") ||
                      g_str_has_suffix(charset, "ASCII");
    return wants_utf8 ? NULL : charset;
}

void skrov_os_print(FILE *stream, const char *text)
{
    (void)fputs(text, stream);
}

bool skrov_os_can_show_status(void)
{
    return isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

GSource *skrov_os_interrupt_source_new(void)
{
    return g_unix_signal_source_new(SIGINT);
}

static const int ending_signals[] = {SIGTERM, SIGHUP, SIGINT};

struct SkrovEndingWatch {
    guint sources[G_N_ELEMENTS(ending_signals)];
};

SkrovEndingWatch *skrov_ending_watch_new(GSourceFunc save, gpointer data)
{
    SkrovEndingWatch *watch = g_new(SkrovEndingWatch, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(ending_signals); i++)
        watch->sources[i] = g_unix_signal_add(ending_signals[i], save, data);
    return watch;
}

void skrov_ending_watch_free(SkrovEndingWatch *watch)
{
    for (size_t i = 0; i < G_N_ELEMENTS(ending_signals); i++)
        g_source_remove(watch->sources[i]);
    g_free(watch);
}
