/* Objects, and the drift preset. */
#include "support/assertions.h"
#include "support/drawing.h"
#include "support/levels.h"
#include "support/plain-flight.h"

/* An empty 400×300 level under `drift`. Every sprite is a 60×50 block, and the ship is still at
 * (100, 100). Only the first object is near it. */
typedef struct {
    SkrovLevel *level;
    Drawing *block;
    SkrovWorld *world;
    SkrovObject objects[2];
    SkrovObjectState states[2];
    SkrovFlight flight;
    SkrovHit last_hit;
    uint32_t hits;
} Space;

static void set_up(Space *space, gconstpointer data)
{
    space->level = filled_level((SkrovPoint){400, 300}, SKROV_FORM_SINGLE, (SkrovTexel){0});
    space->block = drawing_new_block(60, 50);
    SkrovRules rules = skrov_rules_preset(SKROV_PRESET_DRIFT);
    space->world = skrov_world_new(&space->level->terrain, space->block->hull, &rules);
    space->objects[0] = space->objects[1] = skrov_object_default(space->block->hull);
    space->objects[0].position = (SkrovVector){130, 140};
    space->objects[1].position = (SkrovVector){300, 250};
    skrov_world_set_objects(space->world, space->objects, 2);
    space->flight = skrov_flight_start(space->world);
    space->flight.position = (SkrovVector){100, 100};
}

static void tear_down(Space *space, gconstpointer data)
{
    skrov_world_free(space->world);
    drawing_free(space->block);
    skrov_level_free(space->level);
}

static void note_hit(const SkrovHit *hit, void *data)
{
    Space *space = data;
    space->last_hit = *hit;
    space->hits++;
}

/* The objects start with the first tick, so a test may change them until then. */
static void fly(Space *space, uint32_t ticks, SkrovKeys keys)
{
    if (space->flight.ticks == 0)
        skrov_objects_start(space->states, space->world);
    SkrovObserver observer = {.hit = note_hit, .data = space};
    for (uint32_t i = 0; i < ticks; i++)
        skrov_flight_step_full(&space->flight, space->states, space->world, keys, &observer);
}

static void test_worked_example(Space *space, gconstpointer data)
{
    space->flight.position = (SkrovVector){97, 100};
    space->flight.velocity = (SkrovVector){3, 0};
    space->objects[0].position = (SkrovVector){130, 141};
    space->objects[0].velocity = (SkrovVector){0, -1};
    fly(space, 1, SKROV_KEY_NONE);

    assert_near(space->flight.velocity, -1.2, -1.6);
    assert_near(space->states[0].velocity, 1.2, 1.6);
    g_assert_cmpuint(space->hits, ==, 1);
    g_assert_cmpuint(space->last_hit.object, ==, 0);
    g_assert_true(space->last_hit.repelled);
    assert_near(space->last_hit.ship_position, 100, 100);
    assert_near(space->last_hit.object_position, 130, 140);
    assert_near(space->last_hit.ship_velocity, -1.2, -1.6);
    assert_near(space->last_hit.object_velocity, 1.2, 1.6);
}

static void test_equal_centres(Space *space, gconstpointer data)
{
    space->objects[0].position = (SkrovVector){96, 100};
    space->objects[0].velocity = (SkrovVector){4, 0};
    fly(space, 1, SKROV_KEY_NONE);
    assert_near(space->flight.velocity, 0, -2);
    assert_near(space->states[0].velocity, 0, 2);
}

static void test_list_order(Space *space, gconstpointer data)
{
    space->objects[0].position = (SkrovVector){148, 100};
    space->objects[0].velocity = (SkrovVector){-8, 0};
    space->objects[1].position = (SkrovVector){100, 140};
    fly(space, 1, SKROV_KEY_NONE);
    assert_near(space->states[0].velocity, 4, 0);
    assert_near(space->states[1].velocity, 0, 2);
    assert_near(space->flight.velocity, 0, -2);
}

static void test_damage(Space *space, gconstpointer data)
{
    space->objects[0].repel = false;
    space->objects[0].velocity = (SkrovVector){1, 0};
    space->objects[0].damage_to_ship = 10;
    space->objects[0].damage_taken = 25;
    fly(space, 4, SKROV_KEY_NONE);
    g_assert_cmpfloat(space->flight.shield, ==, 60);
    g_assert_cmpfloat(space->states[0].health, ==, 0);
    assert_near(space->flight.velocity, 0, 0);
    g_assert_true(space->states[0].alive);

    fly(space, 3, SKROV_KEY_NONE);
    g_assert_false(space->states[0].alive);
    g_assert_cmpfloat(space->flight.shield, ==, 60);
    assert_near(space->states[0].position, 135, 140);
}

static void test_kill(Space *space, gconstpointer data)
{
    space->objects[0].damage_to_ship = -1;
    space->objects[0].damage_taken = -1;
    fly(space, 1, SKROV_KEY_NONE);
    g_assert_cmpfloat(space->flight.shield, ==, 0);
    g_assert_cmpfloat(space->states[0].health, ==, 0);
    g_assert_cmpint(space->flight.outcome, ==, SKROV_OUTCOME_FLYING);

    fly(space, 1, SKROV_KEY_NONE);
    g_assert_cmpint(space->flight.outcome, ==, SKROV_OUTCOME_CRASHED);
    g_assert_cmpuint(space->flight.ticks, ==, 1);
}

static void test_heal(Space *space, gconstpointer data)
{
    space->flight.shield = 95;
    space->objects[0].damage_to_ship = -2;
    space->objects[0].damage_taken = -0.5F;
    fly(space, 2, SKROV_KEY_NONE);
    g_assert_cmpfloat(space->flight.shield, ==, 99);
    fly(space, 2, SKROV_KEY_NONE);
    g_assert_cmpfloat(space->flight.shield, ==, 100);
    g_assert_cmpfloat(space->states[0].health, ==, 102);
}

