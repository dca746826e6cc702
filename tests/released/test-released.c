/* What a release promised: programs written against it keep working, and its files open whole. */
#include "cli/run.h"
#include "io/pack-file.h"
#include "io/settings-file.h"
#include "io/storage/recovery.h"
#include "layout.h"
#include "level/settings/table.h"
#include "session/preferences.h"
#include "support/csv.h"
#include "support/fixtures.h"
#include "support/levels.h"

static void test_layout(gconstpointer data)
{
    const LayoutFact *released_layout = data;
    size_t i = 0;
    for (; released_layout[i].name; i++) {
        const LayoutFact *then = &released_layout[i];
        const LayoutFact *now = &current_layout[i];
        if (now->value != then->value || now->size != then->size)
            g_test_fail_printf("%s was %zu, of size %zu, and is %zu, of size %zu", then->name,
                               then->value, then->size, now->value, now->size);
    }
    g_assert_cmpuint(i, >, 100);
}

static void test_example(void)
{
    g_autofree char *level = fixture_path("conformance", "box.png");
    g_autofree char *ship = fixture_path("conformance", "dart.png");
    g_autofree char *out = NULL;
    g_assert_true(g_spawn_sync(NULL,
                               (char *[]){(char *)g_getenv("RELEASED_LAND"), level, ship, NULL},
                               NULL, 0, NULL, NULL, &out, NULL, NULL, NULL));
    g_assert_cmpstr(out, ==, "landed after 1566 ticks, with a shield of 100\n");
}

/* `names` are parted by spaces. They are copied in that order, into `to`. */
static void copy_released(Scratch *scratch, const char *from, const char *names, const char *to)
{
    g_auto(GStrv) list = g_strsplit(names, " ", -1);
    for (char **name = list; *name; name++) {
        g_autofree char *relative = g_build_filename(from, *name, NULL);
        g_autofree char *source = fixture_path("released", relative);
        g_autofree char *target = g_build_filename(to, *name, NULL);
        scratch_copy(scratch, source, target);
    }
}

#define LEVEL_FILES "hop.png hop_masked.png hop.skrov.json ship.png hop.keys"

/* Follows a path like "findings[].id", through the first element of each list. */
static const char *find_type(JsonNode *node, const char *path)
{
    g_auto(GStrv) steps = g_strsplit_set(path, ".[", -1);
    for (char **step = steps; node && *step; step++) {
        if (g_str_equal(*step, "]"))
            node = json_array_get_element(json_node_get_array(node), 0);
        else
            node = json_object_get_member(json_node_get_object(node), *step);
    }
    if (!node || !JSON_NODE_HOLDS_VALUE(node))
        return !node                         ? "missing"
               : JSON_NODE_HOLDS_ARRAY(node) ? "array"
               : JSON_NODE_HOLDS_NULL(node)  ? "null"
                                             : "object";
    GType type = json_node_get_value_type(node);
    return type == G_TYPE_STRING ? "string" : type == G_TYPE_BOOLEAN ? "boolean" : "number";
}

static void assert_commands(Scratch *scratch, const char *table)
{
    g_autofree char *path = fixture_path("released", table);
    g_autoptr(Csv) csv = csv_load(path);
    for (size_t row = 0; row < csv_get_row_count(csv); row++) {
        g_autofree char *line = g_strconcat(csv_get(csv, row, "command"), " --json", NULL);
        g_auto(GStrv) arguments = g_strsplit(line, " ", -1);
        g_test_message("%s", line);
        /* The lines are not one script, and one kind of output no longer replaces another. */
        (void)remove(scratch_path(scratch, "out.png"));
        g_autoptr(Run) run = run_cli_with(scratch, NULL, (const char *const *)arguments);
        g_assert_cmpint(run->status, ==, csv_get_int(csv, row, "status"));
        g_autoptr(JsonNode) json = json_from_string(run->out, NULL);
        g_assert_true(JSON_NODE_HOLDS_OBJECT(json));
        g_auto(GStrv) fields = g_strsplit_set(csv_get(csv, row, "fields"), ": ", -1);
        for (char **field = fields; *field; field += 2)
            g_assert_cmpstr(find_type(json, field[0]), ==, field[1]);
    }
}

