/* The flights and hulls that were recorded from the game. */
#include "io/flights/replay.h"
#include "io/flights/trace.h"
#include "io/pictures/sprite-file.h"
#include "support/csv.h"
#include "support/fixtures.h"
#include "support/levels.h"

static char *path_in(const char *folder, const char *name, const char *ending)
{
    return g_strconcat(folder, "/", name, ending, NULL);
}

/* Nine digits tell any two floats apart, so equal text means equal bits. */
static void assert_trace_has_rows(const char *trace, const char *reference_path)
{
    g_autofree char *reference = read_text(reference_path);
    g_auto(GStrv) expected = g_strsplit(g_strchomp(reference), "\n", -1);
    g_auto(GStrv) actual = g_strsplit(trace, "\n", -1);
    guint length = g_strv_length(actual);
    g_assert_cmpuint(g_strv_length(expected), >, 5);
    for (char **row = expected; *row; row++) {
        guint64 tick = g_ascii_strtoull(*row, NULL, 10); /* 0 for the header */
        g_assert_cmpuint(tick, <, length);
        g_assert_cmpstr(actual[tick], ==, *row);
    }
}

static void check_flight(const char *folder, const Csv *flights, size_t row)
{
    const char *name = csv_get(flights, row, "name");
    g_test_message("%s", name);
    g_autofree char *level_path = path_in(folder, csv_get(flights, row, "level"), "");
    g_autofree char *ship_path = path_in(folder, csv_get(flights, row, "ship"), "");
    g_autofree char *keys_path = path_in(folder, name, ".keys");
    g_autofree char *trace_path = path_in(folder, name, ".csv");
    g_autoptr(SkrovLevel) level =
        load_level_with(level_path, ship_path, csv_get(flights, row, "rules"));
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovReplay) replay = skrov_replay_load(keys_path, NULL);
    g_assert_nonnull(replay);

    g_autoptr(GString) trace = skrov_trace_new();
    SkrovFlight flight = skrov_flight_start(scene->world);
    for (uint32_t tick = 0; tick < replay->len; tick++) {
        skrov_flight_step(&flight, scene->world, replay->data[tick]);
        if (flight.ticks > tick)
            skrov_trace_append(trace, &flight);
    }
    /* They were recorded with glibc's sine, and on Windows the library has the game's own. */
    if (!ON_WINDOWS)
        assert_trace_has_rows(trace->str, trace_path);
    g_assert_cmpstr(skrov_outcome_name(flight.outcome), ==, csv_get(flights, row, "outcome"));
    g_assert_cmpint(flight.ticks, ==, csv_get_int(flights, row, "ticks"));
}

static void check_flights(const char *folder, size_t count)
{
    g_autofree char *path = path_in(folder, "flights", ".csv");
    g_autoptr(Csv) flights = csv_load(path);
    g_assert_cmpuint(csv_get_row_count(flights), ==, count);
    for (size_t row = 0; row < count; row++)
        check_flight(folder, flights, row);
}

/* A line has the ship, the degrees, and the points. */
static void check_hull(const char *folder, const char *line)
{
    g_auto(GStrv) parts = g_strsplit(line, " ", 3);
    g_autofree char *path = path_in(folder, parts[0], "");
    g_autoptr(SkrovSprite) ship = skrov_sprite_load(path, NULL);
    g_assert_nonnull(ship);

    g_autofree SkrovPoint *points = g_new(SkrovPoint, skrov_hull_get_count(ship->hull));
    float rotation = skrov_radians(g_ascii_strtod(parts[1], NULL));
    size_t count = skrov_hull_rotate(ship->hull, rotation, points);
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < count; i++)
        g_string_append_printf(text, "%s%d,%d", i ? " " : "", points[i].x, points[i].y);
    g_assert_cmpstr(text->str, ==, parts[2]);
}

static void check_hulls(const char *folder, size_t count)
{
    g_autofree char *path = path_in(folder, "hulls", ".txt");
    g_autofree char *text = read_text(path);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, count);
    for (size_t i = 0; i < count; i++)
        check_hull(folder, lines[i]);
}

static void test_conformance_flights(void)
{
    g_autofree char *folder = fixture_path("conformance", NULL);
    check_flights(folder, 21);
}

static void test_conformance_hulls(void)
{
    g_autofree char *folder = fixture_path("conformance", NULL);
    check_hulls(folder, 18);
}

static void test_spacerace_flights(void)
{
    g_autofree char *folder = test_data_path_or_skip("spacerace", NULL);
    if (folder)
        check_flights(folder, 4);
}

static void test_spacerace_hulls(void)
{
    g_autofree char *folder = test_data_path_or_skip("spacerace", NULL);
    if (folder)
        check_hulls(folder, 4);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/reference/conformance-flights-match-bit-for-bit", test_conformance_flights);
    g_test_add_func("/reference/conformance-hulls-match-in-order", test_conformance_hulls);
    g_test_add_func("/reference/spacerace-flights-match-bit-for-bit", test_spacerace_flights);
    g_test_add_func("/reference/spacerace-hulls-match-in-order", test_spacerace_hulls);
    return g_test_run();
}
