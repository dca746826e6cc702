#include "flight/checkpoints.h"
#include "support/fixtures.h"
#include "support/scenes.h"

#include <string.h>

static const SkrovFlight *ship_at(SkrovTimeline *timeline, uint32_t tick)
{
    skrov_timeline_seek(timeline, tick);
    g_assert_cmpuint(skrov_timeline_get_present(timeline)->tick, ==, tick);
    return &skrov_timeline_get_present(timeline)->flight;
}

static SkrovTimeline *new_filled(const SkrovScene *scene, const SkrovReplay *replay)
{
    SkrovTimeline *timeline = skrov_timeline_new(scene, NULL);
    skrov_timeline_queue(timeline, replay);
    g_assert_true(skrov_timeline_fill(timeline, NULL, NULL));
    return timeline;
}

static void fly(SkrovTimeline *timeline, SkrovKeys keys, uint32_t ticks)
{
    for (uint32_t i = 0; i < ticks; i++)
        g_assert_true(skrov_timeline_fly(timeline, keys));
}

static void set_level(SkrovTimeline *timeline, const SkrovLevel *level)
{
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    skrov_timeline_set_scene(timeline, scene);
}

static void assert_caveat(const SkrovTimeline *timeline, const char *words)
{
    g_autofree char *caveat = skrov_timeline_dup_caveat(timeline);
    if (words)
        g_assert_nonnull(strstr(caveat, words));
    else
        g_assert_null(caveat);
}

static void test_seeking_gives_what_the_plain_physics_gives(void)
{
    enum {
        TICKS = 700,
        OBJECTS = 20
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    g_autoptr(SkrovLevel) level = new_open_level(SKROV_PRESET_DRIFT);
    for (int32_t i = 0; i < OBJECTS; i++)
        add_object(level, (SkrovVector){150 + 5 * (float)i, 150}, (SkrovVector){0, 0.3F});
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovReplay) replay = hold(SKROV_KEY_NONE, 150);
    while (replay->len < TICKS)
        skrov_replay_append(replay, g_rand_int_range(random, 0, 16), 10);

    g_autofree SkrovFlight *flights = g_new(SkrovFlight, TICKS + 1);
    g_autofree SkrovVector *places = g_new0(SkrovVector, TICKS + 1);
    g_autofree SkrovObjectState *objects = skrov_scene_start_objects(scene);
    SkrovFlight flight = skrov_flight_start(scene->world);
    for (uint32_t tick = 0; tick <= TICKS; tick++) {
        flights[tick] = flight;
        places[tick] = objects[9].position;
        if (tick < TICKS)
            skrov_flight_step_full(&flight, objects, scene->world, replay->data[tick], NULL);
    }
    g_assert_cmpfloat(places[TICKS].x, !=, places[0].x);

    g_autoptr(SkrovTimeline) timeline = skrov_timeline_new(scene, NULL);
    skrov_timeline_queue(timeline, replay);
    for (int32_t i = 0; i < 300; i++) {
        uint32_t tick = g_rand_int_range(random, 0, TICKS + 1);
        assert_same_ship(ship_at(timeline, tick), &flights[tick]);
        const SkrovVector *place = &skrov_timeline_get_present(timeline)->objects[9].position;
        g_assert_cmpmem(place, sizeof *place, &places[tick], sizeof *place);
    }
}

static void test_a_rewound_tick_has_its_contacts(void)
{
    g_autoptr(SkrovScene) scene = load_box_scene();
    g_autoptr(SkrovReplay) replay = load_reference_keys("timeout");
    g_autoptr(SkrovTimeline) timeline = new_filled(scene, replay);
    g_assert_cmpuint(ship_at(timeline, 7200)->ticks, ==, 7199);
    g_assert_false(skrov_timeline_play(timeline));
    g_assert_false(skrov_timeline_fly(timeline, SKROV_KEY_W));

    uint32_t touches = 0;
    for (uint32_t tick = 1000; tick > 0; tick--) {
        bool touching = ship_at(timeline, tick)->touching;
        g_assert_cmpint(skrov_timeline_get_present(timeline)->contacts->len > 0, ==, touching);
        touches += touching;
    }
    g_assert_cmpuint(touches, >, 10);
}

