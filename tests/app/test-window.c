/* The editor end to end, by mouse and keyboard. */
#include "app/objects/parts.h"
#include "app/opening.h"
#include "app/pages/pages.h"
#include "app/panels/panels.h"
#include "app/panels/text-field.h"
#include "app/window/pack-window.h"
#include "edit/objects.h"
#include "edit/tool.h"
#include "export/export.h"
#include "io/profile/game-file.h"
#include "io/storage/recovery.h"
#include "paint/form.h"
#include "screen.h"
#include "session/preferences.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "support/scratch.h"

#include <glob.h>
#include <signal.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#else
#define __lsan_disable()
#define __lsan_enable()
#endif

/* A copy of conformance/box.png: white air in a black frame, with the spawn near (70, 276). */
typedef struct {
    Scratch *scratch;
    const char *path;
    SkrovWindow *window;
    SkrovSession *session;
    SkrovDocument *document;
    SkrovFlightController *controller;
} Fixture;

static void copy_level(Fixture *f, gconstpointer data)
{
    f->scratch = scratch_new();
    f->path = scratch_copy_fixture(f->scratch, "conformance", "box.png");
}

static void open_level(Fixture *f, gconstpointer data)
{
    copy_level(f, data);
    f->window = screen_open(f->path);
    f->session = skrov_window_get_session(f->window);
    f->document = skrov_session_get_document(f->session);
    f->controller = skrov_session_get_flight_controller(f->session);
}

static void tear_down(Fixture *f, gconstpointer data)
{

    screen_close_all();
    scratch_free(f->scratch);
}

static SkrovPixel pixel_at(const Fixture *f, int32_t x, int32_t y)
{
    return skrov_level_get_texel(skrov_document_get_level(f->document), x, y).art;
}

static SkrovPixel saved_pixel_at(const Fixture *f, int32_t x, int32_t y)
{
    g_autoptr(SkrovLevel) level = load_level(f->path);
    return skrov_level_get_texel(level, x, y).art;
}

static const SkrovMoment *present(const Fixture *f)
{
    return skrov_flight_controller_get_present(f->controller);
}

/* Presses a key in the dialog that is about to open, which must close it. */
static void answer(const char *key)
{
    screen_wait_for_dialog(NULL);
    screen_key(key);
    WAIT_UNTIL(!screen_find_dialog());
}

static void test_paint_undo_redo_save(Fixture *f, gconstpointer data)
{
    screen_drag(f->window, (SkrovPoint){100, 60}, (SkrovPoint){300, 60});
    g_assert_cmphex(pixel_at(f, 200, 60), ==, SKROV_BLACK);
    g_assert_true(g_str_has_prefix(gtk_window_get_title(GTK_WINDOW(f->window)), "• box.png"));
    screen_key("ctrl+z");
    WAIT_UNTIL(pixel_at(f, 200, 60) == SKROV_WHITE);
    g_assert_false(skrov_document_is_modified(f->document));
    screen_key("ctrl+shift+z");
    WAIT_UNTIL(pixel_at(f, 200, 60) == SKROV_BLACK);

    screen_key("3 u");
    screen_drag(f->window, (SkrovPoint){40, 100}, (SkrovPoint){80, 120});
    screen_key("ctrl+s");
    WAIT_UNTIL(!skrov_document_is_modified(f->document));

    g_autoptr(SkrovLevel) saved = load_level(f->path);
    g_autoptr(SkrovLevel) original = load_fixture_level("conformance", "box.png", NULL, NULL);
    for (int32_t x = 100; x <= 300; x++)
        g_assert_cmphex(skrov_level_get_texel(saved, x, 60).art, ==, SKROV_BLACK);
    g_assert_cmphex(skrov_level_get_texel(saved, 60, 110).art, ==, SKROV_BLUE);
    /* With what was painted covered up in both, nothing else may differ. */
    const SkrovRect painted[] = {{92, 52, 217, 17}, {38, 98, 45, 25}};
    for (size_t i = 0; i < G_N_ELEMENTS(painted); i++) {
        fill_rect(saved, painted[i], (SkrovTexel){SKROV_WHITE});
        fill_rect(original, painted[i], (SkrovTexel){SKROV_WHITE});
    }
    assert_same_pixels(saved, original);
}

static void test_fly_into_an_unsaved_wall(Fixture *f, gconstpointer data)
{
    screen_drag(f->window, (SkrovPoint){20, 150}, (SkrovPoint){140, 150});
    uint64_t state = skrov_document_get_state(f->document);
    double zoom = skrov_view_get_viewport(skrov_session_get_view(f->session))->zoom;

    screen_run("xdotool key F5 keydown w");
    WAIT_UNTIL(present(f) && present(f)->flight.shield < 100);
    screen_run("xdotool keyup w click 1");
    g_assert_cmpfloat(present(f)->flight.fuel, <, 100);
    g_assert_cmpfloat(present(f)->flight.position.y, >, 150);

    screen_key("r");
    WAIT_UNTIL(present(f)->flight.shield == 100 && present(f)->flight.fuel == 100);
    skrov_session_show_notice(f->session, "A toast does not take the key");
    screen_key("Escape");
    WAIT_UNTIL(!present(f));
    g_assert_cmpuint(skrov_document_get_state(f->document), ==, state);
    g_assert_cmpfloat(skrov_view_get_viewport(skrov_session_get_view(f->session))->zoom, ==, zoom);
}

static void test_pause_rewind_edit_resume(Fixture *f, gconstpointer data)
{
    screen_run("xdotool key F5 keydown w");
    WAIT_UNTIL(present(f) && present(f)->flight.position.y < 120);
    screen_run("xdotool key F7 keyup w");
    WAIT_UNTIL(skrov_flight_controller_get_state(f->controller) == SKROV_FLIGHT_CONTROLLER_PAUSED);
    SkrovFlight paused = present(f)->flight;
    uint32_t tick = present(f)->tick;
    screen_key("comma comma");
    WAIT_UNTIL(present(f)->tick == tick - 2);
    screen_key("period period");
    WAIT_UNTIL(present(f)->tick == tick);
    g_assert_cmpfloat(present(f)->flight.position.y, ==, paused.position.y);
    g_assert_cmpfloat(present(f)->flight.velocity.y, ==, paused.velocity.y);

    skrov_flight_controller_seek(f->controller, 5);
    screen_drag(f->window, (SkrovPoint){20, 180}, (SkrovPoint){140, 180});
    const SkrovTrack *earlier;
    const SkrovTrack *later;
    uint32_t parting;
    WAIT_UNTIL(skrov_flight_controller_get_comparison(f->controller, &earlier, &later));
    g_assert_true(skrov_track_find_parting(earlier, later, &parting));

    screen_key("F7");
    WAIT_UNTIL(present(f)->flight.shield < 100);
    g_assert_cmpfloat(present(f)->flight.position.y, >, 180);
}

