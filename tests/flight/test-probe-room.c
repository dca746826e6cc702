#include "flight/probe-room.h"
#include "flight/track.h"
#include "support/editing.h"

static SkrovSprite *new_block(int32_t side)
{
    SkrovPixel *pixels = g_new(SkrovPixel, (size_t)side * side);
    for (int32_t i = 0; i < side * side; i++)
        pixels[i] = SKROV_WHITE;
    return skrov_sprite_new("block.png", pixels, AT(side, side));
}

/* The ship is 11 pixels a side, and so is an object at (300, 300). A wall begins at x = 500. */
static SkrovScene *new_scene(SkrovBody body)
{
    g_autoptr(SkrovLevel) level = blank_level(600, 600, SKROV_FORM_SINGLE);
    fill_rect(level, (SkrovRect){500, 0, 10, 600}, (SkrovTexel){SKROV_BLACK});
    g_autoptr(SkrovSprite) block = new_block(11);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    skrov_settings_set_ship(settings, block);
    SkrovObject *object = &skrov_settings_add_object(settings, block)->physics;
    object->position = (SkrovVector){300, 300};
    object->body = body;
    skrov_level_set_settings(level, settings);
    return skrov_scene_new(level);
}

static void assert_says(const SkrovScene *scene, SkrovPoint at, const char *expected)
{
    g_autoptr(SkrovProbe) probe = skrov_probe_new(scene, at, 0);
    SkrovProbeRoom room = skrov_probe_measure(probe, scene, NULL);
    g_autofree char *text = skrov_probe_describe(probe, &room, 0);
    g_assert_cmpstr(text, ==, expected);
}

static void test_measures(void)
{
    g_autoptr(SkrovScene) scene = new_scene((SkrovBody){SKROV_SHAPE_HULL});
    assert_says(scene, AT(100, 100), "0°: clear by 100 px or more");
    assert_says(scene, AT(482, 100), "0°: clear by 12 px");
    assert_says(scene, AT(494, 100), "0°: clear by 0 px");
    assert_says(scene, AT(495, 100), "0°: 11 pixels touch");
    assert_says(scene, AT(560, 100), "0°: clear by 45 px");
    assert_says(scene, AT(282, 300), "0°: clear by 7 px");
    assert_says(scene, AT(295, 303), "0°: touches 1 object");
    g_autoptr(SkrovScene) boxed = new_scene((SkrovBody){SKROV_SHAPE_BOX, 40, 40});
    assert_says(boxed, AT(270, 300), "0°: clear by 4 px");
}

static void test_dial(void)
{
    g_autoptr(SkrovScene) scene = new_scene((SkrovBody){SKROV_SHAPE_HULL});
    g_autoptr(SkrovProbe) probe = skrov_probe_new(scene, AT(288, 300), 0);
    bool fits[8];
    skrov_probe_fits_by_angle(probe, scene, NULL, fits, G_N_ELEMENTS(fits));
    for (size_t i = 0; i < G_N_ELEMENTS(fits); i++)
        g_assert_cmpint(fits[i], ==, i % 2 == 0);
}

static void test_coasting(void)
{
    g_autoptr(SkrovScene) scene = new_scene((SkrovBody){SKROV_SHAPE_HULL});
    SkrovFlight start = skrov_flight_start_at(scene, (SkrovVector){300, 270}, 0);
    g_autoptr(SkrovMoment) moment = skrov_moment_new(scene, &start);
    g_autoptr(SkrovTrack) coast = skrov_track_new_coasting(moment, 180);
    g_assert_cmpint(coast->samples[coast->count - 1].marks, ==, SKROV_MARK_HIT);
    g_assert_cmpfloat_with_epsilon(coast->end.position.y, 289, 3);
    g_assert_cmpfloat(moment->objects[0].position.y, ==, 300);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/probe/measures-to-terrain-and-objects", test_measures);
    g_test_add_func("/probe/dial-minds-objects", test_dial);
    g_test_add_func("/coasting/ends-at-an-object", test_coasting);
    return g_test_run();
}