static void test_commands(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    copy_released(scratch, "level", LEVEL_FILES, ".");
    copy_released(scratch, "../faults", "two-spawns.png no-spawn.png", ".");
    copy_released(scratch, "../courses", "sealed.png maze.png", ".");
    copy_released(scratch, "../conformance", "dart.png", ".");
    assert_commands(scratch, "commands.csv");
}

static Scratch *new_released_pack(void)
{
    Scratch *scratch = scratch_new();
    scratch_copy_fixtures(scratch, "released/b20d955/pack");
    return scratch;
}

static void test_later_commands(void)
{
    g_autoptr(Scratch) scratch = new_released_pack();
    assert_commands(scratch, "b20d955/commands.csv");
}

static void test_pack(void)
{
    static const struct {
        uint64_t solid, harmful;
    } counts[] = {{72020, 14464}, {11589, 2855}, {11589, 11101}, {11101, 11101}};
    g_autoptr(Scratch) scratch = new_released_pack();
    g_autoptr(SkrovPack) pack = skrov_pack_load(scratch_path(scratch, "all.skrov-pack.json"), NULL);
    g_assert_cmpstr(pack->title, ==, "All kinds");
    g_assert_cmpuint(pack->paths->len, ==, G_N_ELEMENTS(counts));
    for (guint i = 0; i < pack->paths->len; i++) {
        g_autoptr(SkrovLevel) level = load_level(pack->paths->pdata[i]);
        g_assert_cmpuint(skrov_level_count_cells(level).solid, ==, counts[i].solid);
        g_assert_cmpuint(skrov_level_count_cells(level).harmful, ==, counts[i].harmful);
    }
}

/* Dressing it again with its own theme must find nothing to change, not even the art by hand. */
static void test_dressed_level(void)
{
    g_autoptr(Scratch) scratch = new_released_pack();
    g_autoptr(SkrovLevel) saved = load_level(scratch_path(scratch, "own.png"));
    g_assert_null(saved->settings->look.theme->problem);
    g_assert_cmpint(saved->settings->look.seed, ==, 3);
    g_assert_cmpint(saved->settings->look.rim, ==, 4);
    run_well(scratch, "dress own.png --theme sandstone -o own.png");
    g_autoptr(SkrovLevel) again = load_level(scratch_path(scratch, "own.png"));
    assert_same_pixels(again, saved);
}

static void test_flights(void)
{
    g_autoptr(Scratch) scratch = new_released_pack();
    g_autoptr(SkrovLevel) level = load_level(scratch_path(scratch, "made.png"));
    g_autofree char *hash = skrov_level_dup_flight_hash(level);
    g_assert_cmpstr(hash, ==, "e450d8fee2765f58");
    g_autoptr(Run) run =
        run_line(scratch, "playtest made.png --runs 1 --replays tester.flights --json");
    JsonObject *people = json_object_get_object_member(run_get_json(run), "people");
    g_assert_cmpint(json_object_get_int_member(people, "landed"), ==, 1);
    g_assert_cmpint(json_object_get_int_member(people, "median_ticks"), ==, 683);
}

static void test_later_journals(void)
{
    g_autoptr(Scratch) second = scratch_new();
    scratch_copy_fixtures(second, "released/b20d955/journal-2");
    g_autoptr(SkrovLevel) dressed = load_level(scratch_path(second, "hop.png"));
    g_assert_nonnull(dressed->settings->look.theme);
    g_assert_cmpstr(scratch_list(second), ==, "hop.png hop.skrov.json hop_masked.png");

    g_autoptr(Scratch) third = scratch_new();
    scratch_copy_fixtures(third, "released/b20d955/journal-3");
    g_autoptr(SkrovLevel) luola = load_level(scratch_path(third, "hop.lev"));
    g_assert_cmpuint(skrov_level_count_cells(luola).solid, ==, 11589);
    g_assert_cmpstr(scratch_list(third), ==,
                    "hop-art.png hop-collision.png hop-thumbnail.png hop.lev");
}

static void test_recovery_copy_of_lev(gconstpointer home)
{
    copy_released((Scratch *)home, "b20d955/recovery", "level-1.png level-1.lev note.ini",
                  "skrov/recovery/BBBBBB");
    g_autoptr(GPtrArray) copies = skrov_recovery_list();
    uint64_t solid = 0;
    for (guint i = 0; i < copies->len; i++) {
        g_autoptr(SkrovDiskState) disk = NULL;
        g_autoptr(SkrovLevel) level = skrov_recovery_load(copies->pdata[i], &disk, NULL, NULL);
        if (g_str_equal(skrov_recovery_get_title(copies->pdata[i]), "cave.lev"))
            solid = skrov_level_count_cells(level).solid;
    }
    g_assert_cmpuint(solid, ==, 11589);
}