static void test_select_move_copy_paste(Fixture *f, gconstpointer data)
{
    screen_key("u");
    screen_drag(f->window, (SkrovPoint){40, 40}, (SkrovPoint){60, 60});
    screen_key("m");
    screen_drag(f->window, (SkrovPoint){30, 30}, (SkrovPoint){70, 70});
    screen_drag(f->window, (SkrovPoint){50, 50}, (SkrovPoint){150, 50});
    g_assert_cmphex(pixel_at(f, 50, 50), ==, SKROV_WHITE);
    g_assert_cmphex(pixel_at(f, 150, 50), ==, SKROV_BLACK);
    screen_key("shift+Down");
    WAIT_UNTIL(pixel_at(f, 150, 67) == SKROV_BLACK);

    screen_key("ctrl+c");
    screen_point(f->window, (SkrovPoint){300, 100});
    screen_key("ctrl+v");
    WAIT_UNTIL(pixel_at(f, 300, 100) == SKROV_BLACK);
    screen_key("Delete");
    WAIT_UNTIL(pixel_at(f, 300, 100) == SKROV_WHITE);

    const char *copied = scratch_path(f->scratch, "copied.png");
    screen_run("xclip -selection clipboard -t image/png -o > '%s'", copied);
    g_autoptr(SkrovLevel) picture = load_level(copied);
    g_assert_cmphex(skrov_level_get_texel(picture, 20, 20).art, ==, SKROV_BLACK);
    g_assert_cmphex(skrov_level_get_texel(picture, 2, 2).art, ==, SKROV_WHITE);
}

static void save_elsewhere(const char *path, SkrovLevel *level)
{
    g_autoptr(SkrovLevel) owned = level;
    g_autoptr(SkrovDiskState) disk = skrov_storage_save(level, &(SkrovSaveRequest){path}, NULL);
    g_assert_nonnull(disk);
}

static void test_paste_from_another_program(Fixture *f, gconstpointer data)
{
    /* Premultiplying would round this colour off. */
    const SkrovPixel faint = SKROV_RGBA(0x12345603);
    const char *path = scratch_path(f->scratch, "outside.png");
    save_elsewhere(path, filled_level((SkrovPoint){9, 9}, SKROV_FORM_SINGLE, (SkrovTexel){faint}));
    /* GTK 4.8 leaks a stream whenever it asks another program about the clipboard, as it also does
     * when it starts. So the clipboard is not left to xclip either. */
    __lsan_disable();
    screen_run("xclip -selection clipboard -t image/png -i '%s' 2>/dev/null", path);
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(f->window));
    WAIT_UNTIL(
        !gdk_clipboard_is_local(clipboard) &&
        gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard), "image/png"));
    screen_point(f->window, (SkrovPoint){100, 100});
    screen_key("ctrl+v");
    WAIT_UNTIL(pixel_at(f, 100, 100) == faint);
    gdk_clipboard_set_content(clipboard, NULL);
    __lsan_enable();
}

static void paint_outside(const Fixture *f, SkrovRect area)
{
    SkrovLevel *level = load_level(f->path);
    fill_rect(level, area, (SkrovTexel){SKROV_BLACK});
    save_elsewhere(f->path, level);
}

static bool has_conflict(const Fixture *f)
{
    g_autofree char *conflict =
        skrov_file_sync_dup_conflict(skrov_session_get_file_sync(f->session));
    return conflict != NULL;
}

static void test_reload(Fixture *f, gconstpointer data)
{
    paint_outside(f, (SkrovRect){50, 50, 10, 10});
    WAIT_UNTIL(pixel_at(f, 55, 55) == SKROV_BLACK);
    g_assert_false(skrov_document_is_modified(f->document));
    screen_key("ctrl+z");
    WAIT_UNTIL(pixel_at(f, 55, 55) == SKROV_WHITE);

    paint_outside(f, (SkrovRect){80, 50, 10, 10});
    WAIT_UNTIL(has_conflict(f));
    g_assert_cmphex(pixel_at(f, 85, 55), ==, SKROV_WHITE);
    screen_key("ctrl+s");
    answer("Return");
    g_assert_cmphex(saved_pixel_at(f, 85, 55), ==, SKROV_BLACK);

    WAIT_UNTIL(gtk_window_is_active(GTK_WINDOW(f->window)));
    screen_key("alt+r");
    WAIT_UNTIL(pixel_at(f, 85, 55) == SKROV_BLACK);
    g_assert_false(has_conflict(f));
}

static void test_closing_asks(Fixture *f, gconstpointer data)
{
    screen_drag(f->window, (SkrovPoint){100, 60}, (SkrovPoint){120, 60});
    screen_key("ctrl+w");
    answer("Escape");
    WAIT_UNTIL(gtk_window_is_active(GTK_WINDOW(f->window)));
    g_assert_cmphex(saved_pixel_at(f, 110, 60), ==, SKROV_WHITE);
    screen_key("ctrl+q");
    answer("Return");
    WAIT_UNTIL(!gtk_application_get_windows(screen_get_application()));
    g_assert_cmphex(saved_pixel_at(f, 110, 60), ==, SKROV_BLACK);
}

static void test_watch_the_autopilot(Fixture *f, gconstpointer data)
{
    SkrovAnalysisRunner *runner = skrov_session_get_analysis_runner(f->session);
    WAIT_UNTIL(!skrov_analysis_runner_get_status(runner).solution_stale);
    screen_key("F6");
    WAIT_UNTIL(present(f) && present(f)->flight.outcome == SKROV_OUTCOME_LANDED);
    screen_key("Escape");
    WAIT_UNTIL(!present(f));

    screen_drag(f->window, (SkrovPoint){210, 5}, (SkrovPoint){210, 290});
    WAIT_UNTIL(!skrov_analysis_runner_get_status(runner).solution_stale);
    g_assert_cmpint(skrov_analysis_runner_get_status(runner).solution->verdict, ==,
                    SKROV_VERDICT_NO_ROUTE);
}

static void test_paint_by_keyboard(Fixture *f, gconstpointer data)
{
    screen_point(f->window, (SkrovPoint){100, 60});
    screen_key("Right Return shift+Right shift+Right shift+Right Return");
    WAIT_UNTIL(skrov_document_is_modified(f->document) && !skrov_document_is_editing(f->document));
    for (int32_t x = 102; x <= 130; x++)
        g_assert_cmphex(pixel_at(f, x, 60), ==, SKROV_BLACK);
}