static void test_ship_body(Space *space, gconstpointer data)
{
    skrov_world_set_ship_body(space->world, (SkrovBody){SKROV_SHAPE_BOX, 20, 28});
    fly(space, 1, SKROV_KEY_NONE);
    g_assert_cmpuint(space->hits, ==, 0);
    skrov_world_set_ship_body(space->world, (SkrovBody){SKROV_SHAPE_BOX, 20, 32});
    fly(space, 1, SKROV_KEY_NONE);
    g_assert_cmpuint(space->hits, ==, 1);
}

static void test_leaving(Space *space, gconstpointer data)
{
    space->objects[1].position = (SkrovVector){427.5F, 250};
    space->objects[1].velocity = (SkrovVector){1, 0};
    space->objects[1].body = (SkrovBody){SKROV_SHAPE_BOX, 1, 1};
    fly(space, 2, SKROV_KEY_NONE);
    g_assert_true(space->states[1].alive);
    fly(space, 1, SKROV_KEY_NONE);
    g_assert_false(space->states[1].alive);
}

static void test_passing_through(Space *space, gconstpointer data)
{
    fill_rect(space->level, (SkrovRect){250, 0, 150, 300}, (SkrovTexel){SKROV_BLACK});
    space->objects[0].position = (SkrovVector){200, 250};
    space->objects[0].velocity = (SkrovVector){2, 0};
    space->objects[0].spin = 0.125F;
    fly(space, 80, SKROV_KEY_NONE);
    assert_near(space->states[0].position, 360, 250);
    assert_near(space->states[1].position, 300, 250);
    g_assert_cmpfloat(space->states[0].rotation, ==, 10);

    SkrovObjectState preview[2];
    skrov_objects_start(preview, space->world);
    for (int32_t i = 0; i < 80; i++)
        skrov_objects_step(preview, space->world);
    assert_near(preview[0].position, 360, 250);
}

static void test_drift_keys(Space *space, gconstpointer data)
{
    skrov_world_set_objects(space->world, NULL, 0);
    fly(space, 36, SKROV_KEY_D | SKROV_KEY_W);
    assert_near(space->flight.velocity, 1, -1);
    fly(space, 5, SKROV_KEY_NONE);
    fly(space, 5, SKROV_KEY_A | SKROV_KEY_D);
    assert_near(space->flight.velocity, 1, -1);
    fly(space, 18, SKROV_KEY_A | SKROV_KEY_S);
    assert_near(space->flight.velocity, 0.5, -0.5);
    g_assert_cmpfloat(space->flight.rotation, ==, 0);
    g_assert_cmpfloat(space->flight.fuel, ==, 100);
}

static void test_drift_edges(Space *space, gconstpointer data)
{
    skrov_world_set_objects(space->world, NULL, 0);
    space->flight.velocity = (SkrovVector){-50, 1};
    fly(space, 2, SKROV_KEY_NONE);
    assert_near(space->flight.position, 30, 102);
    assert_near(space->flight.velocity, 0, 1);
    fly(space, 300, SKROV_KEY_D | SKROV_KEY_S);
    assert_near(space->flight.position, 370, 275);
    assert_near(space->flight.velocity, 0, 0);
}

static void test_drift_bounce(Space *space, gconstpointer data)
{
    skrov_world_set_objects(space->world, NULL, 0);
    fill_rect(space->level, (SkrovRect){135, 70, 5, 10}, (SkrovTexel){SKROV_BLACK});
    space->flight.velocity = (SkrovVector){1, 0};
    fly(space, 20, SKROV_KEY_NONE);
    g_assert_cmpfloat(space->flight.shield, <, 100);
    g_assert_cmpfloat(space->flight.rotation, ==, 0);
}

static void test_rewind(Space *space, gconstpointer data)
{
    space->objects[0].velocity = (SkrovVector){-0.3F, -0.7F};
    space->objects[0].spin = 0.02F;
    space->objects[0].damage_to_ship = 0.5F;
    fly(space, 2, SKROV_KEY_D);
    Space earlier = *space;
    fly(space, 200, SKROV_KEY_S);
    fly(&earlier, 200, SKROV_KEY_S);
    g_assert_cmpuint(space->hits, >, 2);
    assert_same_flight(&earlier.flight, &space->flight);
    g_assert_cmpfloat(earlier.states[0].position.x, ==, space->states[0].position.x);
}

static void add_test(const char *name, void (*test)(Space *, gconstpointer))
{
    g_test_add(name, Space, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_test("/objects/repel-as-in-the-worked-example", test_worked_example);
    add_test("/objects/with-equal-centres-the-ship-goes-up", test_equal_centres);
    add_test("/objects/are-met-in-list-order", test_list_order);
    add_test("/objects/damage-counts-on-every-tick-until-removal", test_damage);
    add_test("/objects/minus-one-kills-on-the-next-tick", test_kill);
    add_test("/objects/healing-stops-at-a-full-shield", test_heal);
    add_test("/objects/meet-the-body-of-the-ship", test_ship_body);
    add_test("/objects/are-removed-once-the-sprite-is-outside", test_leaving);
    add_test("/objects/ignore-terrain-and-each-other", test_passing_through);
    add_test("/objects/a-copied-state-flies-on-alike", test_rewind);
    add_test("/drift/each-key-thrusts-along-its-axis", test_drift_keys);
    add_test("/drift/the-sprite-is-held-inside-the-level", test_drift_edges);
    add_test("/drift/a-bounce-does-not-turn-the-ship", test_drift_bounce);
    return g_test_run();
}
