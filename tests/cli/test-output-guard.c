/* Every command, with every output aimed at every input. */
#include "run.h"
#include "support/assertions.h"
#include "support/fixtures.h"
#include "support/system.h"

#include <stdint.h>
#include <unistd.h>

#define SETTINGS                                                                             \
    "{\"version\": 1, \"ship\": \"ship.png\", \"objects\": [{\"sprite\": \"art/rock.png\", " \
    "\"x\": 100, \"y\": 30}]}"

enum {
    ART = 1 << 0,
    MASK = 1 << 1,
    SETTINGS_FILE = 1 << 2,
    SHIP = 1 << 3,
    OBJECT = 1 << 4,
    OTHER_SHIP = 1 << 5,
    KEYS = 1 << 6,
    LEVEL = ART | MASK | SETTINGS_FILE | SHIP | OBJECT,
};

/* In the order of those bits. */
static const char *const inputs[] = {"l.png",        "l_masked.png", "l.skrov.json", "ship.png",
                                     "art/rock.png", "other.png",    "l.keys"};

/* The output's name comes last. */
static const struct {
    const char *line;
    uint32_t guarded;
} commands[] = {
    {"solve l.png --first -o", LEVEL},
    {"solve l.skrov.json --first --ship other.png --keys l.keys -o", LEVEL | OTHER_SHIP},
    {"fly l.png --keys l.keys --trace", LEVEL | KEYS},
    {"fly l_masked.png --keys l.keys --ship other.png --trace", LEVEL | OTHER_SHIP | KEYS},
    {"render l.png --keys l.keys --ship builtin:skiff -o", LEVEL | KEYS},
    {"render l.png --ship other.png -o", LEVEL | OTHER_SHIP},
    {"convert l.png -o", LEVEL & ~ART},
    {"convert l.png --form single --ship other.png -o", (LEVEL & ~ART) | OTHER_SHIP},
    {"convert l.png --brightness 128 -o", LEVEL & ~ART},
    {"check l.png --fix --ship other.png -o", (LEVEL & ~ART) | OTHER_SHIP},
    {"hull other.png --sheet", OTHER_SHIP},
};

static void put(Scratch *scratch, const char *fixture, const char *name)
{
    g_autofree char *path = fixture_path("slips", fixture);
    scratch_copy(scratch, path, name);
}

static Scratch *new_game(void)
{
    Scratch *scratch = scratch_new();
    put(scratch, "Level01.png", "l.png");
    put(scratch, "Level01_Masked.png", "l_masked.png");
    put(scratch, "sprites/ship.png", "ship.png");
    put(scratch, "sprites/ship.png", "art/rock.png");
    put(scratch, "sprites/ship.png", "other.png");
    scratch_write(scratch, "l.skrov.json", SETTINGS, -1);
    scratch_write(scratch, "l.keys", "30 W\n", -1);
    if (!ON_WINDOWS)
        make_link(".", scratch_path(scratch, "here"));
    return scratch;
}

static char *digest_inputs(Scratch *scratch)
{
    GString *digests = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(inputs); i++) {
        g_autoptr(GBytes) bytes = read_bytes(scratch_path(scratch, inputs[i]));
        g_string_append_printf(digests, "%08X ", g_bytes_hash(bytes));
    }
    return g_string_free(digests, FALSE);
}

typedef enum {
    DIRECTLY,
    BY_DETOUR,
    BY_SYMBOLIC_LINKS,
    BY_HARD_LINK,
    N_WAYS,
} Way;

static char *name_input(Scratch *scratch, const char *input, Way way, GRand *random)
{
    static const char *const detours[] = {"./", "here/", "art/../", "here/here/art/../"};
    if (way == DIRECTLY)
        return g_strdup(input);
    /* Wine has no symbolic links, but Windows has other ways to spell a name. */
    if (ON_WINDOWS && way == BY_SYMBOLIC_LINKS)
        return g_strdelimit(g_ascii_strup(scratch_path(scratch, input), -1), "/", '\\');
    if (ON_WINDOWS && way == BY_DETOUR)
        return g_strconcat("art\\..\\", input, ".", NULL);
    if (way == BY_DETOUR)
        return g_strconcat(detours[g_rand_int_range(random, 0, G_N_ELEMENTS(detours))], input,
                           NULL);
    char *name = g_strdup(input);
    for (int32_t links = way == BY_HARD_LINK ? 1 : g_rand_int_range(random, 1, 4); links > 0;
         links--) {
        g_autofree char *target = name;
        name = g_strdup_printf("%08x.png", g_rand_int(random));
        const char *path = scratch_path(scratch, name);
        if (way == BY_HARD_LINK)
            make_hard_link(scratch_path(scratch, target), path);
        else
            make_link(target, path);
    }
    return name;
}