static GtkWidget *find_shown_item(GtkWidget *menu, const char *text)
{
    g_autoptr(GPtrArray) items = screen_find_widgets(menu, g_type_from_name("GtkModelButton"));
    for (guint i = 0; i < items->len; i++) {
        if (gtk_widget_get_mapped(items->pdata[i]) && screen_find_label(items->pdata[i], text))
            return items->pdata[i];
    }
    return NULL;
}

static void test_keys_outlive_a_submenu(Fixture *f, gconstpointer data)
{
    g_autoptr(GPtrArray) menus = screen_find_widgets(f->window, GTK_TYPE_POPOVER_MENU);
    GtkWidget *menu =
        GTK_WIDGET(gtk_menu_button_get_popover(screen_get_widget(f->window, "main_menu")));
    screen_key("F10");
    WAIT_UNTIL(find_shown_item(menu, "Selection"));
    screen_wait_for_frame(menu);
    g_assert_true(gtk_widget_grab_focus(find_shown_item(menu, "Selection")));
    screen_key("Right");
    WAIT_UNTIL(find_shown_item(menu, "Select all") && !find_shown_item(menu, "Preferences"));
    screen_key("Escape");
    for (size_t i = 0; i < menus->len; i++)
        WAIT_UNTIL(!gtk_widget_get_visible(menus->pdata[i]));
    screen_key("e");
    WAIT_UNTIL(skrov_session_get_editor(f->session)->tool == &skrov_tool_eraser);
}

static void test_a_typed_rule_is_saved(Fixture *f, gconstpointer data)
{
    screen_focus_rule(f->window, "gravity");
    /* In pixels a second, each second. The first is out of range. */
    screen_key("ctrl+a 9 9 9 9 Return");
    WAIT_UNTIL(screen_find_label(f->window, "“9999” was not taken"));
    g_assert_cmpfloat(skrov_document_get_level(f->document)->settings->rules.gravity, ==, 0.01F);
    screen_focus_rule(f->window, "gravity");
    screen_key("ctrl+a 7 2 ctrl+s");
    WAIT_UNTIL(skrov_file_exists(scratch_path(f->scratch, "box.skrov.json")) &&
               !skrov_document_is_modified(f->document));
    g_autoptr(SkrovLevel) saved = load_level(f->path);
    g_assert_cmpfloat(saved->settings->rules.gravity, ==, 0.02F);
    screen_key("ctrl+z");
    WAIT_UNTIL(skrov_document_get_level(f->document)->settings->rules.gravity == 0.01F);
}

/* GTK may hold on to a menu for a while, and through it to the closed window's actions. */
static void test_a_closed_window_lets_go(Fixture *f, gconstpointer data)
{
    g_autoptr(GSettings) preferences =
        g_object_ref(skrov_actions_get_preferences(skrov_window_get_actions(f->window)));
    g_autoptr(GPtrArray) menus = screen_find_widgets(f->window, GTK_TYPE_POPOVER_MENU);
    g_autoptr(GPtrArray) held = g_ptr_array_new_with_free_func(g_object_unref);
    for (size_t i = 0; i < menus->len; i++)
        g_ptr_array_add(held, g_object_ref(menus->pdata[i]));
    g_object_add_weak_pointer(G_OBJECT(f->window), (gpointer *)&f->window);
    skrov_session_close(skrov_window_get_session(f->window));
    WAIT_UNTIL(!f->window);

    g_assert_true(g_settings_set_boolean(preferences, "minimap", FALSE));
    screen_breathe();
    g_settings_reset(preferences, "minimap");
}

static void test_keys_under_a_russian_layout(Fixture *f, gconstpointer data)
{
    /* The keys that bear E and W. */
    screen_run("xdotool key 50 && setxkbmap ru && xdotool key 26");
    WAIT_UNTIL(skrov_session_get_editor(f->session)->tool == &skrov_tool_eraser);
    screen_run("xdotool key F5 keydown 25");
    WAIT_UNTIL(present(f) && present(f)->flight.fuel < 100);
    screen_run("xdotool keyup 25 && setxkbmap us");
}

static void test_fits_a_small_screen(Fixture *f, gconstpointer data)
{
    screen_key("F5");
    WAIT_UNTIL(present(f));
    GtkRequisition least;
    gtk_widget_get_preferred_size(GTK_WIDGET(f->window), &least, NULL);
    g_assert_cmpint(least.width, <=, 1280);
    g_assert_cmpint(least.height, <=, 720);
}

static void test_buttons_work_and_explain_themselves(Fixture *f, gconstpointer data)
{
    GtkIconTheme *icons = gtk_icon_theme_get_for_display(gdk_display_get_default());
    g_autoptr(GPtrArray) buttons = screen_find_widgets(f->window, GTK_TYPE_BUTTON);
    g_assert_cmpuint(buttons->len, >, 50);
    for (size_t i = 0; i < buttons->len; i++) {
        const char *icon = gtk_button_get_icon_name(buttons->pdata[i]);
        const char *action = gtk_actionable_get_action_name(buttons->pdata[i]);
        if (icon && g_str_has_prefix(icon, "skrov-")) {
            g_assert_true(gtk_icon_theme_has_icon(icons, icon));
            g_assert_nonnull(gtk_widget_get_tooltip_text(buttons->pdata[i]));
        }
        if (action && g_str_has_prefix(action, "win."))
            g_assert_true(
                g_action_group_has_action(G_ACTION_GROUP(f->window), action + strlen("win.")));
    }
}

static GSubprocess *start_editor(const char *path)
{
    GSubprocess *editor =
        g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, g_getenv("SKROV"), path, NULL);
    g_assert_nonnull(editor);
    return editor;
}

static guint count_recovery_copies(void)
{
    g_autoptr(GPtrArray) copies = skrov_recovery_list();
    return copies->len;
}

/* A copy in use cannot be listed. Its note is the last of its files to be written. */
static bool has_recovery_note(void)
{
    g_autofree char *pattern = g_build_filename(g_get_user_state_dir(), "skrov/*/*/note.ini", NULL);
    glob_t notes = {0};
    bool found = glob(pattern, 0, NULL, &notes) == 0;
    globfree(&notes);
    return found;
}

