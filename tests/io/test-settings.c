#include "io/flights/trace.h"
#include "io/settings-file.h"
#include "support/assertions.h"
#include "support/levels.h"
#include "support/scratch.h"

#include <json-glib/json-glib.h>
#include <locale.h>
#include <math.h>
#include <sys/stat.h>

/* The tests write ' for ", to be readable. */
static char *requote(const char *text)
{
    return g_strdelimit(g_strdup(text), "'", '"');
}

static SkrovSettings *try_parse(const char *text, const char *path, GError **error)
{
    g_autofree char *json = requote(text);
    return skrov_settings_parse_for_game(json, path, NULL, error);
}

static SkrovSettings *parse(const char *text, const char *path)
{
    g_autoptr(GError) error = NULL;
    SkrovSettings *settings = try_parse(text, path, &error);
    g_assert_no_error(error);
    return settings;
}

/* Read back by json-glib's own parser. */
static void assert_formats_as(const SkrovSettings *settings, const char *path, const char *expected)
{
    g_autofree char *text = skrov_settings_format(settings, path);
    g_autofree char *json = requote(expected);
    g_autoptr(JsonNode) actual = json_from_string(text, NULL);
    g_autoptr(JsonNode) wanted = json_from_string(json, NULL);
    if (!json_node_equal(actual, wanted))
        g_error("%s is not %s", text, json);
}

static void test_every_key(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    const char *ship = scratch_copy_fixture(scratch, "conformance", "dart.png");
    const char *path = scratch_path(scratch, "a.skrov.json");
    const char *text =
        "{'version': 1, 'ship': 'dart.png', 'rules': {'preset': 'tutorial', 'gravity': 0.012},"
        " 'ship_body': {'shape': 'box', 'width': 20, 'height': 30},"
        " 'objects': [{'sprite': 'builtin:pebble', 'x': 130, 'y': 140, 'vx': 1e-10, 'vy': -1,"
        "   'spin': 0.5, 'health': 50, 'damage_to_ship': 10, 'damage_taken': -1, 'repel': false}]}";
    g_autoptr(SkrovSettings) settings = parse(text, path);
    g_assert_cmpstr(settings->ship->path, ==, ship);
    g_assert_cmpfloat(settings->rules.gravity, ==, 0.012F);
    g_assert_cmpint(settings->rules.spawn_gap, ==, 5);
    g_assert_cmpint(settings->ship_body.shape, ==, SKROV_SHAPE_BOX);
    g_assert_cmpfloat(settings->ship_body.width, ==, 20);
    g_assert_cmpfloat(settings->ship_body.height, ==, 30);
    const SkrovObject *object = &skrov_settings_get_object(settings, 0)->physics;
    assert_near(object->position, 130, 140);
    assert_near(object->velocity, 0, -1);
    g_assert_true(object->spin == 0.5F && object->health == 50 && object->damage_to_ship == 10 &&
                  object->damage_taken == -1 && !object->repel);
    assert_formats_as(settings, path, text);
}

static void test_defaults(void)
{
    g_autoptr(SkrovSettings) bare = parse("{'version': 1, 'rules': {'thrust': 0.03}}", "f");
    g_autoptr(SkrovSettings) defaults = skrov_settings_new();
    g_assert_true(skrov_settings_equal(bare, defaults));
    g_assert_null(skrov_settings_format(bare, "f"));

    g_autoptr(SkrovSettings) one = parse("{'version': 1, 'ship': null, 'objects': [{}]}", "f");
    const SkrovObject *object = &skrov_settings_get_object(one, 0)->physics;
    g_assert_true(object->health == 100 && object->repel && object->damage_to_ship == 0);
    g_assert_cmpint(object->body.shape, ==, SKROV_SHAPE_HULL);
}

static void test_unknown_keys(void)
{
    const char *text =
        "{'version': 1, 'author': 'Åsa \\u0001', 'id': 9007199254740993, 'none': null,"
        " 'rules': {'preset': 'spacerace', 'wind': [1e-10, 1e30, {'gust': true}]},"
        " 'ship_body': {'shape': 'hull', 'mass': 2},"
        " 'objects': [{'sprite': 'builtin:rock', 'x': 0, 'y': 0, 'vx': 0, 'vy': 0, 'spin': 0,"
        "   'health': 100, 'damage_to_ship': 0, 'damage_taken': 0, 'repel': true, 'ore': 'gold',"
        "   'body': {'shape': 'hull', 'soft': 0.1}}]}";
    g_autoptr(SkrovSettings) settings = parse(text, "f");
    g_autoptr(SkrovSettings) copy = skrov_settings_copy(settings);
    assert_formats_as(copy, "f", text);
}

