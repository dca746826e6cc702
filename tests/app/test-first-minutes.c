/* What a newcomer meets: the start page, the manual, the start of a flight, and recovered work. */
#include "app/forms/game-chooser.h"
#include "app/panels/panels.h"
#include "io/storage/recovery.h"
#include "paint/reshape.h"
#include "screen.h"
#include "session/preferences.h"
#include "support/fixtures.h"
#include "support/scratch.h"

static bool has_title(SkrovWindow *window, const char *start)
{
    return g_str_has_prefix(gtk_window_get_title(GTK_WINDOW(window)), start);
}

static void test_start_page(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    SkrovWindow *window = screen_open(NULL);
    SkrovSession *session = skrov_window_get_session(window);
    screen_act(window, "welcome");
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(window)), ==, "Skrov");

    /* No key reaches the level behind it, but those that open something work. */
    screen_key("e ctrl+a ctrl+f F5 ctrl+n");
    GtkWindow *dialog = screen_wait_for_dialog("New level");
    g_assert_false(skrov_document_is_modified(skrov_session_get_document(session)));
    g_assert_true(skrov_session_may_edit(session));
    gtk_window_close(dialog);

    skrov_preferences_add_recent(skrov_actions_get_preferences(skrov_window_get_actions(window)),
                                 scratch_copy_fixture(scratch, "conformance", "box.png"));
    screen_press(screen_get_widget(window, "start"), "box.png");
    WAIT_UNTIL(has_title(window, "box.png"));
    g_assert_false(skrov_window_shows_start(window));

    /* A level that is open stays so. */
    screen_act(window, "welcome");
    g_assert_true(has_title(window, "box.png"));
    screen_press(screen_wait_for_dialog("Skrov"), "Meadow");
    screen_wait_for_dialog("Meadow — Skrov");
    screen_close_all();
}

static void test_a_game_of_my_own(void)
{
    SkrovWindow *window = screen_open(NULL);
    SkrovSession *session = skrov_window_get_session(window);
    screen_act(window, "welcome");
    screen_press(screen_get_widget(window, "start"), "New level");
    screen_click(screen_get_widget(screen_wait_for_dialog("New level"), "accept"));
    WAIT_UNTIL(!skrov_window_shows_start(window));
    g_assert_cmpint(skrov_session_get_level(session)->settings->rules.model, ==, SKROV_MODEL_SWEPT);
    const char *const swatches[] = {"Fuel pad", "Water", "Current, up", "Current, left"};
    for (size_t i = 0; i < G_N_ELEMENTS(swatches); i++)
        WAIT_UNTIL(gtk_widget_get_mapped(screen_find_label(window, swatches[i])));

    screen_act(window, "page::rules");
    float damage = skrov_session_get_level(session)->settings->rules.damage;
    screen_press(screen_get_widget(window, "swept_form"), "Walls kill");
    WAIT_UNTIL(skrov_session_get_level(session)->settings->rules.damage == -1);
    screen_press(screen_get_widget(window, "swept_form"), "Walls kill");
    WAIT_UNTIL(skrov_session_get_level(session)->settings->rules.damage == damage);
    screen_close_all();
}

static void test_generating_keeps_the_size(void)
{
    SkrovWindow *window = screen_open(NULL);
    screen_act(window, "new");
    GtkWindow *dialog = screen_wait_for_dialog("New level");
    screen_press(screen_get_widget(dialog, "cards"), "SpaceRace");
    skrov_number_row_set(screen_get_widget(dialog, "width"), 910);
    skrov_number_row_set(screen_get_widget(dialog, "height"), 640);
    screen_press(dialog, "Generate a level instead");
    dialog = screen_wait_for_dialog("Generate a level");
    g_assert_cmpint(skrov_number_row_get_int(screen_get_widget(dialog, "width")), ==, 910);
    g_assert_cmpint(skrov_number_row_get_int(screen_get_widget(dialog, "height")), ==, 640);
    g_assert_cmpstr(skrov_game_chooser_get(screen_get_widget(dialog, "game"))->id, ==, "spacerace");
    screen_close_all();
}

static void test_manual(void)
{
    /* Where the stand-in for a browser puts what it is given; see under-xvfb. */
    g_autofree char *shown = g_build_filename(g_get_home_dir(), "shown.html", NULL);
    screen_open(NULL);
    screen_key("F1");
    WAIT_UNTIL(skrov_file_exists(shown));
    g_autofree char *html = read_text(shown);
    g_assert_nonnull(strstr(html, "<h1 id=\"editor.the-editor\">The editor</h1>"));
    g_assert_nonnull(strstr(html, "<a href=\"#editor.the-hull\">"));
    g_assert_nonnull(strstr(html, "<td>Wall</td>"));
    g_assert_null(strstr(html, ".md\""));
    screen_close_all();
}

static graphene_rect_t locate(SkrovWindow *window, GType type)
{
    g_autoptr(GPtrArray) panels = screen_find_widgets(window, type);
    graphene_rect_t bounds;
    g_assert_true(gtk_widget_compute_bounds(panels->pdata[0],
                                            gtk_widget_get_parent(panels->pdata[0]), &bounds));
    return bounds;
}

