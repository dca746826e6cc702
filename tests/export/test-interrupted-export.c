/* However an export ends, the folder comes to hold wholly the old files or wholly the new ones. */
#include "../io/fault.h"
#include "export/export.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "support/scratch.h"
#include "support/system.h"

typedef struct {
    const char *format;
    const char *before, *after; /* the letters of the pack's levels; NULL is no earlier export */
} Case;

static const Case cases[] = {
    {"spacerace", NULL, "ab"}, {"spacerace", "ab", "bca"}, {"spacerace", "abc", "c"},
    {"folder", "ab", "bc"},    {"godot", "a", "ab"},
};

typedef struct {

    Scratch *scratch;
    /* All that a child needs. */
    char format[16], folder[256];
    uint32_t calls;
    bool is_killed; /* or else the disk is full */
} Trial;

static void write_pack(Scratch *scratch, const char *letters)
{
    g_autoptr(GString) text = g_string_new("{\"version\": 1, \"levels\": [");
    for (const char *letter = letters; *letter; letter++) {
        g_string_append_printf(text, "\"%c.png\",", *letter);
        /* Each pack has its own version of each level. */
        SkrovPoint size = {40 + *letter - 'a', 30 + (int32_t)strlen(letters) + *letters - 'a'};
        g_autoptr(SkrovLevel) level =
            filled_level(size, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_WHITE});
        fill_rect(level, (SkrovRect){9, 9, 1, 1}, (SkrovTexel){SKROV_RED});
        save_level(level, scratch_path(scratch, (char[]){*letter, '.', 'p', 'n', 'g', 0}));
    }
    scratch_write(scratch, "p.skrov-pack.json", g_string_append(text, "]}")->str, -1);
}

static SkrovExportRequest *new_request(const Trial *trial)
{
    SkrovExportRequest *request = skrov_export_request_new();
    request->exporter = skrov_exporter_find(trial->format);
    g_autofree char *pack = skrov_path_join(trial->folder, "p.skrov-pack.json");
    request->pack = skrov_pack_load(pack, NULL);
    request->output = skrov_path_join(trial->folder, "out");
    return request;
}

static bool try_export(const Trial *trial, GError **error)
{
    g_autoptr(SkrovExportRequest) request = new_request(trial);
    g_autoptr(SkrovExportPlan) plan = skrov_export_write(request, NULL, error);
    return plan != NULL;
}

static void export(const Trial *trial)
{
    g_autoptr(GError) error = NULL;
    try_export(trial, &error);
    g_assert_no_error(error);
}

static Trial trial_new(const Case *plan)
{
    Trial trial = {scratch_new(), .is_killed = true};
    g_strlcpy(trial.format, plan->format, sizeof trial.format);
    g_strlcpy(trial.folder, scratch_get_folder(trial.scratch), sizeof trial.folder);
    scratch_write(trial.scratch, "out/Content.mgcb", "/platform:Windows\n", -1);
    if (plan->before) {
        write_pack(trial.scratch, plan->before);
        export(&trial);
    }
    write_pack(trial.scratch, plan->after);
    return trial;
}

static char *describe_visible(const Trial *trial)
{
    g_autoptr(GRegex) hidden = g_regex_new("^.*/\\..*\\n", G_REGEX_MULTILINE, 0, NULL);
    return g_regex_replace_literal(hidden, scratch_describe(trial->scratch), -1, 0, "", 0, NULL);
}

static void export_until_struck(gpointer data)
{
    const Trial *trial = data;
    fault = (Fault){trial->calls, trial->is_killed ? child_kill_itself : NULL};
    try_export(trial, NULL);
    /* So that the parent can tell whether the fault has struck. */
    if (fault.calls_left == 0)
        child_kill_itself();
}