static void test_the_trace_has_the_reference_rows(void)
{
    g_autoptr(SkrovScene) scene = load_box_scene();
    g_autoptr(SkrovReplay) replay = load_reference_keys("crash");
    g_autoptr(SkrovTimeline) timeline = new_filled(scene, replay);
    skrov_timeline_seek(timeline, 77);
    g_autofree char *trace = skrov_timeline_dup_trace(timeline, NULL);
    g_assert_cmpuint(skrov_timeline_get_present(timeline)->tick, ==, 77);

    g_autofree char *path = fixture_path("conformance", "spacerace-crash.csv");
    g_autofree char *reference = read_text(path);
    g_auto(GStrv) expected = g_strsplit(g_strchomp(reference), "\n", -1);
    g_auto(GStrv) rows = g_strsplit(g_strchomp(trace), "\n", -1);
    g_assert_cmpuint(g_strv_length(rows), ==, 1 + 292);
    for (char **row = expected; *row; row++)
        g_assert_cmpstr(rows[g_ascii_strtoull(*row, NULL, 10)], ==, *row);
}

static void test_the_replay_of_a_crash_has_the_fatal_tick(void)
{
    g_autoptr(SkrovScene) scene = load_box_scene();
    g_autoptr(SkrovTimeline) timeline = skrov_timeline_new(scene, NULL);
    fly(timeline, SKROV_KEY_W, 293);
    g_assert_false(skrov_timeline_fly(timeline, SKROV_KEY_W));
    g_autoptr(SkrovReplay) replay = skrov_timeline_dup_replay(timeline);
    g_autofree char *text = skrov_replay_format(replay, NULL);
    g_assert_cmpstr(text, ==, "293 W\n");
    assert_caveat(timeline, NULL);
}

static void test_taking_over_drops_the_future(void)
{
    g_autoptr(SkrovScene) scene = load_box_scene();
    g_autoptr(SkrovReplay) replay = hold(SKROV_KEY_W, 200);
    g_autoptr(SkrovTimeline) timeline = new_filled(scene, replay);
    g_assert_cmpuint(skrov_timeline_get_present(timeline)->tick, ==, 0);
    g_assert_cmpuint(skrov_timeline_get_last_tick(timeline), ==, 200);

    SkrovFlight expected = *ship_at(timeline, 50);
    fly(timeline, SKROV_KEY_D, 30);
    for (int32_t i = 0; i < 30; i++)
        skrov_flight_step(&expected, scene->world, SKROV_KEY_D);
    g_assert_false(skrov_timeline_has_future(timeline));
    skrov_timeline_seek(timeline, 0);
    skrov_timeline_seek(timeline, 200);
    assert_same_ship(&skrov_timeline_get_present(timeline)->flight, &expected);

    g_autoptr(SkrovReplay) flown = skrov_timeline_dup_replay(timeline);
    g_autofree char *text = skrov_replay_format(flown, NULL);
    g_assert_cmpstr(text, ==, "50 W\n30 D\n");
}

/* Falling from y = 192, the ship has dropped 0.005·t·(t + 1) pixels after t ticks. */
static void test_an_edit_changes_the_future_and_not_the_past(void)
{
    g_autoptr(SkrovLevel) level = new_open_level(SKROV_PRESET_SPACERACE);
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovReplay) replay = hold(SKROV_KEY_NONE, 190);
    g_autoptr(SkrovTimeline) timeline = new_filled(scene, replay);
    SkrovFlight past = *ship_at(timeline, 99);
    g_assert_cmpfloat_with_epsilon(past.position.y, 241.5, 0.01);

    skrov_timeline_seek(timeline, 100);
    fill_rect(level, (SkrovRect){0, 210, 400, 5}, (SkrovTexel){SKROV_BLACK});
    fill_rect(level, (SkrovRect){0, 300, 400, 5}, (SkrovTexel){SKROV_BLACK});
    set_level(timeline, level);
    g_assert_cmpuint(skrov_timeline_get_last_tick(timeline), ==, 100);
    SkrovFlight future = *ship_at(timeline, 190);
    g_assert_cmpfloat(future.position.y, <, 300);

    assert_same_ship(ship_at(timeline, 99), &past);
    g_assert_true(skrov_timeline_get_present(timeline)->scene == scene);
    while (skrov_timeline_play(timeline))
        continue;
    assert_same_ship(&skrov_timeline_get_present(timeline)->flight, &future);

    size_t count = 0;
    g_assert_cmpint(skrov_timeline_get_samples(timeline, &count)[100].marks, ==, SKROV_MARK_EDIT);
    g_assert_cmpuint(count, ==, 191);
    assert_caveat(timeline, "edited");

    /* The designer sees the edited level, so that is where a new attempt must fly. */
    skrov_timeline_seek(timeline, 10);
    fly(timeline, SKROV_KEY_NONE, 89);
    g_assert_cmpfloat(ship_at(timeline, 99)->position.y, <, 210);
}

