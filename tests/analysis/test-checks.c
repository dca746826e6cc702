#include "analysis/checks/fixes.h"
#include "rooms.h"
#include "support/assertions.h"
#include "support/csv.h"
#include "support/editing.h"
#include "support/fixtures.h"
#include "support/levels.h"

static SkrovAnalysis *analyse(const SkrovLevel *level)
{
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    return skrov_analysis_new(scene, NULL, NULL, NULL);
}

/* `ids` is all that must be found, in order and parted by spaces. */
static void assert_findings(const SkrovLevel *level, const char *ids)
{
    g_autoptr(SkrovAnalysis) analysis = analyse(level);
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < analysis->findings->len; i++) {
        const SkrovFinding *finding = analysis->findings->pdata[i];
        g_string_append_printf(found, "%s%s", i > 0 ? " " : "", finding->check->id);
        g_assert_false(skrov_rect_is_empty(finding->bounds));
        g_assert_nonnull(finding->message);
    }
    g_assert_cmpstr(found->str, ==, ids);
}

static void assert_finding(const SkrovLevel *level, const char *id, SkrovPoint at, uint64_t count)
{
    g_autoptr(SkrovAnalysis) analysis = analyse(level);
    const SkrovFinding *finding = skrov_analysis_find(analysis, id);
    g_assert_nonnull(finding);
    g_assert_cmpint(finding->x, ==, at.x);
    g_assert_cmpint(finding->y, ==, at.y);
    g_assert_cmpuint(finding->count, ==, count);
}

static void fix(SkrovLevel *level, const char *id)
{
    g_autoptr(SkrovAnalysis) analysis = analyse(level);
    const SkrovFinding *finding = skrov_analysis_find(analysis, id);
    g_assert_nonnull(finding);
    finding->check->fix(level, finding);
}

static SkrovLevel *load_fault(const char *name)
{
    return load_fixture_level("faults", name, "../conformance/dart.png", NULL);
}

static SkrovTexel grey(uint32_t value)
{
    return (SkrovTexel){skrov_pixel_new(value, value, value, 255)};
}

static void test_table(void)
{
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    SkrovSeverity severity = SKROV_SEVERITY_ERROR;
    for (const SkrovCheck *const *check = skrov_checks; *check; check++) {
        /* An id may stand for an error and for a warning, as objective-unreachable does. */
        g_assert_true(
            g_hash_table_add(ids, g_strdup_printf("%s %d", (*check)->id, (*check)->severity)));
        g_assert_nonnull((*check)->title);
        g_assert_cmpint(!(*check)->fix, ==, !(*check)->fix_label);
        g_assert_cmpint((*check)->severity, >=, severity);
        severity = (*check)->severity;
    }
}

static void test_faults(void)
{
    g_autofree char *path = fixture_path("faults", "findings.csv");
    g_autoptr(Csv) csv = csv_load(path);
    for (size_t row = 0; row < csv_get_row_count(csv); row++) {
        g_autoptr(SkrovLevel) level = load_fault(csv_get(csv, row, "level"));
        const char *expected = csv_get(csv, row, "must_report");
        /* The masked levels draw no platform, and a faint solid cannot be seen either. */
        if (g_str_equal(expected, "faint-solid"))
            expected = "faint-solid invisible-wall hidden-goal";
        else if (level->form == SKROV_FORM_MASKED && !*expected)
            expected = "hidden-goal";
        assert_findings(level, expected);
    }
}

static void test_fixes(void)
{
    static const struct {
        const char *level, *check, *clean;
    } cases[] = {
        {"almost-red-spawn.png", "near-colour", "clean.png"},
        {"almost-blue-goal.png", "near-colour", "clean.png"},
        {"two-spawns.png", "many-spawns", "clean.png"},
        {"speck.png", "speck", "clean.png"},
        {"faint-mask.png", "faint-solid", "masked-clean.png"},
        {"almost-black-wall.png", "near-colour"},
        {"hollow-goal.png", "hollow-pad"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SkrovLevel) level = load_fault(cases[i].level);
        fix(level, cases[i].check);
        assert_findings(level, g_strcmp0(cases[i].clean, "masked-clean.png") ? "" : "hidden-goal");
        if (cases[i].clean) {
            g_autoptr(SkrovLevel) clean = load_fault(cases[i].clean);
            assert_same_pixels(level, clean);
        }
    }
}

