#include "edit/tool.h"
#include "session/preferences.h"
#include "support/levels.h"
#include "support/scratch.h"

static int32_t get_option(SkrovSession *session, const SkrovTool *tool, const char *id)
{
    int value;
    skrov_editor_set_tool(skrov_session_get_editor(session), tool);
    g_object_get(skrov_session_get_editor(session), id, &value, NULL);
    return value;
}

static void test_each_tool_keeps_its_options(void)
{
    g_autoptr(GSettings) preferences = skrov_preferences_new(false);
    g_settings_set_value(preferences, "tool-options", g_variant_new_parsed("{'size': 20}"));
    g_autoptr(SkrovSession) first = g_object_new(SKROV_TYPE_SESSION, NULL);
    skrov_preferences_restore(preferences, first);
    SkrovEditor *editor = skrov_session_get_editor(first);
    skrov_editor_set_option(editor, SKROV_OPTION_SIZE, 3);
    skrov_editor_set_tool(editor, &skrov_tool_tunnel);
    skrov_editor_set_option(editor, SKROV_OPTION_MARGIN, 60);
    skrov_preferences_store(preferences, first);
    g_autoptr(SkrovSession) second = g_object_new(SKROV_TYPE_SESSION, NULL);
    skrov_preferences_restore(preferences, second);

    SkrovSession *const both[] = {first, second};
    for (size_t i = 0; i < G_N_ELEMENTS(both); i++) {
        g_assert_cmpint(get_option(both[i], &skrov_tool_pad, "margin"), ==, 16);
        g_assert_cmpint(get_option(both[i], &skrov_tool_tunnel, "margin"), ==, 60);
        g_assert_cmpint(get_option(both[i], &skrov_tool_brush, "size"), ==, 3);
        g_assert_cmpint(get_option(both[i], &skrov_tool_eraser, "size"), ==, 20);
    }
}

static void test_a_games_folder_is_asked_for_once(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(GSettings) preferences = skrov_preferences_new(false);
    g_autofree char *content =
        g_path_get_dirname(scratch_write(scratch, "game/Content/Content.mgcb", "", -1));
    g_autoptr(SkrovExportRequest) request = skrov_export_request_new();
    request->exporter = skrov_exporter_find("spacerace");
    request->path = g_strdup(scratch_write(scratch, "mine/one.png", "", -1));
    g_assert_null(skrov_preferences_find_game_folder(preferences, request));

    request->output = g_path_get_dirname(content);
    skrov_preferences_remember_export(preferences, request);
    g_free(request->path);
    request->path = g_strdup(scratch_path(scratch, "mine/two.png"));
    g_autofree char *found = skrov_preferences_find_game_folder(preferences, request);
    g_assert_cmpstr(found, ==, content);

    request->exporter = skrov_exporter_find("folder");
    g_assert_null(skrov_preferences_find_game_folder(preferences, request));
}

static void test_a_games_folder_is_found_by_its_ship(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(GSettings) preferences = skrov_preferences_new(false);
    g_settings_reset(preferences, "exports");
    g_autofree char *content =
        g_path_get_dirname(scratch_write(scratch, "game/Content/Content.mgcb", "", -1));
    const char *ship = scratch_copy(
        scratch, scratch_copy_fixture(scratch, "conformance", "dart.png"), "game/Content/ship.png");
    g_autoptr(SkrovLevel) level =
        load_level_with(scratch_copy_fixture(scratch, "conformance", "box.png"), ship, NULL);
    save_level(level, scratch_path(scratch, "one.png"));

    g_autoptr(SkrovExportRequest) request = skrov_export_request_new();
    request->exporter = skrov_exporter_find("spacerace");
    request->pack = skrov_pack_new(scratch_path(scratch, "a.skrov-pack.json"));
    g_assert_true(skrov_pack_append(request->pack, scratch_path(scratch, "one.png"), NULL));
    g_autofree char *found = skrov_preferences_find_game_folder(preferences, request);
    g_assert_cmpstr(found, ==, content);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/preferences/each-tool-keeps-its-options", test_each_tool_keeps_its_options);
    g_test_add_func("/preferences/a-games-folder-is-asked-for-once",
                    test_a_games_folder_is_asked_for_once);
    g_test_add_func("/preferences/a-games-folder-is-found-by-its-ship",
                    test_a_games_folder_is_found_by_its_ship);
    return g_test_run();
}
