/* The slips that people really make, each with its right result. */
#include "run.h"
#include "support/assertions.h"
#include "support/fixtures.h"
#include "support/levels.h"

#define PLAIN "*\"spawn\":[45,129],\"solid\":4336,\"harmful\":3936,\"pad\":400,\"goal\":200,*"

/* In a command, "@" stands for the folder of the slips, and " && " parts two commands. The pattern
 * is for the last one's output. */
static const struct {
    const char *name, *commands;
    int status;
    const char *pattern;
} slips[] = {
    {"mask-in-another-case", "info @Level01.png --json", 0, PLAIN},
    {"a-pair-is-listed-once", "check @Level01_Masked.png @Level01.png", 0,
     "*/Level01.png: no findings\n"},
    {"ship-in-another-case", "solve @ship-case.png --first", 0, "Beatable by ship.png*"},
    {"trailing-comma", "fly @comma.png --keys @graze.keys", 0, "*Objects left: 1 of 1*"},
    {"misspelt-key", "check @typo.png", 0,
     "*“rules.gravty” (did you mean “rules.gravity”?) [unknown-setting]\n"},
    {"misspelt-key-survives", "convert @typo.png -o a.png && check a.png", 0, "*gravty*"},
    {"print-black", "check @print-black.png", 0,
     "*warning: 3936 dark pixels, like #231F20, *[looks-solid]*"},
    {"print-black-is-fixed", "check @print-black.png --fix -o a.png && info a.png --json", 0,
     PLAIN},
    {"paint-colours", "check @paint-colours.png", 1,
     "*:45,129: *#ED1C24 [no-spawn]*:130,130: *#3F48CC [no-goal]*401 pixels*[near-colour]*"},
    {"paint-colours-are-snapped", "check @paint-colours.png --fix -o a.png && info a.png --json", 0,
     PLAIN},
    {"opaque-mask", "check @flat.png", 1, "*[opaque-mask]*"},
    {"opaque-mask-is-fixed", "check @flat.png --fix -o a.png && info a.png --json", 0, PLAIN},
    {"sheet-of-frames", "check @plain.png --ship @sheet-strip.png", 0,
     "*sheet of 3 frames*[odd-ship]*"},
    {"solid-background", "check @plain.png --ship @ship-black-key.png", 0,
     "*background, #000000,*[odd-ship]*"},
    {"shadow", "check @plain.png --ship @ship-shadow.png", 0, "*shadow*[odd-ship]*"},
    {"dot-goal", "check @dot-goal.png", 0, "*only 1 pixel wide*[narrow-goal]*"},
    {"ceiling-goal", "check @ceiling-goal.png", 0, "*faces up*[narrow-goal]*"},
    {"any-goal-will-do-under-drift", "check @ceiling-goal.png --rules drift", 0, "*no findings*"},
    {"bitmap", "convert @scan.bmp -o a.png --json", 0, PLAIN},
    {"bitmap-by-threshold", "convert @scan.bmp -o a.png --brightness 20 --json", 0,
     "*\"harmful\":3936,*"},
    {"dark-room-stays-beatable", "check @darkroom.png --fix -o a.png && solve a.png --first", 0,
     "Beatable*"},
    {"dither-goes-in-one-fix", "check @dither.png --fix -o a.png && check a.png", 0,
     "a.png: no findings\n"},
    {"reach-names-a-blocked-start", "reach @graze.png", 1,
     "The start is blocked: *above it\nBlocked poses: *"},
    {"solve-names-a-blocked-start", "solve @graze.png --first", 0,
     "Beatable*. The start is blocked: *"},
    {"a-missing-file-hides-no-findings", "check @typo.png nowhere.png @dot-goal.png --json", 2,
     "{*unknown-setting*narrow-goal*}\n"},
};

static void test_slip(gconstpointer index)
{
    size_t row = GPOINTER_TO_SIZE(index);
    g_autoptr(Scratch) scratch = scratch_new();
    g_auto(GStrv) commands = g_strsplit(slips[row].commands, " && ", -1);
    for (char **command = commands; *command; command++) {
        g_auto(GStrv) words = g_strsplit(*command, " ", -1);
        for (char **word = words; *word; word++) {
            g_autofree char *typed = *word;
            *word = *typed == '@' ? fixture_path("slips", typed + 1) : g_strdup(typed);
        }
        g_autoptr(Run) run = run_cli_with(scratch, NULL, (const char *const *)words);
        g_assert_cmpint(run->status, ==, command[1] ? 0 : slips[row].status);
        if (!command[1])
            assert_matches(run->out, slips[row].pattern);
    }
}

static void test_a_large_level_is_analysed(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovLevel) level =
        filled_level((SkrovPoint){6000, 6000}, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_WHITE});
    fill_rect(level, (SkrovRect){10, 100, 200, 5}, (SkrovTexel){SKROV_BLUE});
    fill_rect(level, (SkrovRect){100, 100, 1, 1}, (SkrovTexel){SKROV_RED});
    save_level(level, scratch_path(scratch, "a.png"));
    g_autoptr(Run) run = run_cli(scratch, "check", "a.png");
    assert_matches(run->out, "*[leaves-level]\n");
    g_assert_null(strstr(run->out, "not-analysed"));
}

static void test_solve_warns_of_walls_that_are_air(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *level = fixture_path("slips", "print-black.png");
    g_autoptr(Run) run = run_cli(scratch, "solve", level, "--first");
    assert_matches(run->err, "*3936 dark pixels*are air*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(slips); i++) {
        g_autofree char *name = g_strconcat("/slips/", slips[i].name, NULL);
        g_test_add_data_func(name, GSIZE_TO_POINTER(i), test_slip);
    }
    g_test_add_func("/slips/a-large-level-is-analysed", test_a_large_level_is_analysed);
    g_test_add_func("/slips/solve-warns-of-walls-that-are-air",
                    test_solve_warns_of_walls_that_are_air);
    return g_test_run();
}