/* The program itself, since it has to be killed. */
static void test_recover_after_a_kill(Fixture *f, gconstpointer data)
{
    g_autoptr(GSubprocess) first = start_editor(f->path);
    screen_wait_for_title("box.png");
    screen_key("ctrl+a ctrl+f");
    WAIT_UNTIL(has_recovery_note());
    g_subprocess_send_signal(first, SIGKILL);
    screen_wait_for_exit(first);
    g_assert_cmphex(saved_pixel_at(f, 100, 60), ==, SKROV_WHITE);
    g_assert_cmpuint(count_recovery_copies(), ==, 1);

    g_autoptr(GSubprocess) second = start_editor(NULL);
    screen_wait_for_title("Recover");
    screen_key("Return");
    screen_wait_for_title("• box.png");
    screen_key("ctrl+s");
    screen_wait_for_title("box.png");
    screen_key("ctrl+q");
    g_assert_true(screen_wait_for_exit(second));
    g_assert_cmphex(saved_pixel_at(f, 100, 60), ==, SKROV_BLACK);
    g_assert_cmpuint(count_recovery_copies(), ==, 0);
}

static void test_recover_after_being_told_to_end(Fixture *f, gconstpointer data)
{
    g_autoptr(GSubprocess) editor = start_editor(f->path);
    screen_wait_for_title("box.png");
    screen_key("ctrl+a ctrl+f");
    screen_wait_for_title("• box.png");
    g_subprocess_send_signal(editor, SIGTERM);
    screen_wait_for_exit(editor);
    g_autoptr(GPtrArray) copies = skrov_recovery_list();
    g_assert_cmpuint(copies->len, ==, 1);
    g_autoptr(SkrovDiskState) disk = NULL;
    g_autoptr(SkrovLevel) level = skrov_recovery_load(copies->pdata[0], &disk, NULL, NULL);
    g_assert_cmphex(skrov_level_get_texel(level, 100, 60).art, ==, SKROV_BLACK);
    skrov_recovery_discard(copies->pdata[0]);
}

static void test_paint_after_a_crash(Fixture *f, gconstpointer data)
{
    g_autoptr(SkrovSettings) deadly = skrov_settings_new();
    deadly->rules.damage = 1000;
    skrov_document_change_settings(f->document, "Rules", deadly);
    screen_run("xdotool key F5 keydown w");
    WAIT_UNTIL(present(f) && present(f)->flight.outcome == SKROV_OUTCOME_CRASHED);
    screen_run("xdotool keyup w");
    g_assert_nonnull(screen_find_label(f->window, "to rewind, paint the level"));
    screen_drag(f->window, (SkrovPoint){100, 60}, (SkrovPoint){140, 60});
    g_assert_cmphex(pixel_at(f, 120, 60), ==, SKROV_BLACK);
}

static void test_a_banner_bends_no_stroke(Fixture *f, gconstpointer data)
{
    const SkrovViewport *port = skrov_view_get_viewport(skrov_session_get_view(f->session));
    int32_t height = port->height;
    screen_point(f->window, (SkrovPoint){100, 60});
    const SkrovEditor *editor = skrov_session_get_editor(f->session);
    screen_run("xdotool mousedown 1");
    WAIT_UNTIL(editor->gesture.tool);
    paint_outside(f, (SkrovRect){50, 200, 10, 10});
    WAIT_UNTIL(has_conflict(f) && port->height < height);
    screen_run("xdotool mousemove_relative 150 0");
    WAIT_UNTIL(editor->pointer.x > 110);
    screen_run("xdotool mouseup 1");
    WAIT_UNTIL(!skrov_document_is_editing(f->document));
    int32_t end = 100 + (int32_t)(150 / port->zoom);
    g_assert_cmphex(pixel_at(f, end, 56), ==, SKROV_BLACK);
    g_assert_cmphex(pixel_at(f, end, 64), ==, SKROV_BLACK);
}

static void test_a_new_level_is_like_this_one(Fixture *f, gconstpointer data)
{
    SkrovLevel *masked =
        skrov_level_convert(skrov_document_get_level(f->document), SKROV_FORM_MASKED, NULL, NULL);
    g_autoptr(SkrovGame) game = skrov_game_load("spacerace", NULL);
    g_autoptr(SkrovSettings) settings = skrov_settings_new_for_game(game);
    skrov_settings_set_preset(settings, SKROV_PRESET_TUTORIAL);
    settings->rules.gravity = 0.02F;
    skrov_level_set_settings(masked, settings);
    skrov_document_replace(f->document, "Convert", masked);
    screen_key("ctrl+n");
    answer("Return");
    WAIT_UNTIL(g_list_length(gtk_application_get_windows(screen_get_application())) == 2);
    GList *windows = gtk_application_get_windows(screen_get_application());
    const SkrovLevel *level = skrov_session_get_level(
        skrov_window_get_session(windows->data == f->window ? windows->next->data : windows->data));
    g_assert_cmpint(level->form, ==, SKROV_FORM_MASKED);
    g_assert_true(skrov_point_equal(skrov_level_get_size(level), skrov_level_get_size(masked)));
    g_assert_true(skrov_settings_equal(level->settings, settings));
}

static bool has_chosen(GtkFileChooser *chooser, GFile *file)
{
    g_autoptr(GFile) chosen = gtk_file_chooser_get_file(chooser);
    return chosen && g_file_equal(chosen, file);
}

/* In the file chooser that is about to open. To save, it must start in the path's folder. */
static void choose_file(const char *path)
{
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(screen_wait_for_dialog(NULL));
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *name = g_path_get_basename(path);
    if (gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SAVE)
        gtk_file_chooser_set_current_name(chooser, name);
    else
        g_assert_true(gtk_file_chooser_set_file(chooser, file, NULL));
    WAIT_UNTIL(has_chosen(chooser, file));
    screen_click(gtk_dialog_get_widget_for_response(GTK_DIALOG(chooser), GTK_RESPONSE_ACCEPT));
    WAIT_UNTIL(screen_find_dialog() != (gpointer)chooser);
}

static void test_save_as_by_the_chooser(Fixture *f, gconstpointer data)
{
    screen_drag(f->window, (SkrovPoint){100, 60}, (SkrovPoint){120, 60});
    screen_key("ctrl+shift+s");
    choose_file(scratch_path(f->scratch, "copy"));
    WAIT_UNTIL(!skrov_document_is_modified(f->document));
    g_autoptr(SkrovLevel) copy = load_level(scratch_path(f->scratch, "copy.png"));
    g_assert_cmphex(skrov_level_get_texel(copy, 110, 60).art, ==, SKROV_BLACK);
    g_assert_cmphex(saved_pixel_at(f, 110, 60), ==, SKROV_WHITE);
}