static void strike_at_every_call(const Case *plan, bool is_killed)
{
    Trial model = trial_new(plan);
    g_autofree char *old = describe_visible(&model);
    export(&model);
    g_autofree char *new = describe_visible(&model);
    const uint32_t stride = ON_WINDOWS ? 5 : SANITIZED ? 2 : 1;
    uint32_t olds = 0;
    uint32_t news = 0;
    for (bool finished = false; !finished;) {
        Trial trial = trial_new(plan);
        trial.calls = stride * (olds + news) + 1;
        trial.is_killed = is_killed;
        finished = child_wait(child_start(export_until_struck, &trial));

        g_autoptr(SkrovExportRequest) request = new_request(&trial);
        g_autoptr(SkrovExportPlan) preview = skrov_export_preview(request, NULL, NULL);
        g_autofree char *found = describe_visible(&trial);
        g_assert_cmpstr(found, ==, g_str_equal(found, old) ? old : new);
        g_assert_cmpuint(preview->foreign->len, ==, 0);
        *(g_str_equal(found, old) ? &olds : &news) += 1;

        export(&trial);
        g_assert_cmpstr(scratch_describe(trial.scratch), ==, scratch_describe(model.scratch));
        scratch_free(trial.scratch);
    }
    g_assert_cmpuint(stride * MIN(olds, news), >, 3);
    scratch_free(model.scratch);
}

static void test_killed(gconstpointer plan)
{
    strike_at_every_call(plan, true);
}

static void test_full_disk(gconstpointer plan)
{
    strike_at_every_call(plan, false);
}

/* Kills an export just after its journal is in place. */
static Trial trial_new_half_done(void)
{
    for (uint32_t calls = 1;; calls += ON_WINDOWS ? 3 : 1) {
        Trial trial = trial_new(&cases[1]);
        trial.calls = calls;
        g_assert_false(child_wait(child_start(export_until_struck, &trial)));
        if (skrov_file_exists(scratch_path(trial.scratch, "out/.skrov-export-journal")))
            return trial;
        scratch_free(trial.scratch);
    }
}

static void test_opening_a_level_finishes_it(void)
{
    Trial trial = trial_new_half_done();
    g_autoptr(SkrovLevel) level = load_level(scratch_path(trial.scratch, "out/level01.png"));
    g_assert_cmpint(level->width, ==, 41);
    g_assert_true(skrov_file_exists(scratch_path(trial.scratch, "out/level03_masked.png")));
    scratch_free(trial.scratch);
}

static void test_a_file_that_was_changed_since_stays(void)
{
    Trial trial = trial_new_half_done();
    const char *path = scratch_write(trial.scratch, "out/level02.png", "mine", -1);
    g_autoptr(GError) error = NULL;
    g_assert_false(try_export(&trial, &error));
    g_assert_error(error, SKROV_ERROR, SKROV_ERROR_FOREIGN_FILE);
    g_autofree char *text = read_text(path);
    g_assert_cmpstr(text, ==, "mine");
    scratch_free(trial.scratch);
}

int main(int argc, char **argv)
{
    child_take_over();
    g_test_init(&argc, &argv, NULL);
    /* Under Wine each takes minutes, so there it is one of SpaceRace and one of a folder. */
    for (size_t i = ON_WINDOWS; i < G_N_ELEMENTS(cases); i += 1 + ON_WINDOWS) {
        g_autofree char *killed = g_strdup_printf("/interrupted-export/killed-at-any-step/%s-%s",
                                                  cases[i].format, cases[i].after);
        g_test_add_data_func(killed, &cases[i], test_killed);
    }
    g_test_add_data_func("/interrupted-export/the-disk-is-full-at-any-step", &cases[1],
                         test_full_disk);
    g_test_add_func("/interrupted-export/opening-a-level-finishes-it",
                    test_opening_a_level_finishes_it);
    g_test_add_func("/interrupted-export/a-file-that-was-changed-since-stays",
                    test_a_file_that_was_changed_since_stays);
    return g_test_run();
}
