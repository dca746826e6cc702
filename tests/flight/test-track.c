#include "support/csv.h"
#include "support/fixtures.h"
#include "support/scenes.h"

static SkrovMarks all_marks(const SkrovTrack *track)
{
    SkrovMarks marks = 0;
    for (uint32_t i = 0; i < track->count; i++)
        marks |= track->samples[i].marks;
    return marks;
}

static SkrovMarks marks_of_throw(const SkrovLevel *level, SkrovVector velocity, uint32_t ticks)
{
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovReplay) replay = hold(SKROV_KEY_NONE, ticks);
    SkrovFlight start = moving_start(scene, (SkrovVector){100, 100}, velocity);
    g_autoptr(SkrovTrack) track = skrov_track_new(scene, &start, replay, NULL, NULL);
    return all_marks(track);
}

static void test_samples_follow_the_reference_flight(void)
{
    g_autoptr(SkrovScene) scene = load_box_scene();
    g_autoptr(SkrovReplay) replay = load_reference_keys("land");
    g_autoptr(SkrovTrack) track = skrov_track_new(scene, NULL, replay, NULL, NULL);
    g_autofree char *path = fixture_path("conformance", "spacerace-land.csv");
    g_autoptr(Csv) trace = csv_load(path);
    for (size_t row = 0; row < csv_get_row_count(trace); row++) {
        const SkrovFlightSample *sample =
            skrov_track_get_sample(track, csv_get_int(trace, row, "tick"));
        g_assert_cmpfloat(sample->position.x, ==, csv_get_float(trace, row, "x"));
        g_assert_cmpfloat(sample->rotation, ==, csv_get_float(trace, row, "rotation"));
        g_assert_cmpfloat(sample->fuel, ==, csv_get_float(trace, row, "fuel"));
        g_assert_cmpfloat(sample->shield, ==, csv_get_float(trace, row, "shield"));
        g_assert_cmpint(!!(sample->marks & SKROV_MARK_CONTACT), ==,
                        csv_get_int(trace, row, "touching"));
    }
    g_assert_true(skrov_track_get_sample(track, 9999) == &track->samples[310]);
}

static void test_resting_on_a_pad_is_only_contact(void)
{
    g_autoptr(SkrovScene) scene = load_box_scene();
    g_autoptr(SkrovReplay) replay = load_reference_keys("rest");
    g_autoptr(SkrovTrack) track = skrov_track_new(scene, NULL, replay, NULL, NULL);
    g_assert_cmpint(all_marks(track), ==, SKROV_MARK_CONTACT);
}

static void test_a_fast_ship_jumps_a_wall_that_stops_a_slow_one(void)
{
    g_autoptr(SkrovLevel) level = new_open_level(SKROV_PRESET_DRIFT);
    g_assert_cmpint(marks_of_throw(level, (SkrovVector){40, 0}, 3), ==, 0);
    fill_rect(level, (SkrovRect){120, 0, 1, 400}, (SkrovTexel){SKROV_BLACK});
    g_assert_cmpint(marks_of_throw(level, (SkrovVector){40, 0}, 3), ==, SKROV_MARK_THROUGH);
    g_assert_cmpint(marks_of_throw(level, (SkrovVector){1, 0}, 30), ==,
                    SKROV_MARK_CONTACT | SKROV_MARK_DAMAGE);
}

static void test_a_speck_jumped_by_the_outline_alone_is_marked(void)
{
    g_autoptr(SkrovLevel) level = new_open_level(SKROV_PRESET_DRIFT);
    fill_rect(level, (SkrovRect){120, 104, 1, 1}, (SkrovTexel){SKROV_BLACK});
    g_assert_cmpint(marks_of_throw(level, (SkrovVector){40, 0}, 3), ==, SKROV_MARK_THROUGH);
    g_assert_cmpint(marks_of_throw(level, (SkrovVector){40, -10}, 3), ==, 0);
}

static void test_a_buried_ship_is_stuck(void)
{
    g_autoptr(SkrovLevel) level = new_open_level(SKROV_PRESET_TUTORIAL);
    fill_rect(level, (SkrovRect){50, 50, 100, 100}, (SkrovTexel){SKROV_BLACK});
    g_assert_cmpint(marks_of_throw(level, (SkrovVector){0, 0}, 5), ==,
                    SKROV_MARK_CONTACT | SKROV_MARK_STUCK);
}

