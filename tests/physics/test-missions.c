/* Roles and paths, under both models. The values are worked out by hand. */
#include "support/assertions.h"
#include "support/drawing.h"
#include "support/levels.h"

enum {
    MOST_OBJECTS = 6,
    FLOOR = 200,
    GOAL_X = 100, /* and a plain pad lies at PAD_X */
    PAD_X = 356,
};

/* There is no gravity. The ship is 10×10, and still at (100, 100). It overlaps an object of width w
 * while their centres are less than 5 + w/2 apart. */
typedef struct {
    SkrovLevel *level;
    Drawing *block;
    SkrovWorld *world;
    SkrovObject objects[MOST_OBJECTS];
    SkrovBehaviour behaviours[MOST_OBJECTS];
    SkrovObjectState states[MOST_OBJECTS];
    size_t count;
    SkrovFlight flight;
    GString *events; /* each as "TICK:KINDOBJECT ", with "+" after one that is not the first */
} Course;

/* The linker sends the library's allocations through these. */
static _Atomic size_t allocations;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#define COUNT_CALLS(name, parameters, arguments) \
    void *__real_##name parameters;              \
    void *__wrap_##name parameters;              \
    void *__wrap_##name parameters               \
    {                                            \
        allocations++;                           \
        return __real_##name arguments;          \
    }
COUNT_CALLS(malloc, (size_t size), (size))
COUNT_CALLS(calloc, (size_t count, size_t size), (count, size))
COUNT_CALLS(realloc, (void *memory, size_t size), (memory, size))
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void set_up(Course *course, gconstpointer model)
{
    course->level = filled_level((SkrovPoint){1000, 300}, SKROV_FORM_SINGLE, (SkrovTexel){0});
    fill_rect(course->level, (SkrovRect){GOAL_X - 50, FLOOR, 100, 10}, (SkrovTexel){SKROV_BLUE});
    fill_rect(course->level, (SkrovRect){PAD_X - 50, FLOOR, 100, 10}, (SkrovTexel){SKROV_GREEN});
    course->block = drawing_new_block(10, 10);
    SkrovRules rules = skrov_rules_preset(
        GPOINTER_TO_INT(model) == SKROV_MODEL_SWEPT ? SKROV_PRESET_SWEPT : SKROV_PRESET_SPACERACE);
    rules.gravity = 0;
    rules.landing_speed = 1;
    course->world = skrov_world_new(&course->level->terrain, course->block->hull, &rules);
    course->events = g_string_new(NULL);
}

static void tear_down(Course *course, gconstpointer model)
{
    skrov_world_free(course->world);
    drawing_free(course->block);
    skrov_level_free(course->level);
    g_string_free(course->events, TRUE);
}

/* A 10×10 box in the ship's row. */
static SkrovBehaviour *add(Course *course, SkrovRole role, float x)
{
    size_t index = course->count++;
    course->behaviours[index] = skrov_behaviour_default(role);
    SkrovObject *object = &course->objects[index];
    *object = skrov_object_default(course->block->hull);
    object->position = (SkrovVector){x, 100};
    object->body = (SkrovBody){SKROV_SHAPE_BOX, 10, 10};
    object->behaviour = &course->behaviours[index];
    return &course->behaviours[index];
}

static void start(Course *course, float speed)
{
    skrov_world_set_objects(course->world, course->objects, course->count);
    skrov_objects_start(course->states, course->world);
    course->flight = skrov_flight_start(course->world);
    course->flight.position = (SkrovVector){100, 100};
    course->flight.velocity = (SkrovVector){speed, 0};
    g_string_truncate(course->events, 0);
}

static void note_event(const SkrovEvent *event, void *data)
{
    static const char *const kinds[] = {"taken", "passed", "opened", "landed", "hit"};
    Course *course = data;
    g_string_append_printf(course->events, "%u:%s%zu%s ", course->flight.ticks, kinds[event->kind],
                           event->object, event->is_first ? "" : "+");
}

static void fly(Course *course, uint32_t ticks)
{
    for (uint32_t i = 0; i < ticks; i++)
        skrov_flight_step_full(&course->flight, course->states, course->world, SKROV_KEY_NONE,
                               &(SkrovObserver){.event = note_event, .data = course});
}

/* From just above a pad. */
static void sink(Course *course, float x)
{
    course->flight.position = (SkrovVector){x, FLOOR - 8};
    course->flight.velocity = (SkrovVector){0, 0.25F};
    fly(course, 30);
}

#define assert_events(course, wanted) g_assert_cmpstr((course)->events->str, ==, wanted)
#define assert_outcome(course, wanted) \
    g_assert_cmpstr(skrov_outcome_name((course)->flight.outcome), ==, wanted)