static void test_no_output_replaces_an_input(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Scratch) scratch = new_game();
    g_autofree char *before = digest_inputs(scratch);
    for (size_t i = 0; i < G_N_ELEMENTS(commands) * G_N_ELEMENTS(inputs) * N_WAYS; i++) {
        size_t command = i / N_WAYS / G_N_ELEMENTS(inputs);
        size_t input = i / N_WAYS % G_N_ELEMENTS(inputs);
        if (!(commands[command].guarded >> input & 1))
            continue;
        g_autofree char *output = name_input(scratch, inputs[input], i % N_WAYS, random);
        const char *names = scratch_list(scratch);
        g_autofree char *forced = g_strconcat(output, " --force", NULL);
        g_autoptr(Run) run =
            run_line(scratch, "%s %s", commands[command].line, i % 3 ? forced : output);
        assert_refused(run, "choose another");
        g_autofree char *after = digest_inputs(scratch);
        g_assert_cmpstr(after, ==, before);
        g_assert_cmpstr(scratch_list(scratch), ==, names);
    }
}

static void test_a_new_name_is_written(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(Scratch) scratch = new_game();
        g_autofree char *before = digest_inputs(scratch);
        g_autoptr(Run) run = run_line(scratch, "%s %s", commands[i].line, "new.png");
        g_assert_cmpint(run->status, ==, 0);
        g_assert_true(g_file_test(scratch_path(scratch, "new.png"), G_FILE_TEST_IS_REGULAR));
        g_autofree char *after = digest_inputs(scratch);
        g_assert_cmpstr(after, ==, before);
    }
}

static void test_a_companion_of_the_output_is_guarded(void)
{
    g_autoptr(Scratch) scratch = new_game();
    if (ON_WINDOWS)
        make_hard_link(scratch_path(scratch, "ship.png"), scratch_path(scratch, "m_masked.png"));
    else
        make_link("ship.png", scratch_path(scratch, "m_masked.png"));
    g_autoptr(Run) linked = run_line(scratch, "convert l.png -o m.png");
    assert_refused(linked, "m_masked.png: this is the sprite");
    put(scratch, "plain.png", "scan_masked.png");
    g_autoptr(Run) picture =
        run_line(scratch, "convert scan_masked.png --brightness 9 -o scan.png");
    assert_refused(picture, "being read");
    put(scratch, "plain.png", "p.png");
    g_autoptr(Run) future = run_line(scratch, "render p.png -o P_Masked.png");
    assert_refused(future, "mask");
}

static void test_work_in_place(void)
{
    g_autoptr(Scratch) scratch = new_game();
    g_autoptr(Run) solved = run_line(scratch, "solve l.png --first --keys l.keys -o l.keys");
    g_autoptr(Run) fixed =
        run_line(scratch, "check l.png --fix -o %s", ON_WINDOWS ? ".\\L.PNG" : "here/l.png");
    g_autoptr(Run) converted = run_line(scratch, "convert l_masked.png --form single -o l.png");
    g_assert_cmpint(solved->status | fixed->status | converted->status, ==, 0);
    g_autoptr(Run) flown = run_line(scratch, "fly l.png --json --keys l.keys");
    g_assert_cmpstr(json_object_get_string_member(run_get_json(flown), "outcome"), ==, "landed");
}

static void test_fixing_keeps_the_outputs_settings(void)
{
    g_autoptr(Scratch) scratch = new_game();
    put(scratch, "plain.png", "sketch.png");
    g_autoptr(Run) run = run_line(scratch, "check sketch.png --fix --force -o l.png");
    g_assert_cmpint(run->status, ==, 0);
    g_autofree char *settings = read_text(scratch_path(scratch, "l.skrov.json"));
    g_assert_cmpstr(settings, ==, SETTINGS);
}

