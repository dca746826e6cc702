#include "analysis/assessment.h"
#include "io/samples.h"
#include "paint/shapes/draw.h"
#include "support/assertions.h"
#include "support/fixtures.h"
#include "support/levels.h"

static void test_sample(gconstpointer data)
{
    const SkrovSample *sample = data;
    g_autoptr(SkrovLevel) level = load_level(sample->path);
    g_autoptr(SkrovAssessment) assessment =
        skrov_assess(level, (SkrovAssessmentRequest){SKROV_ASSESS_CHECKS}, NULL, NULL);
    const GPtrArray *findings = assessment->analysis->findings;
    g_assert_cmpstr(findings->len > 0 ? ((const SkrovFinding *)findings->pdata[0])->message : NULL,
                    ==, NULL);

    /* Under its shapes there is only rock, or only air. */
    g_autoptr(GPtrArray) none = skrov_shapes_new();
    skrov_level_set_shapes(level, none, NULL);
    g_assert_cmpuint(
        skrov_level_count_cells(level).solid % ((uint64_t)level->width * level->height), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const SkrovSample *sample = skrov_samples; sample->path; sample++) {
        g_autofree char *name = g_strconcat("/samples/is-faultless-and-all-shapes/",
                                            sample->path + strlen(SKROV_BUILTIN_PREFIX), NULL);
        if (!SANITIZED || (sample - skrov_samples) % 5 == 0)
            g_test_add_data_func(name, sample, test_sample);
    }
    return g_test_run();
}
