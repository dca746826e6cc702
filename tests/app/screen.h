/* The real window in the test's own process, so that its state can be read, with input from
 * xdotool, so that it arrives as a designer's would. */
#pragma once

#include "app/window/window.h"

/* Starts GLib's tests and the application. */
void screen_init(int *argc, char ***argv);
GtkApplication *screen_get_application(void);

/* With `path` open, or untitled for NULL. It has the focus. */
SkrovWindow *screen_open(const char *path);

/* Every window, without saving. */
void screen_close_all(void);

/* Runs the main loop for a moment. */
void screen_breathe(void);

/* Runs it until the condition holds. The limit is only there so that a failure ends. */
#define WAIT_UNTIL(condition)                                                      \
    for (gint64 limit = g_get_monotonic_time() + G_TIME_SPAN_MINUTE; !(condition); \
         screen_breathe())                                                         \
        if (g_get_monotonic_time() > limit)                                        \
    g_error("%s: gave up waiting for %s", G_STRLOC, #condition)

/* Runs a command, and the main loop meanwhile. */
void screen_run(const char *format, ...) G_GNUC_PRINTF(1, 2);

void screen_key(const char *key);

/* From one pixel of the level to another, with the left button. */
void screen_drag(SkrovWindow *window, SkrovPoint from, SkrovPoint to);
void screen_point(SkrovWindow *window, SkrovPoint pixel);

/* The first visible window that is not an editor's, or NULL. */
GtkWindow *screen_find_dialog(void);

/* Every widget of a type under `root`. */
GPtrArray *screen_find_widgets(gpointer root, GType type);

/* The first label under `root` that has this in its text, or NULL. */
GtkWidget *screen_find_label(gpointer root, const char *text);

/* Until a window with this title has the focus. */
GtkWindow *screen_wait_for_dialog(const char *title);
