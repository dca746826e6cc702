/* The keys of a settings file that make a mission. The tests write ' for ", to be readable. */
#include "io/settings-file.h"
#include "level/settings/unknown-keys.h"
#include "support/assertions.h"

#include <json-glib/json-glib.h>

static SkrovSettings *try_parse(int32_t version, const char *objects, GError **error)
{
    g_autofree char *text = g_strdup_printf("{'version': %d, 'objects': [%s]}", version, objects);
    return skrov_settings_parse_for_game(g_strdelimit(text, "'", '"'), "f", NULL, error);
}

static SkrovSettings *parse(int32_t version, const char *objects)
{
    g_autoptr(GError) error = NULL;
    SkrovSettings *settings = try_parse(version, objects, &error);
    g_assert_no_error(error);
    return settings;
}

/* Read back by json-glib's own parser. */
static JsonNode *write_file(const SkrovSettings *settings)
{
    g_autofree char *text = skrov_settings_format(settings, "f");
    return json_from_string(text, NULL);
}

static void assert_writes(const SkrovSettings *settings, const char *pattern)
{
    g_autoptr(JsonNode) json = write_file(settings);
    g_autofree char *text = json_to_string(json, FALSE);
    assert_matches(g_strdelimit(text, "\"", '\''), pattern);
}

static void test_round_trip(void)
{
    g_autofree char *objects = g_strdelimit(
        g_strdup(
            "[{'id': 'gem', 'role': 'pickup', 'x': 1, 'y': 2, 'required': false, 'score': -5, "
            "'fuel': 20, 'shield': 30, 'max_speed': 0.3,"
            "  'type': 'ore', 'fields': {'n': 1.5, 'a <b>': 'c\\n', 'f': true}},"
            " {'role': 'checkpoint', 'x': 0, 'y': 0, 'finish': true, 'sprite': 'builtin:rock'},"
            " {'role': 'switch', 'x': 0, 'y': 0, 'opens': ['gate', 'gone'], 'ticks': 90},"
            " {'id': 'gate', 'role': 'door', 'x': 0, 'y': 0, 'cycle': [120, 60], 'phase': -7},"
            " {'role': 'bonus', 'x': 0, 'y': 0, 'score': 500, 'later': [1]},"
            " {'role': 'marker', 'x': 1.5, 'y': 2, 'path': {'points': [[1.5, 2], [3, 4]], 'speed': "
            "0.8,"
            "  'pause': 40, 'repeat': 'loop', 'ease': 1}}]"),
        "'", '"');
    g_autoptr(JsonNode) wanted = json_from_string(objects, NULL);
    objects[strlen(objects) - 1] = '\0';
    g_autoptr(SkrovSettings) settings = parse(3, objects + 1);
    g_autoptr(JsonNode) written = write_file(settings);
    g_assert_true(
        json_node_equal(json_object_get_member(json_node_get_object(written), "objects"), wanted));

    const SkrovBehaviour *gem = &skrov_settings_get_object(settings, 0)->behaviour;
    g_assert_true(gem->role == SKROV_ROLE_PICKUP && !gem->required && gem->score == -5);
    g_assert_true(gem->fuel == 20 && gem->shield == 30 && gem->max_speed == 0.3F);
    const SkrovLevelObject *gate = skrov_settings_get_object(settings, 3);
    g_assert_true(gate->behaviour.open == 120 && gate->behaviour.shut == 60);
    g_assert_true(skrov_level_object_opens(skrov_settings_get_object(settings, 2), gate));
}

static void test_as_typed(void)
{
    g_autoptr(SkrovSettings) settings =
        parse(3, "{'ID': 'a', 'Role': ' Switch ', 'Opens': 'b', 'ticks': '60', 'fields': {'x': "
                 "null, 'y': 1},"
                 " 'path': {'Points': [['1', 2],], 'repeat': 'LOOP '}, 'type': null}");
    assert_writes(
        settings,
        "{'version':3,'objects':[{'id':'a','role':'switch','x':1,'y':2,'opens':['b'],'ticks':60,"
        "'path':{'points':[[1,2]],'speed':1,'pause':0,'repeat':'loop'},'fields':{'y':1}}]}");
}

static void test_version(void)
{
    static const char *const cases[][2] = {
        {"{'id': 'a', 'role': 'hazard', 'type': 'ore', 'fields': {'n': 1}}",
         "{'version':1,*'id':'a'*'type':'ore','fields':{'n':1}*"},
        {"{'role': 'marker'}", "{'version':3,*"},
        {"{'path': {'points': [[1, 2]]}}", "{'version':3,*"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SkrovSettings) settings = parse(3, cases[i][0]);
        assert_writes(settings, cases[i][1]);
    }
}

