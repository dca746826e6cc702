/* A seeded walk over everything that the window can be asked to do, while its background work goes
 * on. Between its random steps it visits every side page and every dialog. The sanitizers and fatal
 * warnings watch each step; at the end, undo must lead back to the very level that was opened. */
#include "app/opening.h"
#include "edit/tool.h"
#include "entrances.h"
#include "screen.h"
#include "support/levels.h"
#include "support/scratch.h"

enum {
    STEPS = 300,
    STEPS_IN_A_VISIT = 4,
    MOST_WINDOWS = 3,
};

/* Bounded by time, since during a flight each turn of the main loop draws a whole frame. */
static void let_events_in(void)
{
    gint64 end = g_get_monotonic_time() + 30 * G_TIME_SPAN_MILLISECOND;
    for (int32_t i = 0; i < 20 && g_get_monotonic_time() < end; i++)
        g_main_context_iteration(NULL, FALSE);
    g_usleep(G_TIME_SPAN_MILLISECOND);
}

static SkrovWindow *pick_window(GRand *random)
{
    GList *windows = gtk_application_get_windows(screen_get_application());
    return windows ? g_list_nth_data(windows,
                                     g_rand_int_range(random, 0, (gint32)g_list_length(windows)))
                   : screen_open(NULL);
}

static GStrv list_pages(SkrovWindow *window)
{
    g_autoptr(GtkSelectionModel) pages =
        adw_view_stack_get_pages(screen_get_widget(window, "pages"));
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(pages)); i++) {
        g_autoptr(GObject) page = g_list_model_get_item(G_LIST_MODEL(pages), i);
        g_strv_builder_add(names, adw_view_stack_page_get_name(ADW_VIEW_STACK_PAGE(page)));
    }
    return g_strv_builder_end(names);
}