static void test_a_flight_waits(void)
{
    SkrovWindow *window = screen_open(NULL);
    SkrovSession *session = skrov_window_get_session(window);
    SkrovFlightController *controller = skrov_session_get_flight_controller(session);
    const SkrovViewport *port = skrov_view_get_viewport(skrov_session_get_view(session));
    SkrovViewport before = *port;
    screen_key("F5");
    WAIT_UNTIL(port->height < before.height && screen_find_label(window, "W, ↑"));
    g_assert_cmpint(skrov_flight_controller_get_state(controller), ==,
                    SKROV_FLIGHT_CONTROLLER_WAITING);
    g_assert_true(port->zoom == before.zoom && port->left == before.left &&
                  port->top == before.top);
    g_assert_null(screen_find_label(window, "A or RT"));
    skrov_session_set_has_gamepad(session, true);
    g_assert_nonnull(screen_find_label(window, "A or RT"));
    screen_key("w");
    WAIT_UNTIL(skrov_flight_controller_get_present(controller)->flight.fuel < 100);
    g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(window), "take-over"));

    /* With the ship at the top, between the two, both make way. */
    skrov_flight_controller_step(controller, -1);
    SkrovVector ship = skrov_flight_controller_get_present(controller)->flight.position;
    WAIT_UNTIL(port->height < before.height - 100);
    skrov_view_pan_to(skrov_session_get_view(session), ship.x * port->zoom - 180,
                      ship.y * port->zoom - 50);
    WAIT_UNTIL(locate(window, skrov_gauges_get_type()).origin.y > 300 &&
               locate(window, skrov_announcement_get_type()).origin.y > 300);
    screen_close_all();
}

static guint count_copies(void)
{
    g_autoptr(GPtrArray) copies = skrov_recovery_list();
    return copies->len;
}

static GtkWindow *list_copies(SkrovWindow *window, const char *size)
{
    g_action_group_activate_action(G_ACTION_GROUP(window), "recover", NULL);
    GtkWindow *list = screen_wait_for_dialog("Recover unsaved work");
    WAIT_UNTIL(screen_find_label(list, size));
    return list;
}

static GtkWidget *find_row(GtkWindow *list, const char *size)
{
    WAIT_UNTIL(screen_find_label(list, size));
    return gtk_widget_get_ancestor(screen_find_label(list, size), GTK_TYPE_LIST_BOX_ROW);
}

static void test_recovery_list(void)
{
    for (int32_t width = 300; width <= 500; width += 100) {
        g_autoptr(SkrovRecovery) copy = skrov_recovery_new();
        g_autoptr(SkrovLevel) level =
            skrov_level_new_starter((SkrovPoint){width, 200}, SKROV_FORM_SINGLE, true, NULL);
        g_assert_true(skrov_recovery_write(copy, level, "Untitled", NULL, NULL, NULL));
    }
    SkrovWindow *window = screen_open(NULL);
    list_copies(window, "300×200");
    screen_key("Escape");
    WAIT_UNTIL(count_copies() == 3);

    GtkWindow *list = list_copies(window, "500×200");
    screen_press(find_row(list, "300×200"), "Discard");
    screen_press(screen_wait_for_dialog("Discard the unsaved work on Untitled?"), "Cancel");
    screen_press(find_row(list, "400×200"), "Discard");
    screen_wait_for_dialog("Discard the unsaved work on Untitled?");
    screen_key("alt+d");
    WAIT_UNTIL(!screen_find_label(list, "400×200"));

    screen_press(find_row(list, "500×200"), "Recover");
    WAIT_UNTIL(skrov_session_get_level(skrov_window_get_session(window))->width == 500);

    /* Closing the window with the list still open discards only what the window held. */
    screen_close_all();
    WAIT_UNTIL(count_copies() == 1);
    g_autoptr(GPtrArray) copies = skrov_recovery_list();
    g_autoptr(SkrovDiskState) disk = NULL;
    g_autoptr(SkrovLevel) left = skrov_recovery_load(copies->pdata[0], &disk, NULL, NULL);
    g_assert_cmpint(left->width, ==, 300);
    skrov_recovery_discard(copies->pdata[0]);
}

/* The program itself, which ends with the pack's window only if it has no other. */
static void test_a_pack_opens_alone(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_write(scratch, "a.skrov-pack.json",
                                     "{\"version\": 1, \"title\": \"Alone\", \"levels\": []}", -1);
    g_autoptr(GSubprocess) editor =
        g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, g_getenv("SKROV"), path, NULL);
    screen_wait_for_title("Alone");
    screen_key("ctrl+w");
    g_assert_true(screen_wait_for_exit(editor));
}

int main(int argc, char **argv)
{
    screen_init(&argc, &argv);
    g_test_add_func("/first-minutes/the-start-page-leads-on", test_start_page);
    g_test_add_func("/first-minutes/a-new-level-is-of-a-game-of-my-own", test_a_game_of_my_own);
    g_test_add_func("/first-minutes/generating-keeps-the-size", test_generating_keeps_the_size);
    g_test_add_func("/first-minutes/help-opens-the-manual", test_manual);
    g_test_add_func("/first-minutes/a-flight-waits-and-nothing-jumps-or-covers-the-ship",
                    test_a_flight_waits);
    g_test_add_func("/first-minutes/the-recovery-list-loses-nothing-unasked", test_recovery_list);
    g_test_add_func("/first-minutes/a-pack-opens-without-an-editor", test_a_pack_opens_alone);
    return g_test_run();
}