static void test_real_levels(void)
{
    static const struct {
        const char *name;
        uint64_t harmful;
    } levels[] = {{"level01.png", 192}, {"level02.png", 7}};
    g_autofree char *ship = test_data_path_or_skip("spacerace", "ship.png");
    for (size_t i = 0; ship && i < G_N_ELEMENTS(levels); i++) {
        g_autofree char *path = test_data_path("spacerace", levels[i].name);
        g_autoptr(SkrovLevel) level = load_level_with(path, ship, NULL);
        g_autoptr(SkrovAnalysis) analysis = analyse(level);
        g_assert_cmpuint(skrov_analysis_count(analysis, SKROV_SEVERITY_ERROR), ==, 0);
        g_assert_cmpuint(skrov_analysis_count(analysis, SKROV_SEVERITY_WARNING), <=, 2);
        g_assert_cmpuint(skrov_analysis_find(analysis, "stray-damage")->count, ==,
                         levels[i].harmful);
        g_assert_null(skrov_analysis_find(analysis, "invisible-wall"));
        g_assert_null(skrov_analysis_find(analysis, "hidden-goal"));
    }
}

static void test_samples(void)
{
    for (const char *const *name = sample_names; *name; name++) {
        g_autoptr(SkrovLevel) level = load_sample(*name);
        g_autoptr(SkrovAnalysis) analysis = analyse(level);
        g_assert_cmpuint(skrov_analysis_count(analysis, SKROV_SEVERITY_ERROR), ==, 0);
        g_assert_cmpuint(skrov_analysis_count(analysis, SKROV_SEVERITY_WARNING), ==, 0);
    }
}

static bool reports(const SkrovLevel *level, const char *id)
{
    g_autoptr(SkrovAnalysis) analysis = analyse(level);
    return skrov_analysis_find(analysis, id) != NULL;
}

static void test_what_the_player_cannot_see(void)
{
    g_autoptr(SkrovEditor) editor = editing_new(load_sample("outpost"));
    editing_paint(editor, (SkrovRect){250, 120, 40, 40}, SKROV_KIND_SOLID);
    g_assert_true(reports(skrov_editor_get_level(editor), "invisible-wall"));
    g_assert_false(reports(skrov_editor_get_level(editor), "hidden-goal"));
    editing_paint(editor, (SkrovRect){460, 400, 60, 4}, SKROV_KIND_GOAL);
    g_assert_true(reports(skrov_editor_get_level(editor), "hidden-goal"));
}

static void test_grass_marks_no_goal(void)
{
    const SkrovPixel grass = SKROV_RGBA(0x40A030FF);
    g_autoptr(SkrovLevel) level = blank_level(400, 200, SKROV_FORM_MASKED);
    fill_rect(level, (SkrovRect){0, 100, 400, 100}, (SkrovTexel){SKY, SKROV_BLACK});
    fill_rect(level, (SkrovRect){100, 100, 180, 4}, (SkrovTexel){SKY, grass});
    fill_rect(level, (SkrovRect){160, 100, 60, 4}, (SkrovTexel){SKROV_BLUE, grass});
    g_assert_true(reports(level, "hidden-goal"));
    fill_rect(level, (SkrovRect){160, 100, 60, 4}, (SkrovTexel){SKROV_BLUE, SKROV_WHITE});
    g_assert_false(reports(level, "hidden-goal"));
}

static void test_soft_brush(void)
{
    g_autoptr(SkrovLevel) level = room_new(400, 240);
    for (int32_t ring = 12; ring >= 0; ring--)
        fill_rect(level, skrov_rect_grow((SkrovRect){180, 60, 20, 20}, ring), grey(ring * ring));
    assert_finding(level, "near-colour", (SkrovPoint){176, 56}, 28 * 28 - 20 * 20);
    fix(level, "near-colour");
    assert_findings(level, "");
}

static void test_translucent_wall(void)
{
    g_autoptr(SkrovLevel) level = room_new(400, 240);
    fill_rect(level, (SkrovRect){100, 10, 150, 70}, (SkrovTexel){SKROV_RGBA(0x000000FE)});
    assert_finding(level, "near-colour", (SkrovPoint){100, 10}, 150 * 70);
}

static void test_dark_art(void)
{
    g_autoptr(SkrovLevel) dusk = room_new(400, 240);
    for (int32_t y = 10; y < 120; y++)
        fill_rect(dusk, (SkrovRect){10, y, 380, 1}, grey(y / 2));
    g_autoptr(SkrovLevel) night = room_new(400, 240);
    fill_rect(night, (SkrovRect){10, 10, 380, 215}, grey(8));
    for (int32_t x = 20; x < 380; x += 9) {
        fill_rect(dusk, (SkrovRect){x, 12 + x % 17, 1, 1}, AIR);
        fill_rect(night, (SkrovRect){x, 12 + x % 17, 1, 1}, AIR);
    }
    /* No near colour, but neither sky sets off a black wall. */
    assert_findings(dusk, "invisible-wall");
    assert_findings(night, "invisible-wall");
}