static void test_import_by_the_chooser(Fixture *f, gconstpointer data)
{
    const char *path = scratch_copy_fixture(f->scratch, "slips", "scan.bmp");
    screen_key("ctrl+i");
    choose_file(path);
    /* The focus does not always follow from the chooser to this dialog. */
    WAIT_UNTIL(screen_find_dialog());
    screen_click(screen_get_widget(screen_find_dialog(), "accept"));

    /* The first window may have the focus for a moment before the new one gets it. */
    GtkWindow *newest;
    WAIT_UNTIL((newest = gtk_application_get_active_window(screen_get_application())) &&
               g_str_has_prefix(gtk_window_get_title(newest), "• scan as a level"));
    SkrovCellCounts counts = skrov_level_count_cells(
        skrov_session_get_level(skrov_window_get_session(SKROV_WINDOW(newest))));
    g_assert_cmpuint(counts.harmful, ==, 3936);
    g_assert_cmpuint(counts.goal, ==, 200);
    g_assert_cmpuint(counts.spawn, ==, 1);
}

static GObject *find_in_part(Fixture *f, GType part, const char *name)
{
    g_autoptr(GPtrArray) parts = screen_find_widgets(f->window, part);
    WAIT_UNTIL(gtk_widget_get_mapped(parts->pdata[0]));
    return gtk_widget_get_template_child(parts->pdata[0], part, name);
}

static void test_links_and_renames_on_the_objects_page(Fixture *f, gconstpointer data)
{
    SkrovEditor *editor = skrov_session_get_editor(f->session);
    GtkWidget *window = GTK_WIDGET(f->window);
    gtk_widget_activate_action(window, "win.role", "i", SKROV_ROLE_DOOR);
    gtk_widget_activate_action(window, "win.add-object", NULL);
    gtk_widget_activate_action(window, "win.role", "i", SKROV_ROLE_SWITCH);
    gtk_widget_activate_action(window, "win.add-object", NULL);
    GtkListBox *links = GTK_LIST_BOX(find_in_part(f, skrov_link_list_get_type(), "list"));
    skrov_switch_row_set(SKROV_SWITCH_ROW(gtk_list_box_get_row_at_index(links, 0)), TRUE);

    GtkListView *list = GTK_LIST_VIEW(find_in_part(f, skrov_object_list_get_type(), "view"));
    gtk_selection_model_select_item(gtk_list_view_get_model(list), 0, TRUE);
    g_assert_cmpuint(skrov_objects_get_current_index(editor), ==, 0);
    g_autoptr(GPtrArray) forms = screen_find_widgets(f->window, skrov_role_form_get_type());
    g_autoptr(GPtrArray) texts = screen_find_widgets(forms->pdata[0], SKROV_TYPE_TEXT_FIELD);
    GtkEditable *name = texts->pdata[0];
    g_assert_cmpstr(gtk_editable_get_text(name), ==, "door-1");
    gtk_editable_insert_text(name, "<b>", -1, &(int){0});
    gtk_editable_insert_text(name, "&", -1, &(int){0});
    g_assert_cmpstr(
        skrov_settings_get_object(skrov_editor_get_level(editor)->settings, 1)->opens->pdata[0], ==,
        "&<b>door-1");
    gtk_widget_activate_action(window, "win.undo", NULL);
    g_assert_cmpstr(gtk_editable_get_text(name), ==, "door-1");
}

static void test_escape_leaves_the_probe_in_place(Fixture *f, gconstpointer data)
{
    const SkrovEditor *editor = skrov_session_get_editor(f->session);
    screen_key("h");
    screen_drag(f->window, (SkrovPoint){300, 60}, (SkrovPoint){310, 70});
    SkrovPoint dragged = editor->probe.position;
    screen_key("Escape shift+h");
    WAIT_UNTIL(editor->pins->len == 1);
    g_assert_true(skrov_point_equal(editor->probe.position, dragged));
}

static void test_dress_paint_and_reroll(Fixture *f, gconstpointer data)
{
    gtk_widget_activate_action(GTK_WIDGET(f->window), "win.theme", "s", "ice");
    WAIT_UNTIL(skrov_level_is_dressed(skrov_session_get_level(f->session)));
    screen_key("shift+p");
    screen_drag(f->window, (SkrovPoint){200, 100}, (SkrovPoint){220, 100});
    SkrovPixel colour = skrov_session_get_editor(f->session)->art.colours[0];
    WAIT_UNTIL(pixel_at(f, 220, 100) == colour);
    gtk_widget_activate_action(GTK_WIDGET(f->window), "win.reroll", NULL);
    WAIT_UNTIL(skrov_session_get_level(f->session)->settings->look.seed == 2);
    g_assert_cmphex(pixel_at(f, 210, 100), ==, colour);
}

static void test_a_save_waits_for_a_paste(Fixture *f, gconstpointer data)
{
    static const char *const actions[] = {"select-all", "cut", "paste", "save"};
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        g_action_group_activate_action(G_ACTION_GROUP(f->window), actions[i], NULL);
    WAIT_UNTIL(!skrov_document_is_modified(f->document));
    g_assert_cmpstr(skrov_document_peek(f->document, SKROV_UNDO), ==, "Paste");
    g_assert_cmphex(saved_pixel_at(f, 0, 0), ==, SKROV_BLACK);
}

/* NULL until it has its picture. */
static GtkWidget *find_first_card(GtkWindow *dialog)
{
    g_autoptr(GPtrArray) pictures = screen_find_widgets(dialog, GTK_TYPE_PICTURE);
    return pictures->len > 0 && gtk_picture_get_paintable(pictures->pdata[0])
               ? gtk_widget_get_ancestor(pictures->pdata[0], GTK_TYPE_BUTTON)
               : NULL;
}

static void click_first_card(void)
{
    GtkWindow *dialog = screen_wait_for_dialog(NULL);
    WAIT_UNTIL(find_first_card(dialog));
    screen_click(find_first_card(dialog));
}

static void test_a_proposal_is_one_step(Fixture *f, gconstpointer data)
{
    g_autoptr(SkrovLevel) before = skrov_level_copy(skrov_document_get_level(f->document));
    screen_key("ctrl+Up");
    click_first_card();
    g_assert_false(skrov_level_equal(skrov_document_get_level(f->document), before));
    skrov_document_walk(f->document, SKROV_UNDO);
    g_assert_true(skrov_level_equal(skrov_document_get_level(f->document), before));
}