static void test_older_file(void)
{
    g_autoptr(SkrovSettings) settings =
        parse(2, "{'role': 'door', 'path': 'north', 'id': 7, 'old_role': 1}");
    g_assert_false(skrov_settings_have_mission(settings));
    assert_writes(settings, "{'version':1,*'role':'door','path':'north',*'id':7*");
    g_autoptr(GArray) keys = skrov_settings_list_unknown_keys(settings);
    g_assert_cmpuint(keys->len, ==, 4);
    for (guint i = 0; i < keys->len; i++) {
        const SkrovUnknownKey *key = &g_array_index(keys, SkrovUnknownKey, i);
        g_assert_cmpint(key->needs_version_3, ==,
                        g_str_has_suffix(key->key, ".role") || g_str_has_suffix(key->key, ".path"));
    }

    /* Once the level gets a mission, those keys must neither join it nor be lost. */
    skrov_settings_add_object(settings, settings->ship)->behaviour.role = SKROV_ROLE_MARKER;
    assert_writes(settings, "{'version':3,*'old_old_role':'door','old_path':'north',*");
    assert_writes(settings, "*'old_role':1*");
    assert_writes(settings, "*'old_id':7*");
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"'role': 'gem'", "role” must be hazard, pickup, *"},
        {"'role': 3", "role” must be hazard, *"},
        {"'role': 'pickup', 'required': 'yes'", "required” must be true or false"},
        {"'role': 'pickup', 'fuel': 101", "fuel” must be a number from 0 to 100"},
        {"'role': 'bonus', 'score': 1.5", "score” must be a whole number *"},
        {"'role': 'switch', 'opens': [1]", "opens” must be a list of at most 64 ids *"},
        {"'role': 'switch', 'ticks': -1", "ticks” must be a whole number *"},
        {"'role': 'door', 'cycle': [1]", "cycle” must be the ticks *"},
        {"'role': 'door', 'cycle': [-1, 5]", "cycle” must be the ticks *"},
        {"'path': [[1, 2]]", "path” must be an object*"},
        {"'path': {}", "path.points” must be a list of 1 to 64 points*"},
        {"'path': {'points': [[1, 2, 3]]}", "path.points” must be a list *"},
        {"'path': {'points': [[1, 2e6]]}", "path.points” must be a list *"},
        {"'path': {'points': [[1, 2]], 'speed': -1}", "path.speed” must be a number *"},
        {"'path': {'points': [[1, 2]], 'repeat': 'once'}",
         "path.repeat” must be one of: return, loop"},
        {"'type': 1", "type” must be a name*"},
        {"'fields': {'a': [1]}", "fields” must give each name *"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *objects = g_strdup_printf("{}, {'id': 'lift', %s}", cases[i][0]);
        g_autofree char *pattern = g_strconcat("f: “lift: objects[1].", cases[i][1], NULL);
        g_autoptr(GError) error = NULL;
        g_assert_null(try_parse(3, objects, &error));
        assert_message(error, pattern);
    }
    g_autoptr(GError) error = NULL;
    g_assert_null(try_parse(3, "{}, {'id': ''}", &error));
    assert_message(error, "f: “objects[1].id” must be a name*");
}

static void test_limits(void)
{
    static const struct {
        const char *before, *item, *after;
        int32_t most;
        const char *message;
    } limits[] = {
        {"", "{'role': 'pickup'},", "{'role': 'pickup', 'required': false}", 128,
         "*at most 128 required*"},
        {"{'role': 'switch'},", "{'role': 'checkpoint'},", "", 127, "*at most 128 required*"},
        {"", "{'role': 'door'},", "", 64, "*at most 64 doors"},
        {"{'path': {'points': [", "[1, 2],", "]}}", 64, "*1 to 64 points*"},
        {"{'role': 'switch', 'opens': [", "'a',", "]}", 64, "*at most 64 ids*"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(limits); i++) {
        for (int32_t extra = 0; extra <= 1; extra++) {
            g_autoptr(GString) objects = g_string_new(limits[i].before);
            for (int32_t count = 0; count < limits[i].most + extra; count++)
                g_string_append(objects, limits[i].item);
            g_autoptr(GError) error = NULL;
            g_autoptr(SkrovSettings) settings =
                try_parse(3, g_string_append(objects, limits[i].after)->str, &error);
            g_assert_cmpint(settings == NULL, ==, extra);
            if (extra)
                assert_message(error, limits[i].message);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/mission-keys/every-key-is-read-and-written", test_round_trip);
    g_test_add_func("/mission-keys/are-taken-as-people-type-them", test_as_typed);
    g_test_add_func("/mission-keys/only-a-role-or-a-path-needs-version-3", test_version);
    g_test_add_func("/mission-keys/an-older-file-keeps-them-as-its-own", test_older_file);
    g_test_add_func("/mission-keys/a-refusal-names-the-object", test_refusals);
    g_test_add_func("/mission-keys/one-past-a-limit-is-refused", test_limits);
    return g_test_run();
}