static void test_keymap(gconstpointer home)
{
    g_autofree char *path = fixture_path("released", "b20d955/keymap.ini");
    scratch_copy((Scratch *)home, path, "skrov/settings.ini");
    g_autoptr(GSettings) preferences = skrov_preferences_new(false);
    g_autoptr(SkrovKeymap) keymap = skrov_keymap_new();
    skrov_keymap_follow(keymap, preferences);
    g_autofree char *label = skrov_keymap_expand(keymap, "{win.fly}");
    g_assert_cmpstr(label, ==, "Ctrl+Alt+J");
}

static void assert_released_settings(const SkrovLevel *level, const char *settings_path)
{
    g_autofree char *path = fixture_path("released", "level/hop.skrov.json");
    g_autofree char *expected = read_text(path);
    g_autofree char *actual = skrov_settings_format(level->settings, settings_path);
    g_assert_cmpstr(actual, ==, expected);
    g_assert_cmpfloat(level->settings->rules.gravity, ==, 0.012F);
    g_assert_cmpfloat(skrov_settings_get_object(level->settings, 0)->physics.velocity.x, ==, -0.25);
}

static void assert_released_level(Scratch *scratch)
{
    g_autoptr(SkrovLevel) level = load_level(scratch_path(scratch, "hop.png"));
    g_assert_cmpint(level->form, ==, SKROV_FORM_MASKED);
    g_assert_cmpuint(skrov_level_count_cells(level).harmful, ==, 3936);
    assert_released_settings(level, scratch_path(scratch, "hop.skrov.json"));
    g_autoptr(Run) run = run_cli(scratch, "fly", "hop.png", "--keys", "hop.keys", "--json");
    g_assert_cmpstr(json_object_get_string_member(run_get_json(run), "outcome"), ==, "landed");
    g_assert_cmpint(json_object_get_int_member(run_get_json(run), "ticks"), ==, 145);
}

static void test_level_and_replay(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    copy_released(scratch, "level", LEVEL_FILES, ".");
    assert_released_level(scratch);
}

static void test_journal(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    copy_released(scratch, "level", "hop.keys", ".");
    copy_released(scratch, "interrupted",
                  "hop.png ship.png .hop_masked.png.skrov-new .hop.skrov.json.skrov-new "
                  ".hop.png.skrov-journal",
                  ".");
    assert_released_level(scratch);
    g_assert_cmpstr(scratch_list(scratch), ==,
                    "hop.keys hop.png hop.skrov.json hop_masked.png ship.png");
}

static void test_recovery_copy(gconstpointer home)
{
    copy_released((Scratch *)home, "recovery", "level-1.png level-1_masked.png note.ini",
                  "skrov/recovery/AAAAAA");
    g_autoptr(GPtrArray) copies = skrov_recovery_list();
    g_assert_cmpuint(copies->len, ==, 1);
    g_assert_cmpstr(skrov_recovery_get_title(copies->pdata[0]), ==, "hop.png");
    g_autoptr(SkrovDiskState) disk = NULL;
    g_autoptr(SkrovLevel) level = skrov_recovery_load(copies->pdata[0], &disk, NULL, NULL);
    g_assert_cmpuint(skrov_level_count_cells(level).harmful, ==, 200 * 140);
    g_assert_cmpuint(disk->versions[SKROV_PART_MASK].size, ==, 404);
    assert_released_settings(level, disk->path);
}