static void test_the_proposals_fill_their_dialog(Fixture *f, gconstpointer data)
{
    screen_key("ctrl+Up");
    GtkWindow *dialog = screen_wait_for_dialog("Make it harder");
    WAIT_UNTIL(screen_find_label(dialog, "Choose a change"));
    GtkWidget *card =
        gtk_widget_get_ancestor(screen_find_label(dialog, "Difficulty "), GTK_TYPE_BUTTON);
    WAIT_UNTIL(gtk_widget_get_height(card) > 0);
    int asked;
    gtk_widget_measure(card, GTK_ORIENTATION_VERTICAL, -1, NULL, &asked, NULL, NULL);
    g_assert_cmpint(asked, <=, gtk_widget_get_allocated_height(card));
}

static void test_ways_are_shown_and_medals_are_typed(Fixture *f, gconstpointer data)
{
    skrov_document_replace(f->document, "",
                           load_fixture_level("fairness", "block-cut-60.png", NULL, NULL));
    SkrovSession *session = skrov_window_get_session(f->window);
    SkrovPlaytestRunner *runner = skrov_session_get_playtest_runner(session);
    WAIT_UNTIL(!skrov_playtest_runner_get_status(runner).working);
    screen_act(f->window, "page::pilots");
    screen_press(f->window, "Way 2");
    WAIT_UNTIL(skrov_view_get_way(skrov_session_get_view(session)) == 1);

    screen_act(f->window, "page::medals");
    screen_act(f->window, "apply-medals");
    GtkSpinButton *gold = screen_get_widget(f->window, "gold");
    g_assert_cmpfloat_with_epsilon(gtk_spin_button_get_value(gold) * 60,
                                   skrov_playtest_runner_get_status(runner).playtest->medals.gold,
                                   0.5);
    gtk_editable_set_text(GTK_EDITABLE(gold), "2,5");
    gtk_spin_button_update(gold);
    g_assert_cmpint(skrov_document_get_level(f->document)->settings->medals.gold, ==, 150);
    screen_act(f->window, "page::concerns");
    WAIT_UNTIL(screen_find_label(f->window, "Gold needs a landing within 2.5 s"));
}

static void test_a_candidate_opens(Fixture *f, gconstpointer data)
{
    screen_key("ctrl+shift+n");
    click_first_card();
    WAIT_UNTIL(skrov_window_find_latest(screen_get_application()) != f->window);
    SkrovSession *session =
        skrov_window_get_session(skrov_window_find_latest(screen_get_application()));
    g_assert_cmpint(skrov_session_get_level(session)->width, ==, 1200);
    g_assert_true(skrov_document_is_modified(skrov_session_get_document(session)));
}

static SkrovPackWindow *wait_for_pack(void)
{
    GtkWindow *window;
    WAIT_UNTIL(
        SKROV_IS_PACK_WINDOW(window = gtk_application_get_active_window(screen_get_application())));
    return SKROV_PACK_WINDOW(window);
}

static void test_a_pack_is_reordered_and_flown(Fixture *f, gconstpointer data)
{
    scratch_copy_fixture(f->scratch, "faults", "clean.png");
    const char *path =
        scratch_write(f->scratch, "a.skrov-pack.json",
                      "{\"version\": 1, \"levels\": [\"box.png\", \"clean.png\"]}", -1);
    skrov_open_level(f->window, path, NULL, NULL);
    GtkWindow *window = GTK_WINDOW(wait_for_pack());
    WAIT_UNTIL(gtk_window_is_active(window));
    SkrovPackDocument *pack = skrov_pack_window_get_actions(SKROV_PACK_WINDOW(window))->document;
    screen_key("alt+Down");
    WAIT_UNTIL(g_str_equal(skrov_pack_document_get_pack(pack)->names->pdata[0], "clean.png"));
    screen_key("alt+Up F5");
    WAIT_UNTIL(present(f) && gtk_window_is_active(GTK_WINDOW(f->window)));
    screen_key("shift+n");
    WAIT_UNTIL(g_str_has_prefix(gtk_window_get_title(GTK_WINDOW(f->window)), "clean.png"));
    g_assert_nonnull(
        skrov_flight_controller_get_present(skrov_session_get_flight_controller(f->session)));
    g_assert_null(skrov_session_get_next_levels(f->session));
}

static void test_a_pack_is_ordered_before_it_is_named(Fixture *f, gconstpointer data)
{
    const char *path = scratch_path(f->scratch, "mine.skrov-pack.json");
    screen_act(f->window, "new-pack(true)");
    GtkWindow *options = screen_wait_for_dialog("Generate a pack");
    skrov_number_row_set(screen_get_widget(options, "count"), 1);
    screen_click(screen_get_widget(options, "accept"));
    /* The options outlive a chooser that is cancelled. */
    gtk_window_close(screen_wait_for_dialog("Name the new pack"));
    WAIT_UNTIL(gtk_widget_get_can_target(GTK_WIDGET(options)));
    screen_click(screen_get_widget(options, "accept"));
    screen_wait_for_dialog("Name the new pack");
    choose_file(path);
    SkrovPackDocument *pack = skrov_pack_window_get_actions(wait_for_pack())->document;
    WAIT_UNTIL(skrov_pack_document_get_pack(pack)->paths->len == 1);
    g_assert_cmpstr(skrov_pack_document_get_pack(pack)->path, ==, path);
}

static void test_flights_go_from_a_pack_to_its_levels(Fixture *f, gconstpointer data)
{
    SkrovPlaytestRunner *runner = skrov_session_get_playtest_runner(f->session);
    SkrovAnalysisRunner *analysis = skrov_session_get_analysis_runner(f->session);
    WAIT_UNTIL(!skrov_analysis_runner_get_status(analysis).solution_stale);
    g_autoptr(SkrovTimeline) flight = skrov_timeline_new(skrov_session_get_scene(f->session), NULL);
    skrov_timeline_queue(flight, skrov_analysis_runner_get_status(analysis).solution->keys);
    g_assert_true(skrov_timeline_fill(flight, NULL, NULL));
    skrov_timeline_seek(flight, UINT32_MAX);
    skrov_playtest_runner_add_attempt(runner, flight);
    const GPtrArray *attempts = skrov_playtest_runner_get_recordings(runner, SKROV_FLIER_DESIGNER);
    g_autofree char *text =
        skrov_recordings_format((const SkrovRecording *const *)attempts->pdata, attempts->len);
    const char *files[] = {scratch_write(f->scratch, "a.flights", text, -1), NULL};

    skrov_open_level(f->window,
                     scratch_write(f->scratch, "a.skrov-pack.json",
                                   "{\"version\": 1, \"levels\": [\"box.png\"]}", -1),
                     NULL, NULL);
    SkrovPackWindow *window = wait_for_pack();
    skrov_pack_actions_load_flights(skrov_pack_window_get_actions(window), files);
    WAIT_UNTIL(screen_find_label(window, "Testers’ flights: 1"));
    const SkrovPeople *testers;
    WAIT_UNTIL((testers = skrov_playtest_runner_get_status(runner).people[SKROV_FLIER_TESTERS]));
    g_assert_cmpuint(testers->results.landed, ==, 1);
    WAIT_UNTIL(screen_find_label(window, "Testers’ flights: 1. Perhaps"));
    screen_act(window, "forget-flights");
    g_assert_null(screen_find_label(window, "Testers’ flights: 1"));

    /* And pasted, into either window. */
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), text);
    screen_act(window, "paste-flights");
    WAIT_UNTIL(screen_find_label(window, "Testers’ flights: 1. Perhaps"));
    g_autofree char *kept = read_text(scratch_path(f->scratch, "a-testers-1.flights"));
    g_assert_cmpstr(kept, ==, text);
    skrov_playtest_runner_forget_testers(runner);
    screen_act(window, "open-level(false)");
    WAIT_UNTIL(skrov_playtest_runner_get_recordings(runner, SKROV_FLIER_TESTERS)->len == 1);
    skrov_playtest_runner_forget_testers(runner);
    screen_act(f->window, "paste");
    WAIT_UNTIL(skrov_playtest_runner_get_recordings(runner, SKROV_FLIER_TESTERS)->len == 1);
    g_assert_true(skrov_file_exists(scratch_path(f->scratch, "box-testers-1.flights")));
}

