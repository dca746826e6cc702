#include "run.h"
#include "support/assertions.h"
#include "support/fixtures.h"

static Scratch *scratch_with(const char *folder, const char *level)
{
    Scratch *scratch = scratch_new();
    scratch_copy_fixture(scratch, "conformance", "dart.png");
    scratch_copy_fixture(scratch, folder, level);
    return scratch;
}

static void test_check(void)
{
    g_autoptr(Scratch) scratch = scratch_with("faults", "speck.png");
    scratch_copy_fixture(scratch, "faults", "no-goal.png");
    g_autoptr(Run) warned = run_cli(scratch, "check", "speck.png", "--ship", "dart.png", "--json");
    JsonArray *findings = json_object_get_array_member(run_get_json(warned), "findings");
    g_assert_cmpuint(json_array_get_length(findings), ==, 1);
    JsonObject *finding = json_array_get_object_element(findings, 0);
    g_assert_cmpstr(json_object_get_string_member(finding, "level"), ==, "speck.png");
    g_assert_cmpstr(json_object_get_string_member(finding, "id"), ==, "speck");
    g_assert_cmpstr(json_object_get_string_member(finding, "severity"), ==, "warning");
    g_assert_cmpint(json_object_get_int_member(finding, "count"), ==, 1);

    g_autoptr(Run) failed = run_cli(scratch, "check", "no-goal.png", "speck.png");
    g_assert_cmpint(failed->status, ==, 1);
    assert_matches(failed->out, "no-goal.png:*: error: *[no-goal]\nspeck.png:*[speck]\n");
}

static void test_fix(void)
{
    g_autoptr(Scratch) scratch = scratch_with("faults", "almost-red-spawn.png");
    g_autoptr(Run) refused = run_cli(scratch, "check", "almost-red-spawn.png", "--fix");
    assert_refused(refused, "-o LEVEL");

    g_autoptr(Run) fixed = run_cli(scratch, "check", "almost-red-spawn.png", "--ship", "dart.png",
                                   "--fix", "-o", "fixed.png");
    g_assert_cmpint(fixed->status, ==, 0);
    g_assert_cmpstr(scratch_list(scratch), ==,
                    ".skrov-outputs almost-red-spawn.png dart.png fixed.png");
    g_autoptr(Run) after = run_cli(scratch, "check", "fixed.png", "--ship", "dart.png");
    g_assert_cmpstr(after->out, ==, "fixed.png: no findings\n");
}

static void test_cut_off(void)
{
    g_autoptr(Scratch) scratch = scratch_with("courses", "too-narrow.png");
    g_autoptr(Run) reach =
        run_cli(scratch, "reach", "too-narrow.png", "--ship", "dart.png", "--json");
    g_assert_cmpint(reach->status, ==, 1);
    assert_matches(reach->out, "*\"goal_reachable\":false*\"blocked_poses\":6007968*");

    g_autoptr(Run) solve = run_cli(scratch, "solve", "too-narrow.png", "--ship", "dart.png",
                                   "--json", "-o", "out.keys");
    g_assert_cmpint(solve->status, ==, 1);
    assert_matches(solve->out, "*\"outcome\":\"no-route\"*");
    g_assert_cmpstr(scratch_list(scratch), ==, "dart.png too-narrow.png");
}

static void test_solve(void)
{
    g_autoptr(Scratch) scratch = scratch_with("faults", "clean.png");
    g_autoptr(Run) solve = run_cli(scratch, "solve", "clean.png", "--ship", "dart.png", "--json",
                                   "--first", "--seconds", "100", "-o", "out.keys");
    g_autoptr(Run) fly =
        run_cli(scratch, "fly", "clean.png", "--ship", "dart.png", "--json", "--keys", "out.keys");
    g_assert_cmpstr(json_object_get_string_member(run_get_json(fly), "outcome"), ==, "landed");
    g_assert_cmpint(json_object_get_int_member(run_get_json(fly), "ticks"), ==,
                    json_object_get_int_member(run_get_json(solve), "ticks"));

    g_autoptr(Run) refused = run_cli(scratch, "solve", "clean.png", "--prefer", "luck");
    assert_refused(refused, "--prefer");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/check/fails-on-errors-only", test_check);
    g_test_add_func("/check/fix-writes-a-clean-level", test_fix);
    g_test_add_func("/reach/and-solve-fail-when-the-goal-is-cut-off", test_cut_off);
    g_test_add_func("/solve/writes-keys-that-fly-lands", test_solve);
    return g_test_run();
}
