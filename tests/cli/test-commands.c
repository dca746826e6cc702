/* What info, hull, fly and convert answer. */
#include "run.h"
#include "support/csv.h"
#include "support/fixtures.h"
#include "support/levels.h"

#include <string.h>

static const char *use(Scratch *scratch, const char *name)
{
    return scratch_copy_fixture(scratch, "conformance", name);
}

static gint64 get_int(Run *run, const char *key)
{
    return json_object_get_int_member(run_get_json(run), key);
}

static void check_flight(const Csv *flights, size_t row)
{
    g_autoptr(Scratch) scratch = scratch_new();
    const char *name = csv_get(flights, row, "name");
    g_autofree char *level = fixture_path("conformance", csv_get(flights, row, "level"));
    g_autofree char *stem = fixture_path("conformance", name);
    g_autofree char *keys = g_strconcat(stem, ".keys", NULL);
    g_autoptr(Run) run = run_cli(
        scratch, "fly", level, "--ship", use(scratch, csv_get(flights, row, "ship")), "--rules",
        csv_get(flights, row, "rules"), "--keys", keys, "--trace", "t.csv", "--json");
    JsonObject *json = run_get_json(run);
    g_assert_cmpstr(json_object_get_string_member(json, "outcome"), ==,
                    csv_get(flights, row, "outcome"));
    g_assert_cmpint(get_int(run, "ticks"), ==, csv_get_int(flights, row, "ticks"));

    g_autofree char *trace = read_text(scratch_path(scratch, "t.csv"));
    g_autofree char *reference_path = g_strconcat(stem, ".csv", NULL);
    g_autofree char *reference = read_text(reference_path);
    g_auto(GStrv) rows = g_strsplit(g_strchomp(trace), "\n", -1);
    g_auto(GStrv) expected = g_strsplit(g_strchomp(reference), "\n", -1);
    g_assert_cmpint(g_strv_length(rows), ==, csv_get_int(flights, row, "ticks") + 1);
    /* They were recorded with glibc's sine, and on Windows the library has the game's own. */
    if (ON_WINDOWS)
        return;
    for (char **line = expected; *line; line++)
        g_assert_cmpstr(rows[g_ascii_strtoull(*line, NULL, 10)], ==, *line);

    g_autoptr(Csv) table = csv_load(reference_path);
    g_assert_cmpfloat((float)json_object_get_double_member(json, "x"), ==,
                      csv_get_float(table, csv_get_row_count(table) - 1, "x"));
}

static void test_fly_traces_the_reference_flights(void)
{
    g_autofree char *path = fixture_path("conformance", "flights.csv");
    g_autoptr(Csv) flights = csv_load(path);
    for (size_t row = 0; row < csv_get_row_count(flights); row++)
        check_flight(flights, row);
}

static void test_fly_reports_objects_in_order_removed_ones_too(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    use(scratch, "box.png");
    scratch_write(scratch, "box.skrov.json",
                  "{\"version\": 1, \"objects\": ["
                  "{\"sprite\": \"builtin:pebble\", \"x\": 200, \"y\": 50, \"health\": 0},"
                  "{\"sprite\": \"builtin:pebble\", \"x\": 200, \"y\": 50, \"vx\": 0.5}]}",
                  -1);
    scratch_write(scratch, "wait.keys", "10 -\n", -1);
    g_autoptr(Run) run = run_cli(scratch, "fly", "box.png", "--keys", "wait.keys", "--json");
    g_assert_cmpstr(strstr(run->out, "\"objects\""), ==,
                    "\"objects\":["
                    "{\"x\":200,\"y\":50,\"vx\":0,\"vy\":0,\"health\":0,\"alive\":false},"
                    "{\"x\":205,\"y\":50,\"vx\":0.5,\"vy\":0,\"health\":100,\"alive\":true}]}\n");
}

static void test_options_override_the_settings_file(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    use(scratch, "box.png");
    use(scratch, "dart.png");
    const char *keys = use(scratch, "tutorial-land.keys");
    scratch_write(scratch, "box.skrov.json",
                  "{\"version\": 1, \"ship\": \"gone.png\", \"rules\": {\"gravity\": 0.5}}", -1);
    g_autoptr(Run) refused = run_cli(scratch, "info", "box.png");
    assert_refused(refused, "gone.png");
    g_autoptr(Run) run = run_cli(scratch, "fly", "box.png", "--keys", keys, "--ship", "dart.png",
                                 "--rules", "tutorial", "--json");
    g_assert_cmpint(get_int(run, "ticks"), ==, 273);
}

static void test_a_missing_object_sprite_stops_only_a_flight(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    use(scratch, "box.png");
    scratch_write(scratch, "box.skrov.json",
                  "{\"version\": 1, \"objects\": [{\"sprite\": \"gone.png\"}]}", -1);
    g_autoptr(Run) info = run_cli(scratch, "info", "box.png");
    g_assert_cmpint(info->status, ==, 0);
    g_autoptr(Run) fly =
        run_cli(scratch, "fly", "box.png", "--keys", use(scratch, "tutorial-land.keys"));
    assert_refused(fly, "gone.png");
}

static void test_info_gives_the_facts_of_a_real_level(void)
{
    g_autofree char *mask = test_data_path_or_skip("spacerace", "level02_masked.png");
    if (!mask)
        return;
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Run) run = run_cli(scratch, "info", mask, "--json");
    g_assert_cmpstr(run->out, ==,
                    "{\"width\":896,\"height\":512,\"form\":\"masked\",\"spawn\":[789,438],"
                    "\"solid\":303704,\"harmful\":7,\"pad\":315,\"goal\":152,\"game\":null,"
                    "\"kinds\":{\"air\":155048,\"wall\":7,\"pad\":163,\"goal\":152,\"spawn\":1,"
                    "\"solid\":303381}}\n");
}