static void test_pickup(Course *course, gconstpointer model)
{
    SkrovBehaviour *gem = add(course, SKROV_ROLE_PICKUP, 130.5F);
    gem->score = 70;
    gem->fuel = 30;
    gem->shield = 30;
    start(course, 1);
    course->flight.fuel = 50;
    course->flight.shield = 90;
    fly(course, 20);
    g_assert_cmpuint(course->flight.missing, ==, 1);
    fly(course, 20);
    assert_events(course, "21:taken0 ");
    g_assert_cmpint(course->flight.score, ==, 70);
    g_assert_cmpfloat(course->flight.fuel, ==, 80);
    g_assert_cmpfloat(course->flight.shield, ==, 100);
    g_assert_cmpuint(course->flight.missing, ==, 0);
    g_assert_true(course->states[0].done && !course->states[0].alive);
}

static void test_only_hazards_harm(Course *course, gconstpointer model)
{
    for (SkrovRole role = SKROV_ROLE_PICKUP; role <= SKROV_ROLE_MARKER; role++) {
        add(course, role, 120)->open = 1;
        course->objects[course->count - 1].damage_to_ship = -1;
        course->objects[course->count - 1].health = 0;
    }
    start(course, 1);
    fly(course, 40);
    assert_events(course, "11:taken0 11:passed1 11:opened2 ");
    assert_near(course->flight.position, 140, 100);
    g_assert_cmpfloat(course->flight.shield, ==, 100);
    g_assert_true(course->states[5].alive && !course->states[5].done);
}

/* The ship is at 100 and 300, and the objects are one pixel thick. */
static void test_no_jumping(Course *course, gconstpointer model)
{
    add(course, SKROV_ROLE_PICKUP, 150);
    add(course, SKROV_ROLE_CHECKPOINT, 200);
    add(course, SKROV_ROLE_SWITCH, 250);
    add(course, SKROV_ROLE_PICKUP, 200);
    course->objects[3].position.y += 10.5F;
    add(course, SKROV_ROLE_DOOR, 400);
    for (size_t i = 0; i < course->count; i++)
        course->objects[i].body.width = 1;
    start(course, 200);
    fly(course, 3);
    assert_events(course, "1:taken0 1:passed1 1:opened2 2:hit4+ ");
    assert_outcome(course, "crashed");
}

static void test_fast_object(Course *course, gconstpointer model)
{
    add(course, SKROV_ROLE_DOOR, 0);
    course->objects[0].path =
        &(SkrovPath){(SkrovVector[]){{550, 100}, {-50, 100}}, 2, .speed = 300};
    start(course, 0);
    fly(course, 3);
    assert_events(course, "2:hit0+ ");
}

static void test_max_speed(Course *course, gconstpointer model)
{
    add(course, SKROV_ROLE_PICKUP, 115.1F)->max_speed = 0.5F;
    start(course, 0.51F);
    fly(course, 60);
    assert_events(course, "");
    start(course, 0.5F);
    fly(course, 60);
    assert_events(course, "11:taken0 ");
}

/* Out at 2 pixels a tick to 180, and back. */
static void test_checkpoint_order(Course *course, gconstpointer model)
{
    add(course, SKROV_ROLE_CHECKPOINT, 161)->number = 0;
    add(course, SKROV_ROLE_CHECKPOINT, 131)->number = 1;
    start(course, 2);
    fly(course, 40);
    assert_events(course, "26:passed0 ");
    g_assert_cmpuint(course->flight.missing, ==, 1);
    course->flight.velocity.x = -2;
    fly(course, 40);
    assert_events(course, "26:passed0 60:passed1 ");
    g_assert_cmpuint(course->flight.checkpoints, ==, 2);
    assert_outcome(course, "flying");
}

static void test_finish(Course *course, gconstpointer model)
{
    add(course, SKROV_ROLE_CHECKPOINT, 131)->finish = true;
    add(course, SKROV_ROLE_PICKUP, 161);
    add(course, SKROV_ROLE_PICKUP, 900)->required = false;
    start(course, 2);
    fly(course, 40);
    assert_events(course, "11:passed0 26:taken1 ");
    assert_outcome(course, "flying");
    course->flight.velocity.x = -2;
    fly(course, 40);
    assert_outcome(course, "landed");
    g_assert_cmpuint(course->flight.ticks, ==, 60);
}