static GVariant *pick_parameter(GRand *random, SkrovWindow *window, const char *action)
{
    static const char *const transforms[] = {"flip-x", "flip-y", "left", "right"};
    const GVariantType *type =
        g_action_group_get_action_parameter_type(G_ACTION_GROUP(window), action);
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
    if (!g_str_has_suffix(action, "page"))
        return g_variant_new_string(transforms[g_rand_int_range(random, 0, 4)]);
    g_auto(GStrv) pages = list_pages(window);
    return g_variant_new_string(pages[g_rand_int_range(random, 0, (gint32)g_strv_length(pages))]);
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
    GVariant *parameter = pick_parameter(random, window, name);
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

/* One of those under `root` that are shown and can be used. */
static void use_control(GRand *random, gpointer root)
{
    g_autoptr(GPtrArray) controls = screen_find_widgets(root, GTK_TYPE_WIDGET);
    for (guint i = controls->len; i-- > 0;) {
        GtkWidget *widget = controls->pdata[i];
        if (!(GTK_IS_SPIN_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_SWITCH(widget)) ||
            !gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget))
            g_ptr_array_remove_index_fast(controls, i);
    }
    double choice = g_rand_double(random);
    GtkSpinType way = g_rand_boolean(random) ? GTK_SPIN_PAGE_FORWARD : GTK_SPIN_STEP_BACKWARD;
    GtkWidget *control = controls->len ? controls->pdata[(guint)(choice * controls->len)] : NULL;
    if (GTK_IS_SPIN_BUTTON(control))
        gtk_spin_button_spin(GTK_SPIN_BUTTON(control), way, 0);
    else if (control)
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
    /* Its default button leads to a file chooser. */
    if (dialog && g_strcmp0(gtk_window_get_title(dialog), "Fix the sprite") == 0)
        agrees = false;
    if (dialog && agrees && ADW_IS_MESSAGE_DIALOG(dialog)) {
        AdwMessageDialog *question = ADW_MESSAGE_DIALOG(dialog);
        g_autoptr(GPtrArray) answers = screen_find_widgets(question, GTK_TYPE_BUTTON);
        GtkWidget *discard = screen_find_label(question, "Discard");
        screen_click(discard && adw_message_dialog_has_response(question, "no")
                         ? gtk_widget_get_ancestor(discard, GTK_TYPE_BUTTON)
                         : answers->pdata[answers->len - 1]);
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
    let_events_in();
    dismiss_dialog(random);
}

/* Closes a dialog if there is one. A dialog may also come of a job that has yet to end. */
static bool has_come_to_rest(void)
{
    if (screen_find_dialog()) {
        gtk_window_close(screen_find_dialog());
        return false;
    }
    for (GList *link = gtk_application_get_windows(screen_get_application()); link;
         link = link->next) {
        SkrovSession *session = skrov_window_get_session(link->data);
        const char *label;
        if (skrov_session_get_job(session, &label) || skrov_session_has_pending_edit(session) ||
            skrov_file_sync_get_save(skrov_session_get_file_sync(session)))
            return false;
    }
    return true;
}

/* Uses what is shown, and adds the names of its widgets' classes to the set `seen`. */
static void look_round(GRand *random, GtkWidget *place, GHashTable *seen)
{
    WAIT_UNTIL(gtk_widget_get_mapped(place));
    screen_wait_for_frame(place);
    g_autoptr(GPtrArray) widgets = screen_find_widgets(place, GTK_TYPE_WIDGET);
    for (guint i = 0; i < widgets->len; i++) {
        if (gtk_widget_get_mapped(widgets->pdata[i]))
            g_hash_table_add(seen, (gpointer)G_OBJECT_TYPE_NAME(widgets->pdata[i]));
    }
    for (int32_t i = 0; i < STEPS_IN_A_VISIT; i++) {
        use_control(random, place);
        let_events_in();
    }
}

static void visit_page(GRand *random, const char *name, GHashTable *seen)
{
    WAIT_UNTIL(has_come_to_rest());
    SkrovWindow *window = pick_window(random);
    for (; skrov_window_shows_start(window); window = pick_window(random))
        skrov_session_close(skrov_window_get_session(window));
    g_autofree char *action = g_strconcat("page::", name, NULL);
    screen_act(window, action);
    look_round(random, adw_view_stack_get_child_by_name(screen_get_widget(window, "pages"), name),
               seen);
}

static void visit_dialog(GRand *random, const Entrance *entrance, Scratch *scratch,
                         GHashTable *seen)
{
    WAIT_UNTIL(has_come_to_rest());
    SkrovWindow *window = pick_window(random);
    SkrovSession *session = skrov_window_get_session(window);
    skrov_flight_controller_stop(skrov_session_get_flight_controller(session));
    GtkWindow *dialog = entrance_open(entrance, window, scratch);
    GtkWindow *parent = gtk_window_get_transient_for(dialog);
    look_round(random, GTK_WIDGET(dialog), seen);
    if (g_rand_boolean(random) && entrance->may_accept)
        screen_click(gtk_window_get_default_widget(dialog));
    else
        gtk_window_close(dialog);
    /* The walk's other steps are for editors, and not for a pack's window. */
    if (!SKROV_IS_WINDOW(parent))
        gtk_window_destroy(parent);
}

/* Every window and every side page that a .ui file in this folder of resources defines. */
static void assert_all_seen(const char *folder, GHashTable *seen)
{
    g_autoptr(GRegex) place = g_regex_new(
        "<template class=\"(\\w+(?=\" parent=\"(?:SkrovDialog|Adw\\w+Window)\")|\\w+Page(?=\"))", 0,
        0, NULL);
    g_auto(GStrv) names = g_resources_enumerate_children(folder, 0, NULL);
    guint count = 0;
    for (char **name = names; name && *name; name++) {
        g_autofree char *path = g_build_path("/", folder, *name, NULL);
        g_autoptr(GBytes) text = g_resources_lookup_data(path, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_regex_match(place, g_bytes_get_data(text, NULL), 0, &match))
            continue;
        g_autofree char *class = g_match_info_fetch(match, 1);
        if (!g_hash_table_contains(seen, class))
            g_error("the walk never saw a %s; a dialog needs a row in entrances.c", class);
        count++;
    }
    g_assert_cmpuint(count, >, 0);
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

    g_auto(GStrv) pages = list_pages(first);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    guint visits = entrance_count + g_strv_length(pages);
    guint first_visit = g_rand_int(random) % visits;
    for (guint i = 0; i < visits; i++) {
        for (guint taken = i * STEPS / visits; taken < (i + 1) * STEPS / visits; taken++)
            step(random, levels);
        guint visit = (first_visit + i) % visits;
        if (visit < entrance_count)
            visit_dialog(random, &entrances[visit], scratch, seen);
        else
            visit_page(random, pages[visit - entrance_count], seen);
    }
    screen_close_all();
    assert_all_seen("/org/skrov/Skrov/dialogs", seen);
    assert_all_seen("/org/skrov/Skrov/pages", seen);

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
        /* The first part stands alone, for meson.build to find. */
        g_autofree char *name = g_strdup_printf("%s/survives-seed-%u", "/random-walk", seed);
        g_test_add_data_func(name, GUINT_TO_POINTER(seed), test_random_walk);
    }
    return g_test_run();
}