static void test_hull_lists_the_reference_points(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *text = read_text(use(scratch, "hulls.txt"));
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) parts = g_strsplit(*line, " ", 3);
        g_autoptr(Run) run =
            run_cli(scratch, "hull", use(scratch, parts[0]), "--angle", parts[1], "--json");
        g_autoptr(GString) points = g_string_new(parts[2]);
        guint count = g_string_replace(points, " ", "],[", 0) + 1;
        g_autofree char *expected = g_strdup_printf("\"points\":[[%s]]", points->str);
        g_assert_nonnull(strstr(run->out, expected));
        g_assert_cmpint(get_int(run, "edge_pixels") - get_int(run, "merged_pixels"), ==, count);
    }
}

static void test_hull_tries_other_thresholds(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Run) run = run_cli(scratch, "hull", use(scratch, "dart.png"), "--threshold=255");
    g_assert_nonnull(strstr(run->out, "Edge pixels: 0\n"));
    g_assert_nonnull(strstr(run->out, "Warning: No pixel is opaque"));
}

static void test_plain_convert_keeps_every_pixel_of_a_pair(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *source = fixture_path("conformance", "quirks.png");
    g_autoptr(Run) run = run_cli(scratch, "convert", source, "-o", "out.png");
    g_assert_cmpstr(run->err, ==, "");
    g_assert_cmpstr(scratch_list(scratch), ==, ".skrov-outputs out.png out_masked.png");
    g_autoptr(SkrovLevel) expected = load_level(source);
    g_autoptr(SkrovLevel) level = load_level(scratch_path(scratch, "out.png"));
    assert_same_pixels(level, expected);
}

static void test_convert_maps_colours(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovLevel) box = load_level(use(scratch, "box.png"));
    SkrovCellCounts was = skrov_level_count_cells(box);
    g_autoptr(Run) run = run_cli(scratch, "convert", "box.png", "-o", "out.png", "--json", "--map",
                                 "#000000=air", "--map=0000ff=Wall", "--rest", "solid");
    g_assert_cmpstr(json_object_get_string_member(run_get_json(run), "form"), ==, "masked");
    g_assert_true(json_object_get_null_member(run_get_json(run), "spawn"));
    g_assert_cmpint(get_int(run, "solid"), ==, box->width * box->height - was.harmful);
    g_assert_cmpint(get_int(run, "harmful"), ==, was.goal);
    g_assert_cmpint(get_int(run, "pad"), ==, 0);
    g_autoptr(Run) info = run_cli(scratch, "info", "out.png", "--json");
    g_assert_cmpstr(info->out, ==, run->out);
}

static void test_converting_over_a_level_keeps_its_settings(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "out.skrov.json", "{\"version\":1,\"rules\":{\"preset\":\"drift\"}}",
                  -1);
    g_autoptr(Run) run = run_cli(scratch, "convert", use(scratch, "box.png"), "-o", "out.png",
                                 "--brightness", "10", "--invert");
    g_assert_cmpint(run->status, ==, 0);
    g_autoptr(SkrovLevel) level = load_level(scratch_path(scratch, "out.png"));
    g_assert_cmpint(level->settings->preset, ==, SKROV_PRESET_DRIFT);
    g_assert_cmpint(skrov_level_get_cell(level, 0, 0), ==, SKROV_CELL_AIR);
}

static void test_converting_to_the_single_form_says_what_went(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    use(scratch, "rocks.png");
    use(scratch, "rocks_masked.png");
    g_autoptr(Run) run = run_cli(scratch, "convert", "rocks.png", "-o", "rocks.png", "--form",
                                 "single", "--force", "--json");
    g_assert_cmpstr(json_object_get_string_member(run_get_json(run), "form"), ==, "single");
    g_assert_cmpstr(scratch_list(scratch), ==, "rocks.png");
    g_assert_nonnull(strstr(run->err, "mask was removed"));
    g_assert_nonnull(strstr(run->err, "harmless solid"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/commands/fly-traces-the-reference-flights",
                    test_fly_traces_the_reference_flights);
    g_test_add_func("/commands/fly-reports-objects-in-order-removed-ones-too",
                    test_fly_reports_objects_in_order_removed_ones_too);
    g_test_add_func("/commands/options-override-the-settings-file",
                    test_options_override_the_settings_file);
    g_test_add_func("/commands/a-missing-object-sprite-stops-only-a-flight",
                    test_a_missing_object_sprite_stops_only_a_flight);
    g_test_add_func("/commands/info-gives-the-facts-of-a-real-level",
                    test_info_gives_the_facts_of_a_real_level);
    g_test_add_func("/commands/hull-lists-the-reference-points",
                    test_hull_lists_the_reference_points);
    g_test_add_func("/commands/hull-tries-other-thresholds", test_hull_tries_other_thresholds);
    g_test_add_func("/commands/plain-convert-keeps-every-pixel-of-a-pair",
                    test_plain_convert_keeps_every_pixel_of_a_pair);
    g_test_add_func("/commands/convert-maps-colours", test_convert_maps_colours);
    g_test_add_func("/commands/converting-over-a-level-keeps-its-settings",
                    test_converting_over_a_level_keeps_its_settings);
    g_test_add_func("/commands/converting-to-the-single-form-says-what-went",
                    test_converting_to_the_single_form_says_what_went);
    return g_test_run();
}