/* The ship touches the switch in ticks 1 to 9, and the door in ticks 41 to 60. */
static void test_switch_ticks(Course *course, gconstpointer model)
{
    SkrovBehaviour *lever = add(course, SKROV_ROLE_SWITCH, 99.5F);
    lever->channels = add(course, SKROV_ROLE_DOOR, 150.5F)->channels = UINT64_C(1) << 63;
    add(course, SKROV_ROLE_DOOR, 900)->channels = 1;
    lever->ticks = 51;
    start(course, 1);
    g_assert_false(skrov_door_is_open(course->world, course->states, 1, 0));
    fly(course, 100);
    assert_events(course, "1:opened0 ");
    g_assert_true(skrov_door_is_open(course->world, course->states, 1, 60));
    g_assert_false(skrov_door_is_open(course->world, course->states, 1, 61));
    g_assert_false(skrov_door_is_open(course->world, course->states, 2, 20));

    lever->ticks = 50;
    start(course, 1);
    fly(course, 100);
    assert_events(course, "1:opened0 60:hit1+ ");

    lever->ticks = 0;
    start(course, 1);
    fly(course, 20);
    course->flight.velocity.x = -1;
    fly(course, 30);
    assert_events(course, "1:opened0 31:opened0+ ");
    g_assert_true(skrov_door_is_open(course->world, course->states, 1, 1000000));
}

static void test_cycle(Course *course, gconstpointer model)
{
    static const struct {
        int32_t phase;
        const char *open, *events;
    } cases[] = {
        {0, "11100111", "3:hit0+ "}, {2, "10011100", "1:hit0+ "}, {-1, "01110011", "4:hit0+ "}};
    SkrovBehaviour *door = add(course, SKROV_ROLE_DOOR, 100);
    door->open = 3;
    door->shut = 2;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        door->phase = cases[i].phase;
        start(course, 0);
        for (uint32_t tick = 0; cases[i].open[tick]; tick++)
            g_assert_cmpint(skrov_door_is_open(course->world, course->states, 0, tick), ==,
                            cases[i].open[tick] == '1');
        fly(course, 10);
        assert_events(course, cases[i].events);
        assert_outcome(course, "crashed");
    }
}

static void test_bonus(Course *course, gconstpointer model)
{
    static const float places[] = {GOAL_X, GOAL_X + 30, PAD_X};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        add(course, SKROV_ROLE_BONUS, places[i])->score = 1 << i;
        course->objects[i].position.y = FLOOR - 5;
    }
    start(course, 0);
    sink(course, PAD_X);
    assert_events(course, "");
    sink(course, GOAL_X + 30);
    assert_outcome(course, "landed");
    assert_matches(course->events->str, "*:landed1 ");
    g_assert_cmpint(course->flight.score, ==, 2);
}

static void test_goal_as_pad(Course *course, gconstpointer model)
{
    add(course, SKROV_ROLE_PICKUP, 500)->score = 1;
    add(course, SKROV_ROLE_BONUS, GOAL_X)->score = 10;
    course->objects[1].position.y = FLOOR - 5;
    start(course, 0);
    sink(course, PAD_X);
    SkrovFlight on_pad = course->flight;
    g_assert_cmpfloat(on_pad.velocity.y, <, 0.1);

    start(course, 0);
    sink(course, GOAL_X);
    assert_outcome(course, "flying");
    assert_events(course, "");
    assert_near(course->flight.velocity, on_pad.velocity.x, on_pad.velocity.y);
    g_assert_cmpfloat(course->flight.position.y, ==, on_pad.position.y);
    g_assert_cmpfloat(course->flight.shield, ==, on_pad.shield);

    course->flight.position = course->objects[0].position;
    fly(course, 1);
    sink(course, GOAL_X);
    assert_outcome(course, "landed");
    g_assert_cmpint(course->flight.score, ==, 11);
}

/* The sides take 15, 20 and 25 ticks, and the object waits 5 at each corner. Two of the corners lie
 * outside the level. */
static void test_paths(Course *course, gconstpointer model)
{
    static const SkrovVector corners[] = {{990, 20}, {1020, 20}, {1020, 60}};
    static const struct {
        uint32_t ticks;
        SkrovVector looping, returning;
    } places[] = {
        {0, {990, 20}, {990, 20}},    {5, {1000, 20}, {1000, 20}},  {15, {1020, 20}, {1020, 20}},
        {20, {1020, 20}, {1020, 20}}, {21, {1020, 22}, {1020, 22}}, {45, {1020, 60}, {1020, 60}},
        {50, {1014, 52}, {1020, 50}}, {75, {990, 20}, {1010, 20}},  {80, {1000, 20}, {1000, 20}},
        {90, {1020, 20}, {990, 20}},  {91, {1020, 20}, {992, 20}},  {4505, {1000, 20}, {1000, 20}},
    };
    const SkrovPath paths[] = {
        {corners, 3, 2, 5, .loops = true}, {corners, 3, 2, 5}, {corners, 1, 2, 5}};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        add(course, SKROV_ROLE_MARKER, 0);
        course->objects[i].path = &paths[i];
        course->objects[i].velocity = (SkrovVector){7, 7};
    }
    g_assert_cmpfloat(skrov_path_get_period(&paths[0]), ==, 75);
    g_assert_cmpfloat(skrov_path_get_period(&paths[1]), ==, 90);
    start(course, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        fly(course, places[i].ticks - course->flight.ticks);
        assert_near(course->states[0].position, places[i].looping.x, places[i].looping.y);
        assert_near(course->states[1].position, places[i].returning.x, places[i].returning.y);
        assert_near(course->states[2].position, 990, 20);
        g_assert_true(course->states[0].alive);
    }
}

