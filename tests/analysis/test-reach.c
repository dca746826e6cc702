#include "analysis/analysis.h"
#include "analysis/reach/pattern.h"
#include "plain-reach.h"
#include "rooms.h"
#include "support/assertions.h"
#include "support/csv.h"
#include "support/fixtures.h"
#include "support/levels.h"

#include <string.h>

static SkrovReach *reach_of(const SkrovLevel *level, const SkrovReach *previous)
{
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(GError) error = NULL;
    SkrovReach *reach = skrov_reach_new(scene, previous, NULL, &error);
    g_assert_no_error(error);
    return reach;
}

static SkrovAnalysis *analyse(const SkrovLevel *level)
{
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    return skrov_analysis_new(scene, NULL, NULL, NULL);
}

static void test_courses(void)
{
    g_autofree char *path = fixture_path("courses", "courses.csv");
    g_autoptr(Csv) csv = csv_load(path);
    for (size_t row = 0; row < csv_get_row_count(csv); row++) {
        g_autoptr(SkrovLevel) level = load_fixture_level("courses", csv_get(csv, row, "level"),
                                                         csv_get(csv, row, "ship"), NULL);
        g_autoptr(SkrovReach) reach = reach_of(level, NULL);
        g_assert_cmpint(skrov_pose_map_count_blocked(reach->poses, NULL), ==,
                        csv_get_int(csv, row, "blocked_poses"));
        g_assert_cmpstr(reach->goal_reachable ? "yes" : "no", ==, csv_get(csv, row, "beatable"));
        g_assert_cmpstr(reach->leaves_level ? "yes" : "no", ==, csv_get(csv, row, "leaves_level"));
    }
}

static void test_real_levels(void)
{
    static const struct {
        const char *name;
        uint64_t blocked;
        bool leaves;
    } levels[] = {{"level01.png", 12975799, true}, {"level02.png", 24506287, false}};
    g_autofree char *ship = test_data_path_or_skip("spacerace", "ship.png");
    for (size_t i = 0; ship && i < G_N_ELEMENTS(levels); i++) {
        g_autofree char *path = test_data_path("spacerace", levels[i].name);
        g_autoptr(SkrovLevel) level = load_level_with(path, ship, NULL);
        g_autoptr(SkrovReach) reach = reach_of(level, NULL);
        g_assert_cmpuint(skrov_pose_map_count_blocked(reach->poses, NULL), ==, levels[i].blocked);
        g_assert_true(reach->goal_reachable);
        g_assert_cmpint(reach->leaves_level, ==, levels[i].leaves);
    }
}

static SkrovRect random_rect(GRand *random, const SkrovLevel *level, int32_t longest)
{
    SkrovRect rect;
    rect.x = g_rand_int_range(random, 0, level->width);
    rect.y = g_rand_int_range(random, 0, level->height);
    rect.width = g_rand_int_range(random, 1, longest);
    rect.height = g_rand_int_range(random, 1, longest);
    return rect;
}

/* Bars and blocks, sometimes in a frame, with a goal and a spawn anywhere. */
static SkrovLevel *random_cave(GRand *random, int32_t longest_side, int32_t longest_ship)
{
    SkrovPoint size;
    size.x = g_rand_int_range(random, longest_side / 2, longest_side);
    size.y = g_rand_int_range(random, longest_side / 2, longest_side);
    SkrovLevel *level = filled_level(size, SKROV_FORM_SINGLE, WALL);
    fill_rect(level,
              skrov_rect_grow(skrov_level_get_bounds(level), -g_rand_int_range(random, 0, 4)), AIR);
    for (int32_t i = 0; i < 12; i++) {
        SkrovRect rect = random_rect(random, level, longest_side / 2);
        *(i % 2 ? &rect.width : &rect.height) = 1 + i / 2;
        fill_rect(level, rect, WALL);
    }
    fill_rect(level, random_rect(random, level, 6), (SkrovTexel){SKROV_BLUE});
    fill_rect(level, random_rect(random, level, 2), (SkrovTexel){SKROV_RED});
    g_autoptr(Drawing) ship = drawing_new_random(random, longest_ship);
    room_set_ship(level, ship);
    return level;
}

static void assert_position(const SkrovReach *reach, const PlainReach *plain,
                            SkrovPoseReader *reader, SkrovPoint at)
{
    uint64_t angles = skrov_pose_reader_get_angles(reader, at.x, at.y);
    int32_t free = 0;
    bool reached = false;
    for (int32_t angle = 0; angle < plain->angle_count; angle++) {
        PlainPose pose = *plain_reach_at(plain, at.x, at.y, angle);
        g_assert_cmpint(angles >> angle & 1, ==, pose != PLAIN_BLOCKED);
        free += pose != PLAIN_BLOCKED;
        reached |= pose == PLAIN_REACHED;
    }
    g_assert_cmpint(skrov_reach_contains(reach, at.x, at.y), ==, reached);
    SkrovRoom room = skrov_pose_map_get_room(reach->poses, at.x, at.y);
    g_assert_cmpint(room == SKROV_ROOM_NONE, ==, free == 0);
    g_assert_cmpint(room == SKROV_ROOM_EVERY_ANGLE, ==, free == plain->angle_count);
}