static void test_an_edit_before_the_first_tick_is_a_new_start(void)
{
    g_autoptr(SkrovLevel) level = new_open_level(SKROV_PRESET_SPACERACE);
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovTimeline) timeline = skrov_timeline_new(scene, NULL);
    fly(timeline, SKROV_KEY_W, 5);
    set_level(timeline, level);
    assert_caveat(timeline, NULL);

    skrov_timeline_seek(timeline, 0);
    fill_rect(level, (SkrovRect){50, 100, 1, 1}, (SkrovTexel){SKROV_RED});
    set_level(timeline, level);
    g_assert_cmpfloat(ship_at(timeline, 5)->position.x, ==, 50);
    assert_caveat(timeline, NULL);
}

static void test_a_flight_from_a_pose_says_so(void)
{
    g_autoptr(SkrovScene) scene = load_box_scene();
    SkrovFlight start = skrov_flight_start_at(scene, (SkrovVector){120, 80}, skrov_radians(30));
    g_autoptr(SkrovTimeline) timeline = skrov_timeline_new(scene, &start);
    fly(timeline, SKROV_KEY_NONE, 3);
    assert_same_ship(ship_at(timeline, 0), &start);
    assert_caveat(timeline, "x 120, y 80 and 30°");
}

static void test_objects_keep_their_state_through_an_edit(void)
{
    g_autoptr(SkrovLevel) level = new_open_level(SKROV_PRESET_DRIFT);
    add_object(level, (SkrovVector){20, 20}, (SkrovVector){1, 0});
    add_object(level, (SkrovVector){20, 60}, (SkrovVector){2, 0});
    add_object(level, (SkrovVector){200, 192}, (SkrovVector){0, 0})->repel = false;
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovTimeline) timeline = skrov_timeline_new(scene, NULL);
    fly(timeline, SKROV_KEY_NONE, 10);

    remove_object(level, 0);
    add_object(level, (SkrovVector){20, 90}, (SkrovVector){3, 0});
    set_level(timeline, level);
    const SkrovMoment *present = skrov_timeline_get_present(timeline);
    g_assert_cmpfloat(present->objects[0].position.x, ==, 40);
    g_assert_cmpfloat(present->objects[2].position.x, ==, 20);
    g_assert_cmpuint(present->hits->len, ==, 1);
    g_assert_cmpuint(g_array_index(present->hits, SkrovHit, 0).object, ==, 1);

    skrov_timeline_seek(timeline, 9);
    g_assert_cmpfloat(skrov_timeline_get_present(timeline)->objects[0].position.x, ==, 29);
}

static void test_only_a_destroyed_object_has_a_time_of_death(void)
{
    g_autoptr(SkrovLevel) level = new_open_level(SKROV_PRESET_DRIFT);
    add_object(level, (SkrovVector){395, 20}, (SkrovVector){5, 0});
    SkrovObject *victim = add_object(level, (SkrovVector){200, 192}, (SkrovVector){0, 0});
    victim->damage_taken = 25;
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovTimeline) timeline = skrov_timeline_new(scene, NULL);
    fly(timeline, SKROV_KEY_NONE, 100);

    /* Four ticks take its health, and the fifth removes it. */
    const SkrovMoment *present = skrov_timeline_get_present(timeline);
    g_assert_false(present->objects[0].alive);
    g_assert_cmpuint(present->destroyed_at[0], ==, 0);
    g_assert_cmpuint(present->destroyed_at[1], ==, 5);
    skrov_timeline_seek(timeline, 4);
    g_assert_cmpuint(skrov_timeline_get_present(timeline)->destroyed_at[1], ==, 0);
}

static void test_an_endless_flight_forgets_its_start(void)
{
    g_autoptr(SkrovLevel) level = new_open_level(SKROV_PRESET_DRIFT);
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovTimeline) timeline = skrov_timeline_new(scene, NULL);
    fly(timeline, SKROV_KEY_NONE, 1000000);
    assert_caveat(timeline, NULL);
    fly(timeline, SKROV_KEY_D, 10);

    uint32_t first = skrov_timeline_get_first_tick(timeline);
    g_assert_cmpuint(first, >, 10);
    g_assert_cmpuint(first, <, 500000);
    assert_caveat(timeline, "start is no longer kept");
    skrov_timeline_seek(timeline, 0);
    g_assert_cmpuint(skrov_timeline_get_present(timeline)->flight.ticks, ==, first);
    g_assert_cmpfloat(ship_at(timeline, 1000000)->velocity.x, ==, 0);
    g_assert_cmpfloat(ship_at(timeline, 1000001)->velocity.x, ==, 100.0F / 3600.0F);
}