static void test_specks(void)
{
    g_autoptr(SkrovLevel) level = room_new(400, 240);
    /* Four and five pixels that meet only at their corners, across the corner of a tile. */
    for (int32_t i = 0; i < 5; i++) {
        fill_rect(level, (SkrovRect){62 + MIN(i, 3), 62 + MIN(i, 3), 1, 1}, WALL);
        fill_rect(level, (SkrovRect){130 - i, 62 + i, 1, 1}, WALL);
    }
    fill_rect(level, (SkrovRect){200, 120, 2, 1}, WALL);
    /* And one in a closed box. */
    fill_rect(level, (SkrovRect){280, 20, 80, 80}, WALL);
    fill_rect(level, (SkrovRect){290, 30, 60, 60}, AIR);
    fill_rect(level, (SkrovRect){320, 60, 1, 1}, WALL);
    assert_finding(level, "speck", (SkrovPoint){62, 62}, 2);
}

static void test_stray_damage(void)
{
    g_autoptr(SkrovLevel) level = load_fault("masked-clean.png");
    SkrovTexel black = {SKROV_BLACK, SKROV_BLACK};
    fill_rect(level, (SkrovRect){200, 280, 20, 20}, black);
    assert_findings(level, "hidden-goal");
    fill_rect(level, (SkrovRect){210, 250, 2, 1}, black);
    assert_finding(level, "stray-damage", (SkrovPoint){210, 250}, 2);

    SkrovCellCounts before = skrov_level_count_cells(level);
    fix(level, "stray-damage");
    assert_findings(level, "hidden-goal");
    g_assert_cmpuint(skrov_level_count_cells(level).solid, ==, before.solid);
    g_assert_cmpuint(skrov_level_count_cells(level).harmful, ==, 20 * 20);
}

static void test_falling_out(void)
{
    g_autoptr(SkrovLevel) level = room_new(400, 240);
    fill_rect(level, (SkrovRect){20, 226, 100, 14}, AIR);
    assert_findings(level, "unsafe-start leaves-level");
    room_set_rules(level, skrov_rules_preset(SKROV_PRESET_DRIFT));
    assert_findings(level, "");
}

static void test_objects(void)
{
    g_autoptr(SkrovLevel) level = room_new(400, 240);
    SkrovObject object = skrov_object_default(NULL);
    object.position = (SkrovVector){-2, 50};
    room_add_object(level, "builtin:rock", object);
    assert_findings(level, "");

    object.velocity.x = -100;
    room_add_object(level, "builtin:rock", object);
    assert_finding(level, "object-outside", (SkrovPoint){-2, 50}, 1);

    object.position = (SkrovVector){72, 205};
    object.velocity.x = 0;
    object.repel = false;
    room_add_object(level, "/nowhere/gone.png", object);
    assert_findings(level, "missing-sprite object-on-spawn object-outside");
    g_autoptr(SkrovAnalysis) analysis = analyse(level);
    assert_matches(skrov_analysis_find(analysis, "missing-sprite")->message, "*gone.png*");
}

static void test_false_walls(void)
{
    const uint32_t colours[] = {0x231F20FF, 0x333333FF, 0x1A1A2EFF, 0x000000C0, 0x00000080};
    for (size_t i = 0; i < G_N_ELEMENTS(colours); i++) {
        g_autoptr(SkrovLevel) level = room_new(400, 240);
        fill_rect(level, (SkrovRect){150, 10, 1 + 20 * (int32_t)i, 70},
                  (SkrovTexel){SKROV_RGBA(colours[i])});
        assert_findings(level, "looks-solid");
        assert_finding(level, "looks-solid", (SkrovPoint){150, 10}, (1 + 20 * i) * 70);
        fix(level, "looks-solid");
        assert_findings(level, "");
    }
    g_autoptr(SkrovLevel) soft_edge = room_new(400, 240);
    fill_rect(soft_edge, (SkrovRect){10, 10, 380, 1}, grey(40));
    assert_findings(soft_edge, "");
}

static void test_ordinary_ships(void)
{
    const char *const ships[] = {"dart.png", "ring.png", "slab.png"};
    for (size_t i = 0; i < G_N_ELEMENTS(ships); i++) {
        g_autoptr(SkrovLevel) level = load_fixture_level("conformance", "box.png", ships[i], NULL);
        assert_findings(level, "");
    }
    g_autoptr(Drawing) twin_hull =
        drawing_new("..#....#.. .###..###. ########## ########## .###..###. .###..###.");
    g_autoptr(SkrovLevel) level = room_new(400, 240);
    room_set_ship(level, twin_hull);
    assert_findings(level, "");
}

static void test_touching_frames(void)
{
    g_autoptr(Drawing) sheet = drawing_new(
        "..#....#.. ..#....#.. ..#....#.. .###..###. .###..###. .###..###. .###..###. ##########");
    g_autoptr(SkrovLevel) level = room_new(400, 240);
    room_set_ship(level, sheet);
    assert_findings(level, "odd-ship");
}