static void assert_as_defined(const SkrovLevel *level)
{
    g_autoptr(SkrovReach) reach = reach_of(level, NULL);
    g_autoptr(PlainReach) plain = plain_reach_new(reach->poses->scene);
    g_assert_cmpuint(skrov_pose_map_count_blocked(reach->poses, NULL), ==, plain->blocked_inside);
    g_assert_cmpint(reach->goal_reachable, ==, plain->goal_reachable);
    g_assert_cmpint(reach->leaves_level, ==, plain->leaves_level);
    SkrovRect area = plain->area;
    SkrovPoseReader reader = {reach->poses};
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++)
            assert_position(reach, plain, &reader, (SkrovPoint){x, y});
    }
}

static void test_brute_force(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int32_t i = 0; i < (SANITIZED ? 2 : 12); i++) {
        g_autoptr(SkrovLevel) level = random_cave(random, 110, 14);
        assert_as_defined(level);
    }
}

/* One angle is cheap enough for ships that span several tiles. */
static void test_brute_force_under_drift(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int32_t i = 0; i < (SANITIZED ? 4 : 30); i++) {
        g_autoptr(SkrovLevel) level = random_cave(random, 200, i % 4 == 0 ? 140 : 20);
        SkrovRules rules = skrov_rules_preset(SKROV_PRESET_DRIFT);
        rules.spawn_gap = i % 5 == 1 ? 400 : 3;
        room_set_rules(level, rules);
        assert_as_defined(level);
    }
}

static void test_redoes_little(void)
{
    g_autoptr(SkrovLevel) level = room_new(1000, 1000);
    g_autoptr(Drawing) ship = drawing_new_block(9, 9);
    room_set_ship(level, ship);
    g_autoptr(SkrovReach) before = reach_of(level, NULL);
    fill_rect(level, (SkrovRect){336, 336, 32, 32}, WALL);
    fill_rect(level, (SkrovRect){600, 600, 200, 200}, (SkrovTexel){SKROV_RGBA(0x808080FF)});
    g_autoptr(SkrovReach) after = reach_of(level, before);
    g_assert_cmpuint(after->poses->tiles.redone, ==, 1);
}

static const uint64_t *some_rows(SkrovPoint tile, gconstpointer planes)
{
    return ((const SkrovPlane *)planes)[(tile.x * 3 + tile.y) & 7].rows;
}

static void test_kernels(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    SkrovPlane planes[8] = {0};
    /* The bitmap thickens until the kernels can stop early. */
    for (int32_t radius = 0; radius < 140; radius += 8) {
        for (int32_t i = 0; i < 512; i++)
            planes[i % 8].rows[i / 8] |= UINT64_C(1) << g_rand_int_range(random, 0, 64);
        SkrovPoint points[40];
        for (size_t i = 0; i < G_N_ELEMENTS(points); i++) {
            points[i].x = g_rand_int_range(random, -radius, radius + 1);
            points[i].y = g_rand_int_range(random, -radius, radius + 1);
        }
        g_autofree SkrovPattern *pattern = skrov_pattern_new(points, G_N_ELEMENTS(points), radius);
        g_auto(SkrovNeighbourhood) window =
            skrov_neighbourhood_read((SkrovPoint){0, 0}, radius, some_rows, planes);
        SkrovPlane portable = {0};
        skrov_get_kernel(0)(window.words, pattern, portable.rows);
        g_assert_false(skrov_plane_is_empty(&portable));
        for (size_t i = 1; i < skrov_count_kernels(); i++) {
            SkrovPlane vector = {0};
            skrov_get_kernel(i)(window.words, pattern, vector.rows);
            g_assert_cmpmem(&vector, sizeof vector, &portable, sizeof portable);
        }
    }
}

static void test_passage(void)
{
    static const struct {
        int32_t hole;
        SkrovPassageKind kind;
        int32_t width;
    } cases[] = {
        {0, SKROV_PASSAGE_WALL, 30},      {1, SKROV_PASSAGE_GAP, 1},
        {15, SKROV_PASSAGE_GAP, 15},      {24, SKROV_PASSAGE_TIGHTEST, 24},
        {41, SKROV_PASSAGE_TIGHTEST, 41},
    };
    g_autoptr(Drawing) ship = drawing_new_block(24, 24);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SkrovLevel) level = room_new(400, 240);
        room_set_ship(level, ship);
        room_divide(level, cases[i].hole);
        if (cases[i].hole > 4)
            fill_rect(level, (SkrovRect){185, 30, 30, 4}, AIR);
        g_autoptr(SkrovAnalysis) analysis = analyse(level);
        SkrovPassage passage = analysis->passage;
        g_assert_cmpint(passage.kind, ==, cases[i].kind);
        g_assert_cmpint(passage.width, ==, cases[i].width);
        SkrovRect place =
            cases[i].hole ? (SkrovRect){185, 100, 30, cases[i].hole} : (SkrovRect){185, 0, 30, 240};
        g_assert_true(skrov_rect_contains(place, passage.centre.x, passage.centre.y));
    }
}