static void test_preferences(gconstpointer home)
{
    g_autofree char *path = fixture_path("released", "preferences.ini");
    scratch_copy((Scratch *)home, path, "skrov/settings.ini");
    g_autoptr(GSettings) preferences = skrov_preferences_new(false);
    g_autoptr(SkrovSession) session = g_object_new(SKROV_TYPE_SESSION, NULL);
    skrov_preferences_restore(preferences, session);
    g_assert_cmpint(skrov_session_get_editor(session)->options.size, ==, 14);
    g_autofree char *page = g_settings_get_string(preferences, "page");
    g_assert_cmpstr(page, ==, "rules");
    g_auto(GStrv) recent = g_settings_get_strv(preferences, "recent-files");
    g_assert_cmpstr(recent[0], ==, "file:///tmp/levels/hop.png");

    /* Each option and overlay is still known by its name, and comes back as it was. */
    const char *const keys[] = {"tool-options", "overlays"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autoptr(GVariant) before = g_settings_get_value(preferences, keys[i]);
        g_settings_reset(preferences, keys[i]);
        skrov_preferences_store(preferences, session);
        g_autoptr(GVariant) after = g_settings_get_value(preferences, keys[i]);
        g_assert_cmpuint(g_variant_n_children(before), >, 10);
        for (size_t j = 0; j < g_variant_n_children(before); j++) {
            const char *name;
            g_autoptr(GVariant) value = NULL;
            g_variant_get_child(before, j, "{&s@*}", &name, &value);
            g_autoptr(GVariant) kept = g_variant_lookup_value(after, name, NULL);
            g_assert_cmpvariant(kept, value);
        }
    }
}

static bool has_key(const char *action, const char *key)
{
    g_autoptr(SkrovKeymap) keymap = skrov_keymap_new();
    SkrovShortcut shortcut;
    g_assert_true(skrov_shortcut_parse(key, &shortcut));
    const SkrovCommand *command = skrov_keymap_find(
        keymap, SKROV_SCOPE_EDITOR, (SkrovKeyPress){shortcut.symbol, shortcut.modifiers});
    return command && g_str_equal(command->id, action);
}

static void test_shortcuts(void)
{
    g_autofree char *path = fixture_path("released", "shortcuts.csv");
    g_autoptr(Csv) csv = csv_load(path);
    g_assert_cmpuint(csv_get_row_count(csv), >, 60);
    for (size_t row = 0; row < csv_get_row_count(csv); row++) {
        g_auto(GStrv) keys = g_strsplit(csv_get(csv, row, "keys"), " ", -1);
        for (char **key = keys; *key; key++) {
            /* The changelog announces that the pages' keys follow their tabs. */
            bool has_moved = g_str_has_prefix(*key, "<Alt>") &&
                             g_str_has_prefix(csv_get(csv, row, "action"), "win.page::");
            if (has_moved ? !skrov_command_find(csv_get(csv, row, "action"))
                          : !has_key(csv_get(csv, row, "action"), *key))
                g_test_fail_printf("%s no longer means %s", *key, csv_get(csv, row, "action"));
        }
    }
}

int main(int argc, char **argv)
{
    g_autoptr(Scratch) home = scratch_new();
    g_setenv("XDG_STATE_HOME", scratch_get_folder(home), TRUE);
    g_setenv("XDG_CONFIG_HOME", scratch_get_folder(home), TRUE);
    g_unsetenv("GSETTINGS_BACKEND");
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/released/structs-and-enums-keep-their-layout", first_layout,
                         test_layout);
    g_test_add_func("/released/the-example-still-lands", test_example);
    g_test_add_func("/released/commands-keep-their-flags-fields-and-statuses", test_commands);
    g_test_add_func("/released/a-level-and-its-replay-open-whole", test_level_and_replay);
    g_test_add_func("/released/an-interrupted-save-is-finished", test_journal);
    g_test_add_data_func("/released/a-recovery-copy-opens-whole", home, test_recovery_copy);
    g_test_add_data_func("/released/preferences-are-kept", home, test_preferences);
    g_test_add_func("/released/shortcuts-keep-their-meaning", test_shortcuts);
    g_test_add_data_func("/released/b20d955/structs-and-enums-keep-their-layout", second_layout,
                         test_layout);
    g_test_add_func("/released/b20d955/commands-keep-their-flags-fields-and-statuses",
                    test_later_commands);
    g_test_add_func("/released/b20d955/a-pack-of-every-format-opens-whole", test_pack);
    g_test_add_func("/released/b20d955/a-dressed-level-keeps-its-look", test_dressed_level);
    g_test_add_func("/released/b20d955/flights-still-count", test_flights);
    g_test_add_func("/released/b20d955/interrupted-saves-are-finished", test_later_journals);
    g_test_add_data_func("/released/b20d955/a-recovery-copy-of-a-lev-opens-whole", home,
                         test_recovery_copy_of_lev);
    g_test_add_data_func("/released/b20d955/a-keymap-is-kept", home, test_keymap);
    return g_test_run();
}