static void test_a_fix_that_costs_too_much_fuel(void)
{
    g_autoptr(SkrovLevel) level = room_new(400, 1500);
    SkrovRules rules = skrov_rules_preset(SKROV_PRESET_SPACERACE);
    rules.fuel_burn = 0.6F;
    room_set_rules(level, rules);
    fill_rect(level, (SkrovRect){190, 150, 20, 1340}, grey(5));
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovAnalysis) analysis = skrov_analysis_new(scene, NULL, NULL, NULL);
    g_autoptr(SkrovFixes) fixes = skrov_fix_all(analysis, NULL, NULL);
    g_assert_cmpuint(fixes->withheld->len, ==, 1);
    assert_same_pixels(fixes->analysis->scene->level, level);
}

static void test_dark_decoration_is_not_fixed_unasked(void)
{
    static const struct {
        SkrovRect area;
        uint32_t rgba;
        guint fixes;
    } cases[] = {
        {{180, 40, 30, 12}, 0x222222FF, 0}, /* a caption */
        {{10, 10, 380, 40}, 0x141832FF, 0}, /* a band of night sky */
        {{180, 10, 30, 60}, 0x231F20FF, 1}, /* a wall that goes on from a real one */
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SkrovLevel) level = room_new(400, 300);
        fill_rect(level, cases[i].area, (SkrovTexel){SKROV_RGBA(cases[i].rgba)});
        assert_findings(level, "looks-solid");
        g_autoptr(SkrovAnalysis) analysis = analyse(level);
        g_autoptr(SkrovFixes) fixes = skrov_fix_all(analysis, NULL, NULL);
        g_assert_cmpuint(fixes->applied->len, ==, cases[i].fixes);
    }
}

static void test_a_glass_dome_is_no_shadow(void)
{
    const SkrovPoint size = {30, 30};
    const SkrovPixel tops[] = {SKROV_RGBA(0xA0D8FF64), SKROV_RGBA(0x00000064)};
    for (size_t top = 0; top < G_N_ELEMENTS(tops); top++) {
        SkrovPixel *pixels = g_new0(SkrovPixel, (size_t)size.x * size.y);
        for (int32_t i = 0; i < size.x * size.y; i++) {
            if (i / size.x >= 12)
                pixels[i] = SKROV_RGBA(0x808890FF);
            else if (ABS(i % size.x - 15) < 8)
                pixels[i] = tops[top];
        }
        g_autoptr(SkrovSprite) ship = skrov_sprite_new("saucer.png", pixels, size);
        g_autoptr(SkrovSettings) settings = skrov_settings_new();
        skrov_settings_set_ship(settings, ship);
        g_autoptr(SkrovLevel) level = room_new(400, 300);
        skrov_level_set_settings(level, settings);
        assert_findings(level, top == 0 ? "" : "odd-ship");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/checks/are-distinct-and-sorted-by-severity", test_table);
    g_test_add_func("/checks/find-each-known-fault-and-no-other", test_faults);
    g_test_add_func("/checks/fixes-restore-the-clean-level", test_fixes);
    g_test_add_func("/checks/are-calm-on-the-real-levels", test_real_levels);
    g_test_add_func("/checks/are-quiet-on-the-samples", test_samples);
    g_test_add_func("/near-colour/finds-a-soft-brush", test_soft_brush);
    g_test_add_func("/near-colour/finds-a-translucent-wall", test_translucent_wall);
    g_test_add_func("/near-colour/is-quiet-on-dark-skies", test_dark_art);
    g_test_add_func("/speck/counts-small-islands-in-reach", test_specks);
    g_test_add_func("/stray-damage/spares-walls-and-keeps-solid", test_stray_damage);
    g_test_add_func("/unsafe-start/sees-a-fall-out-of-the-level", test_falling_out);
    g_test_add_func("/checks/find-misplaced-and-missing-objects", test_objects);
    g_test_add_func("/looks-solid/finds-dark-and-see-through-shapes", test_false_walls);
    g_test_add_func("/odd-ship/is-quiet-on-ordinary-ships", test_ordinary_ships);
    g_test_add_func("/odd-ship/finds-frames-that-touch", test_touching_frames);
    g_test_add_func("/fixes/none-makes-the-way-too-long-for-the-fuel",
                    test_a_fix_that_costs_too_much_fuel);
    g_test_add_func("/checks/dark-decoration-is-not-fixed-unasked",
                    test_dark_decoration_is_not_fixed_unasked);
    g_test_add_func("/checks/a-glass-dome-is-no-shadow", test_a_glass_dome_is_no_shadow);
    g_test_add_func("/checks/what-the-player-cannot-see", test_what_the_player_cannot_see);
    g_test_add_func("/hidden-goal/grass-marks-no-goal", test_grass_marks_no_goal);
    return g_test_run();
}