static void test_path_holds(Course *course, gconstpointer model)
{
    add(course, SKROV_ROLE_HAZARD, 0);
    course->objects[0].path = &(SkrovPath){(SkrovVector[]){{130, 100}, {30, 100}}, 2, .speed = 1};
    start(course, 0);
    fly(course, 60);
    g_assert_cmpfloat(course->flight.velocity.x, <, 0);
    assert_near(course->states[0].position, 70, 100);
}

static void add_one_of_each(Course *course)
{
    static const SkrovVector ends[] = {{300, 20}, {400, 20}};
    static const SkrovPath patrol = {ends, 2, .speed = 1};
    SkrovBehaviour *lever = add(course, SKROV_ROLE_SWITCH, 120.5F);
    lever->ticks = 60;
    add(course, SKROV_ROLE_PICKUP, 150.5F)->score = 5;
    lever->channels = add(course, SKROV_ROLE_DOOR, 170.5F)->channels = 1;
    add(course, SKROV_ROLE_CHECKPOINT, 200.5F)->finish = true;
    add(course, SKROV_ROLE_BONUS, 200.5F)->score = 20;
    add(course, SKROV_ROLE_HAZARD, 0);
    course->objects[5].path = &patrol;
}

static void test_rewind(Course *course, gconstpointer model)
{
    add_one_of_each(course);
    start(course, 1);
    fly(course, 35);
    Course kept = *course;
    for (int32_t round = 0; round < 2; round++) {
        *course = kept;
        g_string_truncate(course->events, 0);
        fly(course, 100);
        assert_events(course, "41:taken1 91:passed3 91:landed4 ");
        g_assert_cmpint(course->flight.score, ==, 25);
        assert_near(course->states[5].position, 391, 20);
    }
}

static void test_no_allocation(Course *course, gconstpointer model)
{
    g_assert_cmpuint(allocations, >, 0);
    add_one_of_each(course);
    start(course, 1);
    size_t before = allocations;
    for (int32_t i = 0; i < 100; i++)
        skrov_flight_step_full(&course->flight, course->states, course->world, SKROV_KEY_NONE,
                               NULL);
    assert_outcome(course, "landed");
    g_assert_cmpuint(allocations, ==, before);
}

static void add_test(const char *name, void (*test)(Course *, gconstpointer))
{
    for (int32_t model = SKROV_MODEL_EXACT; model <= SKROV_MODEL_SWEPT; model++) {
        g_autofree char *path = g_strdup_printf(
            "/missions/%s/%s", model == SKROV_MODEL_SWEPT ? "swept" : "exact", name);
        g_test_add(path, Course, GINT_TO_POINTER(model), set_up, test, tear_down);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_test("a-pickup-gives-once", test_pickup);
    add_test("only-a-hazard-harms-or-repels", test_only_hazards_harm);
    add_test("a-thin-object-cannot-be-jumped", test_no_jumping);
    add_test("an-object-cannot-jump-the-ship", test_fast_object);
    add_test("a-rescue-needs-a-slow-ship", test_max_speed);
    add_test("checkpoints-count-in-their-turn", test_checkpoint_order);
    add_test("a-finish-waits-for-all-that-is-required", test_finish);
    add_test("a-switch-holds-to-the-very-tick", test_switch_ticks);
    add_test("a-door-follows-its-cycle-and-phase", test_cycle);
    add_test("a-bonus-counts-where-the-ship-lands", test_bonus);
    add_test("a-goal-is-a-pad-until-all-is-done", test_goal_as_pad);
    add_test("paths-pause-loop-and-return", test_paths);
    add_test("nothing-knocks-an-object-off-its-path", test_path_holds);
    add_test("a-copied-state-flies-on-alike", test_rewind);
    add_test("a-tick-allocates-nothing", test_no_allocation);
    return g_test_run();
}