static void test_any_case(void)
{
    g_autoptr(SkrovSettings) settings = parse(
        "{'Version': 1, 'rules': {'Preset': 'Drift', 'DAMAGE': 5, 'damage': 30, 'Gravity': 1}}",
        "f");
    assert_formats_as(settings, "f", "{'version': 1, 'rules': {'preset': 'drift', 'gravity': 1}}");
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"", "f: the file is empty"},
        {"[]", "f: *one object*"},
        {"{}", "f: “version” must be given*"},
        {"{'version': 'one'}", "f: “version” must be given*"},
        {"{'version': 4, 'rules': 7}", "f: *version 4*newer Skrov"},
        {"{'version': 1, 'ship': 7}", "f: “ship” must be the name*"},
        {"{'version': 1, 'rules': []}", "f: “rules” must be an object*"},
        {"{'version': 1, 'rules': {'preset': 'x'}}", "f: “rules.preset” *spacerace, tutorial*"},
        {"{'version': 1, 'rules': {'gravity': '0,1'}}", "f: “rules.gravity” must be a number*"},
        {"{'version': 1, 'rules': {'spawn_gap': 1.5}}", "f: “rules.spawn_gap” must be a whole*"},
        {"{'version': 1, 'ship_body': {'shape': 'box', 'width': 0}}", "f: “ship_body.width” *"},
        {"{'version': 1, 'objects': {}}", "f: “objects” must be a list*"},
        {"{'version': 1, 'objects': [{}, null]}", "f: “objects[1]” must be an object*"},
        {"{'version': 1, 'objects': [{'repel': 1}]}", "f: “objects[0].repel” *"},
        {"{'version': 1, 'objects': [{'body': {'shape': 1}}]}", "f: “objects[0].body.shape” *"},
        {"{'version': 1, 'objects': [{'damage_to_ship': 99999999999999999999}]}",
         "f: “objects[0].damage_to_ship” *"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(try_parse(cases[i][0], "f", &error));
        assert_message(error, cases[i][1]);
    }
}

static void test_rule_ranges(void)
{
    for (const SkrovField *field = skrov_rule_fields; field->key; field++) {
        const double values[] = {field->min, field->max, field->min - 1, field->max + 1};
        for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
            g_autofree char *text =
                g_strdup_printf("{'version': 1, 'rules': {'%s': %.0f}}", field->key, values[i]);
            g_autofree char *pattern = g_strdup_printf("f: “rules.%s” must be *", field->key);
            g_autoptr(GError) error = NULL;
            g_autoptr(SkrovSettings) settings = try_parse(text, "f", &error);
            if (i < 2)
                g_assert_cmpfloat(skrov_field_get(field, &settings->rules), ==, values[i]);
            else
                assert_message(error, pattern);
        }
    }
}

static void test_floats_round_trip(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(SkrovSettings) settings = skrov_settings_new();
    for (int32_t i = 0; i < 200; i++) {
        SkrovLevelObject *object = skrov_settings_add_object(settings, settings->ship);
        for (const SkrovField *field = skrov_object_fields; field->key; field++) {
            double value = g_rand_double_range(random, field->min, field->max);
            skrov_field_set(field, &object->physics, ldexp(value, -i));
        }
    }
    g_autofree char *text = skrov_settings_format(settings, "f");
    g_autoptr(SkrovSettings) again = parse(text, "f");
    g_assert_true(skrov_settings_equal(again, settings));
}

static void test_encodings(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_copy_fixture(scratch, "conformance", "box.png");
    const char *encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(encodings); i++) {
        g_autofree char *text = g_strdup_printf(
            "\xEF\xBB\xBF{\r\n\t\"version\": 1,\r\n\r\n\t\"ship\": \"båt.png\"%s\r\n}\r\n",
            i % 2 ? " oops" : "");
        gsize size = 0;
        g_autofree char *bytes = g_convert(text, -1, encodings[i / 2], "UTF-8", NULL, &size, NULL);
        scratch_write(scratch, "box.skrov.json", bytes, (gssize)size);
        if (i > 0) {
            g_autoptr(GError) error = load_refused(path);
            assert_message(error, i == 1 ? "*/box.skrov.json: line 4: *"
                                         : "*/box.skrov.json: *save it as UTF-8");
        } else {
            g_autoptr(SkrovLevel) level = load_level(path);
            g_assert_cmpstr(level->settings->ship->name, ==, "båt.png");
        }
    }
}