static void test_a_pack_is_exported_with_unsaved_edits(Fixture *f, gconstpointer data)
{
    screen_drag(f->window, (SkrovPoint){150, 60}, (SkrovPoint){250, 60});
    const char *path = scratch_write(f->scratch, "a.skrov-pack.json",
                                     "{\"version\": 1, \"levels\": [\"box.png\"]}", -1);
    g_autoptr(SkrovExportRequest) last = skrov_export_request_new();
    last->pack = skrov_pack_load(path, NULL);
    last->exporter = skrov_exporter_find("folder");
    last->output = g_strdup(scratch_path(f->scratch, "out"));
    skrov_preferences_remember_export(
        skrov_actions_get_preferences(skrov_window_get_actions(f->window)), last);
    skrov_open_level(f->window, path, NULL, NULL);
    screen_act(wait_for_pack(), "export-again");
    WAIT_UNTIL(skrov_file_exists(scratch_path(f->scratch, "out/box.png")));
    g_autoptr(SkrovLevel) exported = load_level(scratch_path(f->scratch, "out/box.png"));
    g_assert_true(skrov_document_is_modified(skrov_session_get_document(f->session)));
    assert_same_pixels(exported, skrov_session_get_level(f->session));
}

/* Where each button under `root` that has its room lies in the window, as text to compare. */
static char *locate_buttons(gpointer window, gpointer root)
{
    screen_wait_for_frame(window);
    GString *text = g_string_new(NULL);
    g_autoptr(GPtrArray) widgets = screen_find_widgets(root, GTK_TYPE_WIDGET);
    GtkWidget *worst = screen_get_widget(window, "worst");
    for (guint i = 0; i < widgets->len; i++) {
        GtkWidget *widget = widgets->pdata[i];
        graphene_rect_t place;
        /* The concern's own buttons come and go, in a part whose size is compared. */
        if ((GTK_IS_ACTIONABLE(widget) || widget == worst) && gtk_widget_get_mapped(widget) &&
            !gtk_widget_is_ancestor(widget, worst) &&
            gtk_widget_compute_bounds(widget, window, &place))
            g_string_append_printf(text, "%g,%g %g×%g\n", place.origin.x, place.origin.y,
                                   place.size.width, place.size.height);
    }
    g_assert_cmpuint(text->len, >, 0);
    return g_string_free(text, FALSE);
}

static void test_results_move_nothing(Fixture *f, gconstpointer data)
{
    g_autofree char *at_first = locate_buttons(f->window, f->window);
    WAIT_UNTIL(screen_find_label(f->window, "Beatable") &&
               screen_find_label(f->window, "Difficulty "));
    g_autofree char *rated = locate_buttons(f->window, f->window);
    g_assert_cmpstr(rated, ==, at_first);
    screen_drag(f->window, (SkrovPoint){210, 5}, (SkrovPoint){210, 290});
    WAIT_UNTIL(screen_find_label(f->window, "Not beatable") &&
               screen_find_label(f->window, "Open a way with the tunnel"));
    g_autofree char *closed = locate_buttons(f->window, f->window);
    g_assert_cmpstr(closed, ==, at_first);
}

static void test_tools_move_no_swatch(Fixture *f, gconstpointer data)
{
    g_autoptr(GPtrArray) palettes = screen_find_widgets(f->window, skrov_palette_panel_get_type());
    g_autofree char *swatches = locate_buttons(f->window, palettes->pdata[0]);
    const SkrovViewport *port = skrov_view_get_viewport(skrov_session_get_view(f->session));
    int32_t width = port->width;
    screen_act(f->window, "target::both");
    for (const SkrovTool *const *tool = skrov_tools; *tool; tool++) {
        gtk_widget_activate_action(GTK_WIDGET(f->window), "win.tool", "s", (*tool)->id);
        g_autofree char *now = locate_buttons(f->window, palettes->pdata[0]);
        g_assert_cmpstr(now, ==, swatches);
        g_assert_cmpint(port->width, ==, width);
    }
}

static void test_the_card_fixes_a_finding(Fixture *f, gconstpointer data)
{
    skrov_document_replace(f->document, "", load_fixture_level("faults", "speck.png", NULL, NULL));
    SkrovAnalysisRunner *runner = skrov_session_get_analysis_runner(f->session);
    WAIT_UNTIL(!skrov_analysis_runner_get_status(runner).analysis_stale);
    g_assert_nonnull(
        skrov_analysis_find(skrov_analysis_runner_get_status(runner).analysis, "speck"));
    screen_click(screen_get_widget(f->window, "treat"));
    WAIT_UNTIL(!skrov_analysis_find(skrov_analysis_runner_get_status(runner).analysis, "speck"));
}