static void test_sweep(void)
{
    g_autoptr(SkrovLevel) level = room_new(400, 240);
    g_autoptr(Drawing) ship = drawing_new_block(24, 24);
    room_set_ship(level, ship);
    room_divide(level, 0);
    g_autoptr(SkrovAnalysis) analysis = analyse(level);
    for (int32_t y = 0; y < 200; y++) {
        for (int32_t x = 0; x < level->width; x++)
            g_assert_cmpint(skrov_sweep_contains(analysis->sweep, x, y), ==,
                            x >= 10 && x < 185 && y >= 10);
    }
}

static void test_no_size_limit(void)
{
    g_autoptr(SkrovLevel) level = filled_level((SkrovPoint){16384, 2100}, SKROV_FORM_SINGLE, WALL);
    fill_rect(level, (SkrovRect){100, 1900, 16200, 120}, AIR);
    fill_rect(level, (SkrovRect){200, 2020, 1, 1}, (SkrovTexel){SKROV_RED});
    fill_rect(level, (SkrovRect){16100, 2020, 100, 5}, (SkrovTexel){SKROV_BLUE});
    g_autoptr(SkrovAnalysis) open = analyse(level);
    g_assert_true(open->reach->goal_reachable);
    g_assert_cmpint(open->passage.width, ==, 120);

    fill_rect(level, (SkrovRect){9000, 1900, 10, 111}, WALL);
    g_autoptr(SkrovAnalysis) closed = analyse(level);
    g_assert_nonnull(skrov_analysis_find(closed, "goal-unreachable"));
    g_assert_cmpint(closed->passage.width, ==, 9);
}

/* Wherever the borders of the blocks fall. */
static void test_gap_anywhere(void)
{
    for (int32_t shift = 0; shift < 130; shift += SANITIZED ? 43 : 9) {
        g_autoptr(SkrovLevel) level = room_new(600, 300);
        g_autoptr(Drawing) ship = drawing_new_block(24, 24);
        room_set_ship(level, ship);
        SkrovRect gap = {200 + shift, 10 + shift * 3 / 4, 1 + shift % 40, 40 + shift % 21};
        fill_rect(level, (SkrovRect){gap.x, 0, gap.width, 300}, WALL);
        fill_rect(level, gap, AIR);
        g_autoptr(SkrovAnalysis) analysis = analyse(level);
        g_assert_cmpint(analysis->passage.width, ==, gap.height);
        g_assert_true(skrov_rect_contains(skrov_rect_grow(gap, 2), analysis->passage.centre.x,
                                          analysis->passage.centre.y));
    }
}

static void test_thick_wall(void)
{
    g_autoptr(SkrovLevel) level = room_new(1200, 240);
    fill_rect(level, (SkrovRect){400, 0, 400, 240}, WALL);
    g_autoptr(SkrovAnalysis) analysis = analyse(level);
    g_assert_cmpint(analysis->passage.kind, ==, SKROV_PASSAGE_WALL);
    g_assert_cmpint(ABS(analysis->passage.width - 400), <=, 2);
}

static void test_cancelled(void)
{
    g_autoptr(SkrovLevel) level = room_new(400, 240);
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_autoptr(GError) error = NULL;
    g_assert_null(skrov_analysis_new(scene, NULL, &(SkrovProgress){cancellable}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/reach/gives-the-courses-answers", test_courses);
    g_test_add_func("/reach/gives-the-real-levels-answers", test_real_levels);
    g_test_add_func("/reach/equals-brute-force", test_brute_force);
    g_test_add_func("/reach/equals-brute-force-under-drift", test_brute_force_under_drift);

    g_test_add_func("/reach/redoes-only-tiles-near-changed-solid", test_redoes_little);
    g_test_add_func("/reach/vector-kernels-equal-the-portable-one", test_kernels);
    g_test_add_func("/passage/finds-and-measures-the-widest-hole", test_passage);
    g_test_add_func("/sweep/covers-the-room-and-nothing-beyond", test_sweep);
    g_test_add_func("/analysis/has-an-answer-on-the-widest-level", test_no_size_limit);
    g_test_add_func("/passage/finds-a-gap-anywhere", test_gap_anywhere);
    g_test_add_func("/passage/finds-a-wall-however-thick", test_thick_wall);
    g_test_add_func("/analysis/fails-when-cancelled", test_cancelled);
    return g_test_run();
}
