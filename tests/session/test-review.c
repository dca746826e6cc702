/* What the card says of a level: its verdict in words, and its concerns in order. */
#include "session/review.h"
#include "session/runners/verdict.h"
#include "support/assertions.h"
#include "support/editing.h"
#include "support/levels.h"

/* Takes the level, and waits for its verdict. */
static SkrovSession *new_session(SkrovLevel *level)
{
    SkrovSession *session = g_object_new(SKROV_TYPE_SESSION, NULL);
    g_autoptr(SkrovDocument) document = skrov_document_new(level, "");
    skrov_session_set_document(session, document, NULL);
    wait_until(!skrov_analysis_runner_get_status(skrov_session_get_analysis_runner(session))
                    .solution_stale);
    return session;
}

static SkrovAnalysisStatus get_status(SkrovSession *session)
{
    return skrov_analysis_runner_get_status(skrov_session_get_analysis_runner(session));
}

static void test_verdicts(void)
{
    static const struct {
        const char *level, *mark, *headline, *title;
        int32_t number;
    } cases[] = {
        {"speck.png", "warning", "Beatable", "*peck*", 1},
        {"walled-off.png", "error", "Not beatable", "Goal out of reach", 1},
        {"no-goal.png", "error", "Not ready to fly", "No goal", 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SkrovSession) session =
            new_session(load_fixture_level("faults", cases[i].level, NULL, NULL));
        g_auto(SkrovVerdictText) verdict = skrov_verdict_text_new(get_status(session));
        g_assert_cmpstr(verdict.mark, ==, cases[i].mark);
        g_assert_cmpstr(verdict.headline, ==, cases[i].headline);
        g_autoptr(GArray) concerns = skrov_session_list_concerns(session);
        assert_matches(skrov_concern_get_title(&g_array_index(concerns, SkrovConcern, 0)),
                       cases[i].title);
        g_assert_cmpint(g_array_index(concerns, SkrovConcern, 0).number, ==, cases[i].number);
        skrov_session_close(session);
    }
}

static void test_both_times_are_named(void)
{
    g_autoptr(SkrovSession) session =
        new_session(load_fixture_level("faults", "clean.png", NULL, NULL));
    SkrovSolution stunt = {.flight = {.ticks = 300, .fuel = 75, .shield = 100}};
    SkrovSolution gentle = {.flight.ticks = 750};
    SkrovAnalysisStatus status = {get_status(session).analysis, &stunt, &gentle, .verdict = ""};
    g_auto(SkrovVerdictText) verdict = skrov_verdict_text_new(status);
    assert_matches(verdict.detail, "*stunt*5.0 s*25 %*{win.watch} shows a gentle landing*12.5 s.");
    skrov_session_close(session);
}

static void test_rare_trouble_is_left_out(void)
{
    const SkrovHotspot spots[] = {{{10, 20}, 0.3F}, {{30, 40}, 0.05F}, {{50, 60}, 0.049F}};
    g_autoptr(GArray) hotspots =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof *spots), spots, G_N_ELEMENTS(spots));
    SkrovSolution best_try = {
        .verdict = SKROV_VERDICT_NOT_FOUND, .furthest = {7, 8}, .obstacle = SKROV_OBSTACLE_FUEL};
    g_autoptr(GArray) concerns = skrov_concerns_list(
        NULL, &best_try, &(SkrovPlaytest){.is_rated = true, .hotspots = hotspots});
    const int32_t lefts[] = {7, 10, 30};
    g_assert_cmpuint(concerns->len, ==, G_N_ELEMENTS(lefts));
    for (guint i = 0; i < G_N_ELEMENTS(lefts); i++) {
        g_assert_cmpint(g_array_index(concerns, SkrovConcern, i).number, ==, i + 1);
        g_assert_cmpint(g_array_index(concerns, SkrovConcern, i).place.x, ==, lefts[i]);
    }
}

static void test_every_finding_has_a_remedy(void)
{
    for (const SkrovCheck *const *check = skrov_checks; *check; check++)
        g_assert_cmpstr(skrov_concern_get_remedy(&(SkrovConcern){&(SkrovFinding){*check}}), >, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/review/the-verdict-and-the-worst-concern-agree", test_verdicts);
    g_test_add_func("/review/the-stunt-and-the-gentle-landing-are-told-apart",
                    test_both_times_are_named);
    g_test_add_func("/review/rare-trouble-is-left-out", test_rare_trouble_is_left_out);
    g_test_add_func("/review/every-finding-has-a-remedy", test_every_finding_has_a_remedy);
    return g_test_run();
}
