/* The keymap in the real window: other layouts, changed keys, and fields that keep their letters.
 */
#include "app/widgets/widgets.h"
#include "edit/tool.h"
#include "screen.h"

typedef struct {
    SkrovWindow *window;
    SkrovSession *session;
    SkrovEditor *editor;
} Fixture;

static void set_up(Fixture *f, gconstpointer data)
{
    f->window = screen_open(NULL);
    f->session = skrov_window_get_session(f->window);
    f->editor = skrov_session_get_editor(f->session);
}

static void tear_down(Fixture *f, gconstpointer data)
{
    skrov_keymap_reset_all(skrov_session_get_keymap(f->session));
    screen_close_all();
}

static const SkrovMoment *present(const Fixture *f)
{
    return skrov_flight_controller_get_present(skrov_session_get_flight_controller(f->session));
}

static bool has_tooltip(const Fixture *f, const char *text)
{
    g_autoptr(GPtrArray) buttons = screen_find_widgets(f->window, GTK_TYPE_BUTTON);
    bool found = false;
    for (guint i = 0; i < buttons->len; i++)
        found |= g_strcmp0(gtk_widget_get_tooltip_text(buttons->pdata[i]), text) == 0;
    return found;
}

static void test_azerty(Fixture *f, gconstpointer data)
{
    /* By keycode: Shift, and the keys that a US keyboard marks 3, 6 and W. */
    const SkrovViewport *port = skrov_view_get_viewport(skrov_session_get_view(f->session));
    double zoom = port->zoom;
    screen_run("xdotool key 50 && setxkbmap fr && xdotool key 12 15");
    WAIT_UNTIL(f->editor->swatch == 3 && port->zoom < zoom);
    screen_key("alt+14");
    WAIT_UNTIL(screen_find_label(f->window, "Z thrusts; Q and D turn"));
    screen_run("xdotool key F5 keydown 25");
    WAIT_UNTIL(present(f) && present(f)->flight.fuel < 100);
    screen_run("xdotool keyup 25 && setxkbmap us");
}

static void test_a_changed_key(Fixture *f, gconstpointer data)
{
    g_assert_true(has_tooltip(f, "Hull probe (H)"));
    screen_key("alt+5 ctrl+comma");
    GtkWindow *preferences = screen_wait_for_dialog("Preferences");
    /* The search goes by keys as well as by names. */
    screen_run("xdotool type 'shift+f5'");
    WAIT_UNTIL(screen_find_label(screen_get_widget(preferences, "search_results"),
                                 "Fly from the hull probe"));
    gtk_widget_activate(screen_get_widget(preferences, "win.tool::probe"));
    GtkWindow *question = screen_wait_for_dialog("Change the key");
    screen_key("F9");
    WAIT_UNTIL(screen_find_label(question, "F9 is in use for “Side panel”"));
    screen_key("Return");
    WAIT_UNTIL(has_tooltip(f, "Hull probe (F9)") && has_tooltip(f, "Side panel"));
    skrov_keymap_replace(skrov_session_get_keymap(f->session), skrov_command_find("win.fly"),
                         (SkrovShortcut){GDK_KEY_F12});
    g_assert_nonnull(screen_find_label(f->window, "Press F12 to fly"));
    g_autoptr(GPtrArray) menus = screen_find_widgets(f->window, GTK_TYPE_POPOVER_MENU);
    for (guint i = 0; i < menus->len; i++)
        g_assert_null(screen_find_label(menus->pdata[i], "F9"));

    gtk_window_destroy(preferences);
    gtk_window_present(GTK_WINDOW(f->window));
    WAIT_UNTIL(gtk_window_is_active(GTK_WINDOW(f->window)));
    screen_key("e h 3");
    WAIT_UNTIL(f->editor->swatch == 3);
    g_assert_false(f->editor->has_probe);
    screen_key("F9");
    WAIT_UNTIL(f->editor->tool == &skrov_tool_probe);
}

static void test_a_field_keeps_its_letters(Fixture *f, gconstpointer data)
{
    screen_key("alt+4");
    WAIT_UNTIL(g_str_equal(
        adw_view_stack_get_visible_child_name(screen_get_widget(f->window, "pages")), "rules"));
    GtkEditable *field = screen_focus_rule(f->window, "gravity");
    screen_point(f->window, (SkrovPoint){100, 100});
    screen_run("xdotool key ctrl+a type '1e2 [gW]'");
    WAIT_UNTIL(g_str_equal(gtk_editable_get_text(field), "1e2 [gW]"));
    g_assert_true(f->editor->tool == &skrov_tool_brush);
    screen_key("Return e");
    WAIT_UNTIL(f->editor->tool == &skrov_tool_eraser);
}

int main(int argc, char **argv)
{
    screen_init(&argc, &argv);
    g_test_add("/keys/a-changed-key-works-and-is-named-everywhere", Fixture, NULL, set_up,
               test_a_changed_key, tear_down);
    g_test_add("/keys/a-field-keeps-its-letters", Fixture, NULL, set_up,
               test_a_field_keeps_its_letters, tear_down);
    g_test_add("/keys/azerty-steers-and-chooses-swatches", Fixture, NULL, set_up, test_azerty,
               tear_down);
    return g_test_run();
}
