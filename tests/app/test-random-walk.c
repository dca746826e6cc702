/* A seeded walk over everything that the window can be asked to do, while its background work goes
 * on. The sanitizers and fatal warnings watch each step; at the end, undo must lead back to the
 * very level that was opened. */
#include "app/opening.h"
#include "edit/tool.h"
#include "screen.h"
#include "support/levels.h"
#include "support/scratch.h"

enum {
    STEPS = 300,
    MOST_WINDOWS = 3,
};

static SkrovWindow *pick_window(GRand *random)
{
    GList *windows = gtk_application_get_windows(screen_get_application());
    return windows ? g_list_nth_data(windows,
                                     g_rand_int_range(random, 0, (gint32)g_list_length(windows)))
                   : screen_open(NULL);
}

static GVariant *pick_parameter(GRand *random, const char *action, const GVariantType *type)
{
    static const char *const words[] = {"flip-x", "flip-y", "left",  "right",  "ship",
                                        "checks", "flight", "rules", "objects"};
    if (!type)
        return NULL;
    if (g_variant_type_equal(type, G_VARIANT_TYPE_BOOLEAN))
        return g_variant_new_boolean(g_rand_boolean(random));
    if (g_variant_type_equal(type, G_VARIANT_TYPE_INT32))
        return g_variant_new_int32(g_rand_int_range(random, -2, 5));
    if (g_str_equal(action, "theme"))
        return g_variant_new_string(g_rand_boolean(random) ? "rock" : "");
    if (g_str_equal(action, "view") || g_str_equal(action, "target"))
        return g_variant_new_string(g_rand_boolean(random) ? "art" : "terrain");
    if (g_str_equal(action, "sprite"))
        return g_variant_new_string(skrov_builtin_objects[g_rand_int_range(random, 0, 4)]);
    return g_variant_new_string(g_str_has_suffix(action, "page")
                                    ? words[g_rand_int_range(random, 4, 9)]
                                    : words[g_rand_int_range(random, 0, 4)]);
}

