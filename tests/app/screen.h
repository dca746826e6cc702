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

/* A sanitized build takes several times as long over everything. */
#ifdef __SANITIZE_ADDRESS__
#define WAIT_LIMIT (8 * G_TIME_SPAN_MINUTE)
#else
#define WAIT_LIMIT (2 * G_TIME_SPAN_MINUTE)
#endif

/* Runs the main loop until the condition holds. The limit is only there so that a failure ends. */
#define WAIT_UNTIL(condition)                                                                \
    for (gint64 limit = g_get_monotonic_time() + WAIT_LIMIT; !(condition); screen_breathe()) \
        if (g_get_monotonic_time() > limit)                                                  \
    g_error("%s: gave up waiting for %s", G_STRLOC, #condition)

/* Waits until the widget's window has been laid out and drawn anew. */
void screen_wait_for_frame(gpointer widget);

/* Waits for a process to end, and returns whether it succeeded. */
bool screen_wait_for_exit(GSubprocess *process);

/* Waits until the window that has the focus, in any process, has a title that starts so. */
void screen_wait_for_title(const char *start);

/* Activates an action of a window, such as "undo" or "page::rules", as soon as it is enabled. */
void screen_act(gpointer window, const char *detailed_action);

/* Clicks a button as soon as it is sensitive. */
void screen_click(gpointer button);

/* Presses the button or the row under `root` whose label has this in its text. */
void screen_press(gpointer root, const char *text);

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

/* The widget under `root` that has this id in its .ui file, or this name. There must be one. */
gpointer screen_get_widget(gpointer root, const char *id);

/* Shows the Rules page, and gives the focus to the field of a rule, such as "gravity". */
GtkEditable *screen_focus_rule(SkrovWindow *window, const char *key);

/* The first label or inscription under `root` that has this in its text, or NULL. */
GtkWidget *screen_find_label(gpointer root, const char *text);

/* Waits until a window with this title has the focus and is drawn. NULL stands for any dialog. */
GtkWindow *screen_wait_for_dialog(const char *title);