static void test_relative_paths(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_copy(scratch, scratch_copy_fixture(scratch, "conformance", "dart.png"), "ships/a.png");
    g_autoptr(SkrovSettings) settings =
        parse("{'version': 1, 'ship': 'ships\\\\a.png'}", scratch_path(scratch, "a.skrov.json"));
    g_assert_null(settings->ship->problem);
    assert_formats_as(settings, scratch_path(scratch, "levels/new/b.skrov.json"),
                      "{'version': 1, 'ship': '../../ships/a.png'}");
}

static void test_unusable_sprites(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_path(scratch, "a.skrov.json");
    const char *text = "{'version': 1, 'ship': 'gone.png'}";
    g_autoptr(SkrovSettings) missing = parse(text, path);
    assert_matches(missing->ship->problem, "*/gone.png: cannot open: *");
    assert_formats_as(missing, path, text);

#ifdef G_OS_UNIX
    g_assert_no_errno(mkfifo(scratch_path(scratch, "gone.png"), 0600));
    g_autoptr(SkrovSettings) endless = parse(text, path);
    assert_matches(endless->ship->problem, "*/gone.png: *not a plain file");
#endif
}

/* Compiles a locale of its own, so that none need be installed. */
static bool use_decimal_comma(Scratch *scratch)
{
    const char *source = scratch_write(scratch, "source",
                                       "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\n"
                                       "grouping 3\nEND LC_NUMERIC\n",
                                       -1);
    const char *command[] = {"localedef", "-c", "-i", source, scratch_path(scratch, "comma"), NULL};
    g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL,
                 NULL, NULL, NULL, NULL, NULL, NULL);
    g_setenv("LOCPATH", scratch_get_folder(scratch), TRUE);
    bool usable = setlocale(LC_NUMERIC, ON_WINDOWS ? "Swedish" : "comma");
    g_unsetenv("LOCPATH");
    return usable;
}

static void test_decimal_comma(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    if (!use_decimal_comma(scratch)) {
        g_test_skip("localedef cannot make a locale");
        return;
    }
    g_assert_cmpstr(localeconv()->decimal_point, ==, ",");
    g_autoptr(SkrovSettings) settings = parse("{'version': 1, 'rules': {'damage': 1234.5}}", "f");
    g_assert_cmpfloat(settings->rules.damage, ==, 1234.5F);
    g_autofree char *text = skrov_settings_format(settings, "f");
    assert_matches(text, "*\"damage\": 1234.5\n*");

    g_autoptr(GString) trace = g_string_new(NULL);
    skrov_trace_append(trace, &(SkrovFlight){{1234.5F, 0.1F}, .ticks = 7000, .touching = true});
    g_assert_cmpstr(trace->str, ==, "7000,1234.5,0.100000001,0,0,0,0,0,0,1\n");
    (void)setlocale(LC_NUMERIC, "C");
}

static void test_as_typed(void)
{
    g_autoptr(SkrovSettings) settings = parse(
        "// mine\n{'version': '1', 'rules': {'gravity': ' 0.5', /* more */ 'time_limit': '60',},}",
        "f");
    assert_formats_as(
        settings, "f",
        "{'version': 1, 'rules': {'preset': 'spacerace', 'gravity': 0.5, 'time_limit': 60}}");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/settings/every-key-is-read-and-written", test_every_key);
    g_test_add_func("/settings/defaults-need-no-file", test_defaults);
    g_test_add_func("/settings/unknown-keys-survive", test_unknown_keys);
    g_test_add_func("/settings/keys-are-found-in-any-case", test_any_case);
    g_test_add_func("/settings/a-bad-value-is-refused-by-name", test_refusals);
    g_test_add_func("/settings/each-rule-keeps-to-its-range", test_rule_ranges);
    g_test_add_func("/settings/floats-keep-their-bits", test_floats_round_trip);
    g_test_add_func("/settings/text-is-utf-8-with-any-mark-and-line-ends", test_encodings);
    g_test_add_func("/settings/paths-are-relative-to-the-file", test_relative_paths);
    g_test_add_func("/settings/an-unusable-sprite-keeps-its-name", test_unusable_sprites);
    g_test_add_func("/settings/a-decimal-comma-changes-no-file", test_decimal_comma);
    g_test_add_func("/settings/take-comments-and-numbers-in-quotes", test_as_typed);
    return g_test_run();
}
