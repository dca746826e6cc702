#include "paint/reshape.h"
#include "session/files/level-job.h"
#include "session/flight/replay-jobs.h"
#include "support/editing.h"
#include "support/fixtures.h"
#include "support/scratch.h"

static void note_name(GString *names, GParamSpec *spec)
{
    if (!strstr(names->str, spec->name))
        g_string_append_printf(names, "%s ", spec->name);
}

static void test_properties_follow_the_document(void)
{
    g_autoptr(GString) names = g_string_new(NULL);
    g_autoptr(SkrovSession) session = g_object_new(SKROV_TYPE_SESSION, NULL);
    g_autoptr(SkrovDocument) first = g_object_ref(skrov_session_get_document(session));
    g_autoptr(SkrovDocument) second =
        skrov_document_new(blank_level(99, 99, SKROV_FORM_SINGLE), "Second");
    skrov_session_set_document(session, second, NULL);
    g_signal_connect_swapped(session, "notify", G_CALLBACK(note_name), names);

    skrov_document_replace(first, "Replace", blank_level(9, 9, SKROV_FORM_SINGLE));
    g_assert_cmpstr(names->str, ==, "");
    editing_click(skrov_session_get_editor(session), AT(50, 50));
    g_assert_cmpstr(names->str, ==, "level title modified undo-label redo-label ");

    g_autofree char *label = NULL;
    gboolean modified;
    g_object_get(session, "undo-label", &label, "modified", &modified, NULL);
    g_assert_cmpstr(label, ==, "Brush");
    g_assert_true(modified);
    skrov_session_close(session);
}

static SkrovLevel *crop(const SkrovLevel *level, gconstpointer data, SkrovProgress *progress,
                        GError **error)
{
    return skrov_level_new_reframed(level, (SkrovRect){0, 0, 99, 99});
}

static void test_a_level_job_is_one_step_unless_the_level_was_edited(void)
{
    g_autoptr(SkrovSession) session = g_object_new(SKROV_TYPE_SESSION, NULL);
    const char *label;
    skrov_session_change_level(session, "Crop", crop, NULL, NULL);
    editing_click(skrov_session_get_editor(session), AT(50, 50));
    wait_until(!skrov_session_get_job(session, &label));
    g_assert_cmpint(skrov_session_get_level(session)->width, ==, 640);

    skrov_session_change_level(session, "Crop", crop, NULL, NULL);
    wait_until(!skrov_session_get_job(session, &label));
    g_assert_cmpint(skrov_session_get_level(session)->width, ==, 99);
    skrov_document_walk(skrov_session_get_document(session), SKROV_UNDO);
    g_assert_cmpint(skrov_session_get_level(session)->width, ==, 640);
    skrov_session_close(session);
}

static void note_success(gpointer done, const GError *error)
{
    g_assert_no_error(error);
    *(bool *)done = true;
}

static void test_a_replay_is_flown_whole_and_exported_in_the_background(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovSession) session = g_object_new(SKROV_TYPE_SESSION, NULL);
    bool done = false;
    scratch_write(scratch, "a.keys", "30 W\n20 -\n", -1);
    skrov_session_play_replay(session, scratch_path(scratch, "a.keys"), note_success, &done);
    wait_until(done);
    const SkrovTimeline *flight =
        skrov_flight_controller_get_timeline(skrov_session_get_flight_controller(session));
    g_assert_cmpuint(skrov_timeline_get_last_tick(flight), ==, 50);
    g_assert_cmpuint(skrov_timeline_get_present(flight)->tick, ==, 0);

    done = false;
    skrov_session_export_trace(session, scratch_path(scratch, "a.csv"), note_success, &done);
    wait_until(done);
    g_autofree char *trace = read_text(scratch_path(scratch, "a.csv"));
    g_auto(GStrv) rows = g_strsplit(g_strchomp(trace), "\n", -1);
    g_assert_cmpuint(g_strv_length(rows), ==, 51);
    g_assert_true(g_str_has_prefix(rows[50], "50,"));
    skrov_session_close(session);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(Scratch) state = scratch_new();
    g_setenv("XDG_STATE_HOME", scratch_get_folder(state), TRUE);
    g_test_add_func("/session/properties-follow-the-document", test_properties_follow_the_document);
    g_test_add_func("/session/a-level-job-is-one-step-unless-the-level-was-edited",
                    test_a_level_job_is_one_step_unless_the_level_was_edited);
    g_test_add_func("/session/a-replay-is-flown-whole-and-exported-in-the-background",
                    test_a_replay_is_flown_whole_and_exported_in_the_background);
    return g_test_run();
}
