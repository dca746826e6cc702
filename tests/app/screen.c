#include "screen.h"

#include "app/application.h"
#include "app/opening.h"
#include "app/window/canvas.h"
#include "base/startup.h"
#include "session/preferences.h"

#ifdef __SANITIZE_ADDRESS__
/* Past 2,048 quarks GLib moves their table, and leaks the old one on purpose. It has too short a
 * stack for leaks.supp, but is the first block of its size, so this keeps a pointer to it. */
void __sanitizer_malloc_hook(const volatile void *block, size_t size);
void __sanitizer_malloc_hook(const volatile void *block, size_t size)
{
    static const volatile void *volatile first_quarks;
    if (!first_quarks && size == 2048 * sizeof(char *))
        first_quarks = block;
}
#endif

void screen_init(int *argc, char ***argv)
{
    g_test_init(argc, argv, NULL);
    skrov_startup();
    g_assert_true(g_application_register(G_APPLICATION(skrov_application_new()), NULL, NULL));
}

GtkApplication *screen_get_application(void)
{
    return GTK_APPLICATION(g_application_get_default());
}

void screen_breathe(void)
{
    for (int32_t i = 0; i < 20 && g_main_context_iteration(NULL, FALSE); i++)
        continue;
    g_usleep(G_TIME_SPAN_MILLISECOND);
}

void screen_wait_for_frame(gpointer widget)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(widget);
    gint64 frame = gdk_frame_clock_get_frame_counter(clock);
    gtk_widget_queue_draw(widget);
    WAIT_UNTIL(gdk_frame_clock_get_frame_counter(clock) > frame);
}

bool screen_wait_for_exit(GSubprocess *process)
{
    WAIT_UNTIL(!g_subprocess_get_identifier(process));
    return g_subprocess_wait_check(process, NULL, NULL);
}

static bool has_active_title(const char *start)
{
    g_usleep(50 * G_TIME_SPAN_MILLISECOND); /* since each look costs a process */
    g_autofree char *title = NULL;
    g_autofree char *complaint = NULL;
    g_assert_true(g_spawn_command_line_sync("xdotool getwindowfocus getwindowname", &title,
                                            &complaint, NULL, NULL));
    return g_str_has_prefix(title, start);
}

void screen_wait_for_title(const char *start)
{
    g_test_message("waiting for the title %s", start);
    WAIT_UNTIL(has_active_title(start));
}

void screen_act(gpointer window, const char *detailed_action)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) parameter = NULL;
    g_assert_true(g_action_parse_detailed_name(detailed_action, &name, &parameter, NULL));
    if (!g_action_group_has_action(window, name))
        g_error("the window has no action %s", name);
    WAIT_UNTIL(g_action_group_get_action_enabled(window, name));
    g_action_group_activate_action(window, name, parameter);
}

void screen_click(gpointer button)
{
    WAIT_UNTIL(gtk_widget_is_sensitive(button));
    g_signal_emit_by_name(button, "clicked");
}

void screen_run(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(GSubprocess) process =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL, "sh", "-c", command, NULL);
    if (!screen_wait_for_exit(process))
        g_error("this failed: %s", command);
    gdk_display_sync(gdk_display_get_default());
    screen_breathe();
}

void screen_key(const char *key)
{
    screen_run("xdotool key %s", key);
}

GPtrArray *screen_find_widgets(gpointer root, GType type)
{
    GPtrArray *found = g_ptr_array_new();
    GQueue waiting = G_QUEUE_INIT;
    for (GtkWidget *widget = root; widget; widget = g_queue_pop_head(&waiting)) {
        if (G_TYPE_CHECK_INSTANCE_TYPE(widget, type))
            g_ptr_array_add(found, widget);
        for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
             child = gtk_widget_get_next_sibling(child))
            g_queue_push_tail(&waiting, child);
    }
    return found;
}

gpointer screen_get_widget(gpointer root, const char *id)
{
    g_autoptr(GPtrArray) widgets = screen_find_widgets(root, GTK_TYPE_WIDGET);
    for (guint i = 0; i < widgets->len; i++) {
        if (g_strcmp0(gtk_buildable_get_buildable_id(widgets->pdata[i]), id) == 0 ||
            g_str_equal(gtk_widget_get_name(widgets->pdata[i]), id))
            return widgets->pdata[i];
    }
    g_error("%s has no widget %s", G_OBJECT_TYPE_NAME(root), id);
}

GtkEditable *screen_focus_rule(SkrovWindow *window, const char *key)
{
    screen_act(window, "page::rules");
    GtkWidget *page = adw_view_stack_get_visible_child(screen_get_widget(window, "pages"));
    GtkWidget *field = screen_get_widget(screen_get_widget(page, "form"), key);
    WAIT_UNTIL(gtk_widget_get_mapped(field));
    screen_wait_for_frame(window);
    g_assert_true(gtk_widget_grab_focus(field));
    return GTK_EDITABLE(field);
}