static void test_scrollbars_and_the_hull(Fixture *f, gconstpointer data)
{
    GtkWidget *across = screen_get_widget(f->window, "across");
    GtkWidget *down = screen_get_widget(f->window, "down");
    WAIT_UNTIL(!gtk_widget_get_visible(across) && !gtk_widget_get_visible(down));
    skrov_view_zoom(skrov_session_get_view(f->session), 8, NULL);
    WAIT_UNTIL(gtk_widget_get_visible(across) && gtk_widget_get_visible(down));

    const SkrovEditor *editor = skrov_session_get_editor(f->session);
    screen_act(f->window, "hull");
    g_assert_true(editor->has_probe);
    screen_act(f->window, "hull");
    g_assert_true(!editor->has_probe && editor->tool == &skrov_tool_brush);
    screen_act(f->window, "fly");
    screen_act(f->window, "hull");
    g_assert_true(skrov_view_shows(skrov_session_get_view(f->session), &skrov_overlay_hull));
}

static void test_page_keys_follow_the_tabs(Fixture *f, gconstpointer data)
{
    int32_t number = 0;
    for (GtkWidget *tab = gtk_widget_get_first_child(screen_get_widget(f->window, "tabs")); tab;
         tab = gtk_widget_get_next_sibling(tab)) {
        screen_run("xdotool key alt+%d", ++number);
        WAIT_UNTIL(gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(tab)));
    }
    g_assert_cmpint(number, ==, 5);
}

static void test_an_export_is_repeated(Fixture *f, gconstpointer data)
{
    const char *svg = scratch_path(f->scratch, "box.svg");
    SkrovView *view = skrov_session_get_view(f->session);
    screen_key("ctrl+e");
    GtkWindow *dialog = screen_wait_for_dialog("Export");
    guint format = 0;
    while (skrov_exporters[format] != skrov_exporter_find("svg"))
        format++;
    adw_combo_row_set_selected(screen_get_widget(dialog, "format"), format);
    GtkWidget *accept = screen_get_widget(dialog, "accept");
    WAIT_UNTIL(skrov_view_get_outline(view) && gtk_widget_is_sensitive(accept));
    g_assert_false(skrov_file_exists(svg));
    screen_click(accept);
    WAIT_UNTIL(!screen_find_dialog() && gtk_window_is_active(GTK_WINDOW(f->window)));
    g_assert_null(skrov_view_get_outline(view));
    g_assert_cmpint(remove(svg), ==, 0);
    screen_key("ctrl+shift+e");
    WAIT_UNTIL(skrov_file_exists(svg) && !skrov_session_has_pending_edit(f->session));

    scratch_write(f->scratch, "box.svg", "mine", -1);
    screen_key("ctrl+shift+e");
    GtkWindow *question = screen_wait_for_dialog("Replace this file?");
    g_assert_nonnull(screen_find_label(question, "box.svg"));
    g_assert_cmpuint(skrov_file_version_get(svg).size, ==, strlen("mine"));
    screen_key("alt+r");
    WAIT_UNTIL(skrov_file_version_get(svg).size > strlen("mine"));
}

static void add(const char *name, void (*test)(Fixture *, gconstpointer))
{
    g_test_add(name, Fixture, NULL, open_level, test, tear_down);
}

int main(int argc, char **argv)
{
    screen_init(&argc, &argv);
    add("/window/paints-undoes-redoes-and-saves", test_paint_undo_redo_save);
    add("/window/flies-into-an-unsaved-wall", test_fly_into_an_unsaved_wall);
    add("/window/pauses-rewinds-edits-and-resumes", test_pause_rewind_edit_resume);
    add("/window/selects-moves-copies-and-pastes", test_select_move_copy_paste);
    add("/window/pastes-exact-pixels-from-another-program", test_paste_from_another_program);
    add("/window/reloads-or-asks", test_reload);
    add("/window/asks-before-closing", test_closing_asks);
    add("/window/shows-the-autopilot-and-follows-edits", test_watch_the_autopilot);
    add("/window/paints-by-keyboard", test_paint_by_keyboard);
    add("/window/takes-keys-after-a-submenu", test_keys_outlive_a_submenu);
    add("/window/saves-a-rule-that-is-still-being-typed", test_a_typed_rule_is_saved);
    add("/window/lets-go-of-the-preferences-when-closed", test_a_closed_window_lets_go);
    add("/window/fits-a-small-screen", test_fits_a_small_screen);
    add("/window/buttons-work-and-explain-themselves", test_buttons_work_and_explain_themselves);
    g_test_add("/window/recovers-after-a-kill", Fixture, NULL, copy_level,
               test_recover_after_a_kill, tear_down);
    g_test_add("/window/recovers-after-being-told-to-end", Fixture, NULL, copy_level,
               test_recover_after_being_told_to_end, tear_down);
    add("/chooser/saves-as", test_save_as_by_the_chooser);
    add("/chooser/imports-a-bitmap", test_import_by_the_chooser);
    add("/window/links-and-renames-on-the-objects-page",
        test_links_and_renames_on_the_objects_page);
    add("/window/escape-leaves-the-probe-in-place", test_escape_leaves_the_probe_in_place);
    add("/window/a-save-waits-for-a-paste", test_a_save_waits_for_a_paste);
    add("/window/a-reroll-keeps-art-by-hand", test_dress_paint_and_reroll);
    add("/window/paints-after-a-crash", test_paint_after_a_crash);
    add("/window/a-banner-bends-no-stroke", test_a_banner_bends_no_stroke);
    add("/window/a-new-level-is-like-this-one", test_a_new_level_is_like_this_one);
    add("/window/takes-keys-under-a-russian-layout", test_keys_under_a_russian_layout);
    add("/window/ways-are-shown-and-medals-are-typed", test_ways_are_shown_and_medals_are_typed);
    add("/window/a-proposal-is-one-undo-step", test_a_proposal_is_one_step);
    add("/window/the-proposals-fill-their-dialog", test_the_proposals_fill_their_dialog);
    add("/window/opens-a-generated-candidate", test_a_candidate_opens);
    add("/window/reorders-and-flies-a-pack", test_a_pack_is_reordered_and_flown);
    add("/chooser/a-pack-is-ordered-before-it-is-named", test_a_pack_is_ordered_before_it_is_named);
    add("/window/flights-go-from-a-pack-to-its-levels", test_flights_go_from_a_pack_to_its_levels);
    add("/window/a-pack-is-exported-with-unsaved-edits",
        test_a_pack_is_exported_with_unsaved_edits);
    add("/window/results-move-nothing", test_results_move_nothing);
    add("/window/tools-move-no-swatch", test_tools_move_no_swatch);
    add("/window/the-card-fixes-a-finding", test_the_card_fixes_a_finding);
    add("/window/scrollbars-and-the-hull-show-when-wanted", test_scrollbars_and_the_hull);
    add("/window/page-keys-follow-the-tabs", test_page_keys_follow_the_tabs);
    add("/window/exports-and-does-it-again", test_an_export_is_repeated);
    return g_test_run();
}
