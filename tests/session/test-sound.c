/* From a flight to the samples that SDL is given, which its "disk" driver writes to a file. */
#include "io/flights/replay.h"
#include "session/flight/flight-sound.h"
#include "session/preferences.h"
#include "sound/speaker.h"
#include "support/editing.h"
#include "support/fixtures.h"
#include "support/scenes.h"
#include "support/scratch.h"

#include <math.h>

static float find_peak(const float *samples, size_t count)
{
    float peak = 0;
    for (size_t i = 0; i < count; i++)
        peak = fmaxf(peak, fabsf(samples[i]));
    return peak;
}

static void test_sounds_are_audible_and_do_not_click(void)
{
    for (SkrovSound sound = 0; sound < SKROV_N_SOUNDS; sound++) {
        size_t count = skrov_sound_count_samples(sound);
        g_autofree float *samples = g_new0(float, count);
        skrov_sound_render(sound, samples);
        g_assert_cmpfloat(find_peak(samples, count), >, 0.1);
        g_assert_cmpfloat(find_peak(samples, count), <, 1);
        /* The engine's end runs on into its start. */
        float before = sound == SKROV_SOUND_ENGINE ? samples[count - 1] : 0;
        g_assert_cmpfloat_with_epsilon(samples[0], before, 0.05);
        g_assert_cmpfloat_with_epsilon(samples[count - 1], before, 0.001);
    }
}

/* On how many ticks each sound is cued. */
static void count_cues(const SkrovScene *scene, const SkrovReplay *keys, uint32_t *counts)
{
    g_autoptr(SkrovMoment) moment = skrov_moment_new(scene, NULL);
    SkrovListener listener = skrov_listener_start(scene->world, &moment->flight, moment->objects);
    for (guint i = 0; i < keys->len; i++) {
        skrov_moment_step(moment, keys->data[i]);
        SkrovCues cues =
            skrov_listener_hear(&listener, scene->world, &moment->flight, moment->objects);
        for (SkrovSound sound = 0; sound < SKROV_N_SOUNDS; sound++)
            counts[sound] += cues.volumes[sound] > 0;
    }
}

static void test_a_mission_and_a_crash_are_heard(void)
{
    g_autoptr(SkrovLevel) level = load_fixture_level("missions", "collect.png", NULL, NULL);
    g_autoptr(SkrovScene) mission = skrov_scene_new(level);
    g_autofree char *path = fixture_path("missions", "collect.keys");
    g_autoptr(SkrovReplay) landing = skrov_replay_load(path, NULL);
    uint32_t won[SKROV_N_SOUNDS] = {0};
    count_cues(mission, landing, won);
    g_assert_cmpuint(won[SKROV_SOUND_PICKUP], ==, 3);
    g_assert_cmpuint(won[SKROV_SOUND_LANDING], ==, 1);
    g_assert_cmpuint(won[SKROV_SOUND_CRASH], ==, 0);

    g_autoptr(SkrovScene) box = load_box_scene();
    g_autoptr(SkrovReplay) upward = hold(SKROV_KEY_W, 900);
    uint32_t lost[SKROV_N_SOUNDS] = {0};
    count_cues(box, upward, lost);
    g_assert_cmpuint(lost[SKROV_SOUND_ENGINE], >, 60);
    g_assert_cmpuint(lost[SKROV_SOUND_CONTACT], >, 0);
    g_assert_cmpuint(lost[SKROV_SOUND_DAMAGE], >, 0);
    g_assert_cmpuint(lost[SKROV_SOUND_CRASH], ==, 1);
    g_assert_cmpuint(lost[SKROV_SOUND_LANDING] + lost[SKROV_SOUND_PICKUP], ==, 0);
}

static float find_peak_of_file(const char *path)
{
    g_autoptr(GBytes) bytes = read_bytes(path);
    return find_peak(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes) / sizeof(float));
}

/* Thrusts in a session, and calls `check` while the flight still runs. */
static void thrust(bool has_sound, void (*check)(const char *path))
{
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_path(scratch, "sound.raw");
    g_setenv("SDL_DISKAUDIOFILE", path, TRUE);
    g_autoptr(GSettings) preferences = skrov_preferences_new(false);
    g_settings_set_boolean(preferences, "sound", has_sound);
    g_autoptr(SkrovSession) session = g_object_new(SKROV_TYPE_SESSION, NULL);
    g_autoptr(SkrovFlightSound) sound = skrov_flight_sound_new(session, preferences);
    SkrovFlightController *controller = skrov_session_get_flight_controller(session);
    skrov_flight_controller_start(controller, NULL, NULL);
    skrov_flight_controller_hold(controller, SKROV_KEY_W);
    for (int64_t frame = 0; frame < 10; frame++)
        skrov_flight_controller_advance(controller, frame * G_USEC_PER_SEC / 60);
    g_assert_true(skrov_flight_controller_get_present(controller)->flight.thrusting);
    check(path);
    skrov_session_close(session);
}

/* If there never is any, the test's own timeout ends it. */
static void wait_for_sound(const char *path)
{
    while (find_peak_of_file(path) < 0.1)
        g_usleep(G_USEC_PER_SEC / 100);
}

static void assert_no_device_is_open(const char *path)
{
    g_assert_false(skrov_file_exists(path));
}

static void test_the_engine_reaches_the_device_unless_muted(void)
{
    g_setenv("SDL_AUDIODRIVER", "none", TRUE);
    thrust(true, assert_no_device_is_open);
    g_setenv("SDL_AUDIODRIVER", "disk", TRUE);
    thrust(false, assert_no_device_is_open);
    thrust(true, wait_for_sound);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sound/sounds-are-audible-and-do-not-click",
                    test_sounds_are_audible_and_do_not_click);
    g_test_add_func("/sound/a-mission-and-a-crash-are-heard", test_a_mission_and_a_crash_are_heard);
    g_test_add_func("/sound/the-engine-reaches-the-device-unless-muted",
                    test_the_engine_reaches_the_device_unless_muted);
    return g_test_run();
}