static void test_a_failed_search_keeps_a_landing(void)
{
    g_autoptr(Scratch) scratch = new_game();
    g_autoptr(Run) solved = run_line(scratch, "solve l.png --first --force -o l.keys");
    g_autofree char *proof = read_text(scratch_path(scratch, "l.keys"));
    scratch_write(scratch, "l.skrov.json", "{\"version\": 1, \"rules\": {\"thrust\": 0}}", -1);
    g_autoptr(Run) failed = run_line(scratch, "solve l.png --seconds 0.05 -o l.keys");
    g_assert_cmpint(failed->status, ==, 1);
    assert_matches(failed->err, "*l.keys may hold a landing*");
    g_autofree char *after = read_text(scratch_path(scratch, "l.keys"));
    g_assert_cmpstr(after, ==, proof);
}

static void test_a_png_under_another_name_is_mentioned(void)
{
    static const char *const lines[] = {"render l.png -o", "convert l.png -o",
                                        "check l.png --fix -o", "hull ship.png --sheet"};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(Scratch) scratch = new_game();
        g_autoptr(Run) run = run_line(scratch, "%s %s", lines[i], i % 2 ? "x.jpg" : "x.tmx");
        g_assert_cmpint(run->status, ==, 0);
        assert_matches(run->err, "skrov-cli: x.??? was written as a PNG image*");
    }
}

static void test_a_failed_search_keeps_unknown_keys(void)
{
    g_autoptr(Scratch) scratch = new_game();
    scratch_write(scratch, "l.skrov.json", "{\"version\": 1, \"rules\": {\"thrust\": 0}}", -1);
    const char *const texts[] = {"40 W\n", "# not-found\n40 W\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        scratch_write(scratch, "old.keys", texts[i], -1);
        g_autoptr(Run) failed = run_line(scratch, "solve l.png --seconds 0.05 --force -o old.keys");
        g_autofree char *after = read_text(scratch_path(scratch, "old.keys"));
        g_assert_cmpint(g_str_equal(after, texts[i]), ==, i == 0);
    }
}

static void test_a_mask_is_not_imported_over_its_art(void)
{
    g_autoptr(Scratch) scratch = new_game();
    g_autoptr(Run) run = run_line(scratch, "convert l_masked.png --alpha 20 -o l.png");
    assert_refused(run, "l_masked.png");
}

static void test_saved_runs_replace_no_input(void)
{
    g_autoptr(Scratch) scratch = new_game();
    const char *note = scratch_write(scratch, "novice-1.keys", "# a note\n", -1);
    const char *const lines[] = {"playtest l.png --runs 2 --replays novice-1.keys --save-runs",
                                 "playtest l.png --runs 2 --replays . --save-runs"};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(Run) run = run_line(scratch, "%s %s", lines[i], "new/..");
        assert_refused(run, "novice-1.keys");
        g_autofree char *text = read_text(note);
        g_assert_cmpstr(text, ==, "# a note\n");
    }
    g_autoptr(Run) saved = run_line(scratch, "playtest l.png --runs 2 --json --save-runs runs");
    g_assert_cmpint(saved->status, ==, 0);
    g_autoptr(Run) loaded = run_line(scratch, "playtest l.png --runs 2 --json --replays runs");
    JsonObject *people = json_object_get_object_member(run_get_json(loaded), "people");
    g_assert_cmpint(json_object_get_int_member(people, "runs"), ==, 6);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/output-guard/no-output-replaces-an-input", test_no_output_replaces_an_input);
    g_test_add_func("/output-guard/a-new-name-is-written", test_a_new_name_is_written);
    g_test_add_func("/output-guard/a-companion-of-the-output-is-guarded",
                    test_a_companion_of_the_output_is_guarded);
    g_test_add_func("/output-guard/work-in-place-is-allowed", test_work_in_place);
    g_test_add_func("/output-guard/fixing-keeps-the-outputs-settings",
                    test_fixing_keeps_the_outputs_settings);
    g_test_add_func("/output-guard/a-failed-search-keeps-a-landing",
                    test_a_failed_search_keeps_a_landing);
    g_test_add_func("/output-guard/a-png-under-another-name-is-mentioned",
                    test_a_png_under_another_name_is_mentioned);
    g_test_add_func("/output-guard/a-failed-search-keeps-keys-flown-with-another-ship",
                    test_a_failed_search_keeps_unknown_keys);
    g_test_add_func("/output-guard/a-mask-is-not-imported-over-its-art",
                    test_a_mask_is_not_imported_over_its_art);
    g_test_add_func("/output-guard/saved-runs-replace-no-input", test_saved_runs_replace_no_input);
    return g_test_run();
}