static GtkWidget *find_canvas(SkrovWindow *window)
{
    g_autoptr(GPtrArray) canvases = screen_find_widgets(window, SKROV_TYPE_CANVAS);
    return canvases->pdata[0];
}

SkrovWindow *screen_open(const char *path)
{
    g_autoptr(GSettings) preferences = skrov_preferences_new(false);
    SkrovWindow *window = skrov_open_window(screen_get_application(), preferences);
    SkrovSession *session = skrov_window_get_session(window);
    gtk_window_present(GTK_WINDOW(window));
    if (path)
        skrov_open_level(window, path, NULL, NULL);
    const char *label;
    WAIT_UNTIL(!skrov_session_get_job(session, &label) &&
               gtk_window_is_active(GTK_WINDOW(window)) &&
               gtk_widget_get_width(find_canvas(window)) > 0);
    return window;
}

void screen_close_all(void)
{
    for (GList *windows; (windows = gtk_application_get_windows(screen_get_application()));) {
        if (SKROV_IS_WINDOW(windows->data))
            skrov_session_close(skrov_window_get_session(windows->data));
        else
            gtk_window_destroy(windows->data);
    }
    screen_breathe();
}

void screen_point(SkrovWindow *window, SkrovPoint pixel)
{
    /* A bar that has just come or gone moves the canvas in the next frame. */
    screen_wait_for_frame(window);

    const SkrovViewport *port =
        skrov_view_get_viewport(skrov_session_get_view(skrov_window_get_session(window)));
    SkrovPlace at = skrov_viewport_to_screen(port, pixel.x + 0.5, pixel.y + 0.5);
    SkrovPlace frame_offset;
    gtk_widget_translate_coordinates(find_canvas(window), GTK_WIDGET(window), at.x, at.y, &at.x,
                                     &at.y);
    gtk_native_get_surface_transform(GTK_NATIVE(window), &frame_offset.x, &frame_offset.y);
    screen_run("xdotool getactivewindow mousemove --window %%1 %.0f %.0f", at.x + frame_offset.x,
               at.y + frame_offset.y);
}

void screen_drag(SkrovWindow *window, SkrovPoint from, SkrovPoint to)
{
    const SkrovEditor *editor = skrov_session_get_editor(skrov_window_get_session(window));
    screen_point(window, from);
    screen_run("xdotool mousedown 1");
    WAIT_UNTIL(editor->gesture.tool);
    screen_point(window, to);
    screen_run("xdotool mouseup 1");
    WAIT_UNTIL(!editor->gesture.tool);
}

GtkWindow *screen_find_dialog(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (GList *window = windows; window; window = window->next) {
        if (!GTK_IS_APPLICATION_WINDOW(window->data) && gtk_widget_get_visible(window->data))
            return window->data;
    }
    return NULL;
}

GtkWidget *screen_find_label(gpointer root, const char *text)
{
    g_autoptr(GPtrArray) widgets = screen_find_widgets(root, GTK_TYPE_WIDGET);
    for (guint i = 0; i < widgets->len; i++) {
        gpointer widget = widgets->pdata[i];
        const char *shown = GTK_IS_LABEL(widget)         ? gtk_label_get_text(widget)
                            : GTK_IS_INSCRIPTION(widget) ? gtk_inscription_get_text(widget)
                                                         : NULL;
        if (shown && strstr(shown, text))
            return widget;
    }
    return NULL;
}

void screen_press(gpointer root, const char *text)
{
    WAIT_UNTIL(screen_find_label(root, text));
    GtkWidget *widget = screen_find_label(root, text);
    while (!GTK_IS_BUTTON(widget) && !GTK_IS_LIST_BOX_ROW(widget))
        widget = gtk_widget_get_parent(widget);
    if (GTK_IS_BUTTON(widget))
        screen_click(widget);
    else
        gtk_widget_activate(widget);
}

static GtkWindow *find_active(const char *title)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (GList *window = windows; window; window = window->next) {
        if (gtk_window_is_active(window->data) &&
            (title ? g_strcmp0(gtk_window_get_title(window->data), title) == 0
                   : !GTK_IS_APPLICATION_WINDOW(window->data) &&
                         gtk_widget_get_visible(window->data)))
            return window->data;
    }
    return NULL;
}

GtkWindow *screen_wait_for_dialog(const char *title)
{
    g_test_message("waiting for the dialog %s", title ? title : "that comes next");
    GtkWindow *dialog;
    WAIT_UNTIL((dialog = find_active(title)));
    screen_wait_for_frame(dialog);
    return dialog;
}