static void test_endless_edits_forget_the_oldest(void)
{
    g_autoptr(SkrovLevel) level = new_open_level(SKROV_PRESET_DRIFT);
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovTimeline) timeline = skrov_timeline_new(scene, NULL);
    for (int32_t i = 1; i <= SKROV_TIMELINE_MAX_EDITS + 3; i++) {
        fly(timeline, SKROV_KEY_NONE, 1);
        for (int32_t stroke = 0; stroke < 2; stroke++) {
            fill_rect(level, (SkrovRect){i, stroke, 1, 1}, (SkrovTexel){SKROV_BLACK});
            set_level(timeline, level);
        }
    }
    g_assert_cmpuint(skrov_timeline_get_first_tick(timeline), ==, 4);
    skrov_timeline_seek(timeline, 0);
    const SkrovLevel *oldest = skrov_timeline_get_present(timeline)->scene->level;
    g_assert_cmpuint(skrov_level_count_cells(oldest).solid, ==, 8);
}

static void test_checkpoints_thin_out_with_distance_and_spare_edits(void)
{
    g_autoptr(SkrovScene) scene = load_box_scene();
    g_autoptr(SkrovMoment) moment = skrov_moment_new(scene, NULL);
    g_autoptr(SkrovCheckpoints) checkpoints =
        skrov_checkpoints_new(moment, 40 * skrov_moment_get_bytes(moment));
    for (moment->tick = 1; moment->tick <= 2000; moment->tick++) {
        if (moment->tick == 7)
            skrov_checkpoints_add_edit(checkpoints, moment);
        else
            skrov_checkpoints_add(checkpoints, moment);
    }

    uint32_t kept = 0;
    for (uint32_t tick = 0; tick <= 2000; tick++) {
        uint32_t found = skrov_checkpoints_find(checkpoints, tick)->tick;
        kept += found == tick;
        g_assert_cmpuint(tick - found, <=, (2000 - tick) / 2);
    }
    g_assert_cmpuint(kept, ==, 40);
    g_assert_cmpuint(skrov_checkpoints_find(checkpoints, 7)->tick, ==, 7);
}

static void test_filling_can_be_cancelled_and_resumed(void)
{
    g_autoptr(SkrovScene) scene = load_box_scene();
    g_autoptr(SkrovReplay) replay = load_reference_keys("land");
    g_autoptr(SkrovTimeline) timeline = skrov_timeline_new(scene, NULL);
    skrov_timeline_queue(timeline, replay);

    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_autoptr(GError) error = NULL;
    g_assert_false(skrov_timeline_fill(timeline, &(SkrovProgress){cancellable}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

    g_assert_true(skrov_timeline_fill(timeline, NULL, NULL));
    g_autoptr(SkrovTrack) track = skrov_timeline_dup_track(timeline);
    g_assert_cmpint(track->end.outcome, ==, SKROV_OUTCOME_LANDED);
    g_assert_cmpuint(skrov_track_get_last_tick(track), ==, 310);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/timeline/seeking-gives-what-the-plain-physics-gives",
                    test_seeking_gives_what_the_plain_physics_gives);
    g_test_add_func("/timeline/a-rewound-tick-has-its-contacts",
                    test_a_rewound_tick_has_its_contacts);
    g_test_add_func("/timeline/the-trace-has-the-reference-rows",
                    test_the_trace_has_the_reference_rows);
    g_test_add_func("/timeline/the-replay-of-a-crash-has-the-fatal-tick",
                    test_the_replay_of_a_crash_has_the_fatal_tick);
    g_test_add_func("/timeline/taking-over-drops-the-future", test_taking_over_drops_the_future);
    g_test_add_func("/timeline/an-edit-changes-the-future-and-not-the-past",
                    test_an_edit_changes_the_future_and_not_the_past);
    g_test_add_func("/timeline/an-edit-before-the-first-tick-is-a-new-start",
                    test_an_edit_before_the_first_tick_is_a_new_start);
    g_test_add_func("/timeline/a-flight-from-a-pose-says-so", test_a_flight_from_a_pose_says_so);
    g_test_add_func("/timeline/objects-keep-their-state-through-an-edit",
                    test_objects_keep_their_state_through_an_edit);
    g_test_add_func("/timeline/only-a-destroyed-object-has-a-time-of-death",
                    test_only_a_destroyed_object_has_a_time_of_death);
    g_test_add_func("/timeline/an-endless-flight-forgets-its-start",
                    test_an_endless_flight_forgets_its_start);
    g_test_add_func("/timeline/endless-edits-forget-the-oldest",
                    test_endless_edits_forget_the_oldest);
    g_test_add_func("/timeline/checkpoints-thin-out-with-distance-and-spare-edits",
                    test_checkpoints_thin_out_with_distance_and_spare_edits);
    g_test_add_func("/timeline/filling-can-be-cancelled-and-resumed",
                    test_filling_can_be_cancelled_and_resumed);
    return g_test_run();
}