static void test_an_object_marks_a_hit(void)
{
    g_autoptr(SkrovLevel) level = new_open_level(SKROV_PRESET_DRIFT);
    add_object(level, (SkrovVector){120, 100}, (SkrovVector){0, 0})->damage_to_ship = 1;
    g_assert_cmpint(marks_of_throw(level, (SkrovVector){1, 0}, 20), ==,
                    SKROV_MARK_HIT | SKROV_MARK_DAMAGE);
}

static void test_tracks_part_where_the_keys_do(void)
{
    g_autoptr(SkrovScene) scene = load_box_scene();
    g_autoptr(SkrovReplay) keys = hold(SKROV_KEY_W, 40);
    g_autoptr(SkrovTrack) short_one = skrov_track_new(scene, NULL, keys, NULL, NULL);
    skrov_replay_append(keys, SKROV_KEY_W, 20);
    g_autoptr(SkrovTrack) straight = skrov_track_new(scene, NULL, keys, NULL, NULL);
    keys->data[24] = SKROV_KEY_W | SKROV_KEY_A;
    g_autoptr(SkrovTrack) turned = skrov_track_new(scene, NULL, keys, NULL, NULL);

    uint32_t tick = 0;
    g_assert_false(skrov_track_find_parting(straight, short_one, &tick));
    g_assert_true(skrov_track_find_parting(straight, turned, &tick));
    g_assert_cmpuint(tick, ==, 25);
}

static void test_coasting_ends_at_the_first_touch(void)
{
    g_autoptr(SkrovLevel) level = new_open_level(SKROV_PRESET_DRIFT);
    fill_rect(level, (SkrovRect){125, 0, 5, 400}, (SkrovTexel){SKROV_BLACK});
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    SkrovFlight start = moving_start(scene, (SkrovVector){100, 100}, (SkrovVector){2, 0});
    g_autoptr(SkrovMoment) moment = skrov_moment_new(scene, &start);

    g_autoptr(SkrovTrack) near = skrov_track_new_coasting(moment, 4);
    g_assert_cmpfloat(near->end.position.x, ==, 108);
    g_autoptr(SkrovTrack) far = skrov_track_new_coasting(moment, 100);
    g_assert_cmpuint(skrov_track_get_last_tick(far), ==, 10);
    g_assert_cmpint(far->samples[10].marks, ==, SKROV_MARK_CONTACT);
}

static void test_a_fall_out_of_all_range_ends_as_lost(void)
{
    g_autoptr(SkrovLevel) level = new_open_level(SKROV_PRESET_TUTORIAL);
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovReplay) keys = hold(SKROV_KEY_NONE, 100);
    SkrovFlight start = moving_start(scene, (SkrovVector){100, 100}, (SkrovVector){1e8F, -1e8F});
    g_autoptr(SkrovTrack) track = skrov_track_new(scene, &start, keys, NULL, NULL);
    g_assert_cmpint(track->end.outcome, ==, SKROV_OUTCOME_LOST);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/track/samples-follow-the-reference-flight",
                    test_samples_follow_the_reference_flight);
    g_test_add_func("/track/resting-on-a-pad-is-only-contact",
                    test_resting_on_a_pad_is_only_contact);
    g_test_add_func("/track/a-fast-ship-jumps-a-wall-that-stops-a-slow-one",
                    test_a_fast_ship_jumps_a_wall_that_stops_a_slow_one);
    g_test_add_func("/track/a-speck-jumped-by-the-outline-alone-is-marked",
                    test_a_speck_jumped_by_the_outline_alone_is_marked);
    g_test_add_func("/track/a-buried-ship-is-stuck", test_a_buried_ship_is_stuck);
    g_test_add_func("/track/an-object-marks-a-hit", test_an_object_marks_a_hit);
    g_test_add_func("/track/tracks-part-where-the-keys-do", test_tracks_part_where_the_keys_do);
    g_test_add_func("/track/coasting-ends-at-the-first-touch",
                    test_coasting_ends_at_the_first_touch);
    g_test_add_func("/track/a-fall-out-of-all-range-ends-as-lost",
                    test_a_fall_out_of_all_range_ends_as_lost);
    return g_test_run();
}