/* File choosers are GTK's own, and would only be cancelled. */
static bool chooses_a_file(SkrovWindow *window, const char *action)
{
    static const char *const choosers[] = {"open",          "save-as",        "choose-ship",
                                           "change-sprite", "import",         "new-game",
                                           "choose-theme",  "choose-texture", "export-guide",
                                           "reference",     "load-replay",    "save-replay",
                                           "export-trace",  "load-flights",   "load-flights-folder",
                                           "save-attempts", "new-pack",       NULL};
    const SkrovDiskState *disk =
        skrov_document_get_disk_state(skrov_session_get_document(skrov_window_get_session(window)));
    return g_strv_contains(choosers, action) || (!disk && g_str_equal(action, "save"));
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void use_action(GRand *random, SkrovWindow *window)
{
    GActionGroup *actions = G_ACTION_GROUP(window);
    g_auto(GStrv) names = g_action_group_list_actions(actions);
    qsort(names, g_strv_length(names), sizeof *names, compare_names);
    const char *name = names[g_rand_int_range(random, 0, (gint32)g_strv_length(names))];
    GVariant *parameter =
        pick_parameter(random, name, g_action_group_get_action_parameter_type(actions, name));
    g_autoptr(GVariant) owned = parameter ? g_variant_ref_sink(parameter) : NULL;
    if (!chooses_a_file(window, name) && g_action_group_get_action_enabled(actions, name))
        g_action_group_activate_action(actions, name, owned);
}

static void choose_tool(GRand *random, SkrovWindow *window)
{
    gint32 count = 0;
    while (skrov_tools[count])
        count++;
    gtk_widget_activate_action(GTK_WIDGET(window), "win.tool", "s",
                               skrov_tools[g_rand_int_range(random, 0, count)]->id);
}

/* Some gestures are left under way, for the next action to run into. */
static void gesture(GRand *random, SkrovSession *session)
{
    SkrovEditor *editor = skrov_session_get_editor(session);
    const SkrovLevel *level = skrov_session_get_level(session);
    SkrovPointer pointers[2];
    for (size_t i = 0; i < G_N_ELEMENTS(pointers); i++) {
        pointers[i] = (SkrovPointer){g_rand_double_range(random, -20, level->width + 20),
                                     g_rand_double_range(random, -20, level->height + 20), 1,
                                     g_rand_int_range(random, 0, 5) == 0,
                                     g_rand_int_range(random, 0, 5) == 0};
    }
    bool lets_go = g_rand_int_range(random, 0, 5) > 0;
    if (!skrov_session_may_edit(session))
        return;
    skrov_editor_press(editor, pointers[0]);
    skrov_editor_move(editor, pointers[1]);
    if (lets_go)
        skrov_editor_release(editor, pointers[1]);
}

static void use_control(GRand *random, SkrovWindow *window)
{
    bool spins = g_rand_boolean(random);
    g_autoptr(GPtrArray) controls =
        screen_find_widgets(window, spins ? GTK_TYPE_SPIN_BUTTON : GTK_TYPE_CHECK_BUTTON);
    GtkWidget *control = controls->pdata[g_rand_int_range(random, 0, (gint32)controls->len)];
    GtkSpinType way = g_rand_boolean(random) ? GTK_SPIN_PAGE_FORWARD : GTK_SPIN_STEP_BACKWARD;
    if (gtk_widget_get_mapped(control) && spins)
        gtk_spin_button_spin(GTK_SPIN_BUTTON(control), way, 0);
    else if (gtk_widget_get_mapped(control))
        gtk_widget_activate(control);
}

/* Menus, tooltips and hints are all made anew. */
static void change_key(GRand *random, SkrovSession *session)
{
    gint32 count = 0;
    while (skrov_commands[count].id)
        count++;
    SkrovKeymap *keymap = skrov_session_get_keymap(session);
    const SkrovCommand *command = &skrov_commands[g_rand_int_range(random, 0, count)];
    SkrovShortcut key = {(uint32_t)g_rand_int_range(random, 'a', 'z' + 1)};
    if (g_rand_boolean(random))
        skrov_keymap_replace(keymap, command, key);
    else if (g_rand_boolean(random))
        skrov_keymap_clear(keymap, command);
    else
        skrov_keymap_reset_all(keymap);
}

static void steer(GRand *random, SkrovSession *session)
{
    SkrovFlightController *controller = skrov_session_get_flight_controller(session);
    bool has_gamepad = g_rand_boolean(random);
    SkrovKeys keys = g_rand_int_range(random, 0, 16);
    skrov_session_set_has_gamepad(session, has_gamepad);
    if (has_gamepad)
        skrov_flight_controller_hold_on_gamepad(controller, keys);
    else
        skrov_flight_controller_hold(controller, keys);
}

static void dismiss_dialog(GRand *random)
{
    bool agrees = g_rand_boolean(random);
    GtkWindow *dialog = screen_find_dialog();
    if (dialog && agrees && GTK_IS_DIALOG(dialog)) {
        bool can_discard = gtk_dialog_get_widget_for_response(GTK_DIALOG(dialog), GTK_RESPONSE_NO);
        gtk_dialog_response(GTK_DIALOG(dialog), can_discard ? GTK_RESPONSE_NO : GTK_RESPONSE_YES);
    } else if (dialog && agrees && gtk_window_get_default_widget(dialog)) {
        g_signal_emit_by_name(gtk_window_get_default_widget(dialog), "clicked");
    } else if (dialog) {
        gtk_window_close(dialog);
    }
}

static void step(GRand *random, const char *const *levels)
{
    SkrovWindow *window = pick_window(random);
    SkrovSession *session = skrov_window_get_session(window);
    int32_t die = g_rand_int_range(random, 0, 100);
    if (die < 42) {
        use_action(random, window);
    } else if (die < 52) {
        choose_tool(random, window);
    } else if (die < 78) {
        gesture(random, session);
    } else if (die < 87) {
        use_control(random, window);
    } else if (die < 88) {
        change_key(random, session);
    } else if (die < 92) {
        steer(random, session);
    } else if (die < 97) {
        skrov_flight_controller_stop(skrov_session_get_flight_controller(session));
    } else if (g_list_length(gtk_application_get_windows(screen_get_application())) <
               MOST_WINDOWS) {
        skrov_open_level(window, levels[die % 3], NULL, NULL);
    } else {
        skrov_session_close(skrov_window_get_session(window));
    }
    screen_breathe();
    dismiss_dialog(random);
}

static void test_random_walk(gconstpointer seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(GPOINTER_TO_UINT(seed));
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_copy_fixture(scratch, "conformance", "rocks_masked.png");
    const char *levels[] = {scratch_copy_fixture(scratch, "conformance", "rocks.png"),
                            scratch_copy_fixture(scratch, "conformance", "box.png"),
                            "builtin:asteroids"};
    SkrovWindow *first = screen_open(levels[GPOINTER_TO_UINT(seed) % 3]);
    g_autoptr(SkrovDocument) document =
        g_object_ref(skrov_session_get_document(skrov_window_get_session(first)));
    g_autoptr(SkrovLevel) opened = skrov_level_copy(skrov_document_get_level(document));

    for (int32_t i = 0; i < STEPS; i++)
        step(random, levels);
    screen_close_all();

    skrov_document_cancel(document);
    while (skrov_document_peek(document, SKROV_UNDO))
        skrov_document_walk(document, SKROV_UNDO);
    assert_same_pixels(skrov_document_get_level(document), opened);
    g_assert_true(
        skrov_settings_equal(skrov_document_get_level(document)->settings, opened->settings));
}

int main(int argc, char **argv)
{
    screen_init(&argc, &argv);
    /* A walk is slow, so the plain build and the sanitized one each take their own. */
    const guint first = SANITIZED ? 2 : 1;
    for (guint seed = first; seed < first + (g_test_thorough() ? 30 : 1); seed++) {
        g_autofree char *name = g_strdup_printf("/window/survives-random-walk-%u", seed);
        g_test_add_data_func(name, GUINT_TO_POINTER(seed), test_random_walk);
    }
    return g_test_run();
}
