#include "level/game/standard.h"
#include "support/assertions.h"
#include "support/drawing.h"
#include "support/levels.h"
#include "support/plain-flight.h"

#include <math.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovWorld, skrov_world_free)

static float between(GRand *random, double low, double high)
{
    return (float)g_rand_double_range(random, low, high);
}

static SkrovRules random_rules(GRand *random)
{
    SkrovRules rules = skrov_rules_preset(g_rand_boolean(random));
    if (g_rand_boolean(random)) {
        rules.gravity = between(random, -0.1, 0.1);
        rules.fuel_burn = between(random, 0, 20);
        rules.pad_damping = between(random, 0, 1);
        rules.spin_divisor = between(random, 1, 1000);
        rules.landing_speed = between(random, 0, 2);
        rules.landing_tilt = between(random, 0, 180);
        rules.time_limit = g_rand_int_range(random, 0, 60);
    }
    return rules;
}

static SkrovFlight random_pose(GRand *random, const SkrovLevel *level)
{
    SkrovFlight flight = {.fuel = 100, .shield = 100};
    double speed = g_rand_boolean(random) ? 0.5 : 8;
    flight.position.x = between(random, -30, level->width + 30);
    flight.position.y = between(random, -30, level->height + 30);
    flight.velocity.x = between(random, -speed, speed);
    flight.velocity.y = between(random, -speed, speed);
    flight.rotation = between(random, -7, 7);
    return flight;
}

/* Air with single solid pixels, which a shortcut is the likeliest to miss. */
static SkrovLevel *dusty_level(GRand *random, SkrovPoint size)
{
    SkrovLevel *level = filled_level(size, SKROV_FORM_SINGLE, (SkrovTexel){0});
    for (int32_t i = 0; i < 25; i++) {
        SkrovRect speck = {.x = g_rand_int_range(random, 0, size.x), .width = 1, .height = 1};
        speck.y = g_rand_int_range(random, 0, size.y);
        fill_rect(level, speck, (SkrovTexel){i % 2 ? SKROV_BLACK : SKROV_BLUE});
    }
    return level;
}

static void test_plain_walk(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    uint32_t outcomes[SKROV_OUTCOME_LOST + 1] = {0};
    uint32_t touches = 0;
    for (int32_t i = 0; i < 120; i++) {
        SkrovPoint size = {20 + i * 37 % 220, 20 + i * 53 % 160};
        g_autoptr(SkrovLevel) level =
            i % 3 ? dusty_level(random, size) : random_level(random, size, i % 2);
        g_autoptr(Drawing) ship = drawing_new_random(random, i % 20 ? 48 : 150);
        SkrovRules rules = random_rules(random);
        g_autoptr(SkrovWorld) world = skrov_world_new(&level->terrain, ship->hull, &rules);
        g_autoptr(PlainWorld) plain = plain_world_new(level, ship->pixels, ship->size, &rules);

        for (int32_t pose = 0; pose < 30; pose++) {
            SkrovFlight flight = random_pose(random, level);
            SkrovFlight expected = flight;
            for (int32_t tick = 0; tick < 25 && flight.outcome == SKROV_OUTCOME_FLYING; tick++) {
                SkrovKeys keys = tick % 3 ? flight.keys : g_rand_int(random) % 16;
                skrov_flight_step(&flight, world, keys);
                plain_step(&expected, plain, keys);
                assert_same_flight(&flight, &expected);
                touches += flight.touching;
            }
            outcomes[flight.outcome]++;
        }
    }
    g_assert_cmpuint(touches, >, 3000);
    for (SkrovOutcome outcome = 0; outcome < SKROV_OUTCOME_LOST; outcome++)
        g_assert_cmpuint(outcomes[outcome], >, 10);
}

/* A ship whose one pixel is four below its centre, over a floor at y = 50, with no gravity. */
typedef struct {
    SkrovLevel *level;
    Drawing *ship;
    SkrovWorld *world;
    GArray *contacts;
    SkrovObserver observer;
} Floor;

static void note_contact(const SkrovContact *contact, void *contacts)
{
    g_array_append_vals(contacts, contact, 1);
}

static void floor_set_up(Floor *floor, gconstpointer rows)
{
    floor->level = filled_level((SkrovPoint){100, 100}, SKROV_FORM_SINGLE, (SkrovTexel){0});
    fill_rect(floor->level, (SkrovRect){0, 50, 100, 50}, (SkrovTexel){SKROV_BLACK});
    floor->ship = drawing_new(rows);
    SkrovRules rules = skrov_rules_preset(SKROV_PRESET_SPACERACE);
    rules.gravity = 0;
    floor->world = skrov_world_new(&floor->level->terrain, floor->ship->hull, &rules);
    floor->contacts = g_array_new(FALSE, FALSE, sizeof(SkrovContact));
    floor->observer = (SkrovObserver){.contact = note_contact, .data = floor->contacts};
}

static void floor_tear_down(Floor *floor, gconstpointer rows)
{
    g_array_unref(floor->contacts);
    skrov_world_free(floor->world);
    drawing_free(floor->ship);
    skrov_level_free(floor->level);
}

static SkrovFlight flight_at(SkrovVector position, SkrovVector velocity)
{
    return (SkrovFlight){position, velocity, .fuel = 100, .shield = 100};
}

/* From (20, 42) the pixel (26, 50) lies along (0.6, 0.8). */
static void test_contact_report(Floor *floor, gconstpointer rows)
{
    SkrovFlight flight = flight_at((SkrovVector){20, 42}, (SkrovVector){6, 4});
    skrov_flight_step_full(&flight, NULL, floor->world, SKROV_KEY_NONE, &floor->observer);

    g_assert_cmpuint(floor->contacts->len, ==, 1);
    SkrovContact contact = g_array_index(floor->contacts, SkrovContact, 0);
    g_assert_true(skrov_point_equal(contact.pixel, (SkrovPoint){26, 50}));
    g_assert_cmphex(contact.cell, ==, SKROV_CELL_SOLID | SKROV_CELL_HARMFUL);
    double push = sqrt(52) + 0.05;
    assert_near(contact.lever, 0, -4);
    assert_near(contact.direction, 0.6, 0.8);
    assert_near(contact.velocity_before, 6, 4);
    assert_near(contact.along, 4.08, 5.44);
    assert_near(contact.velocity_after, -1.728, -5.504);
    assert_near(contact.push, -0.6 * push, -0.8 * push);
    g_assert_cmpfloat_with_epsilon(contact.spin, 0.04, 1e-7);
    assert_near(flight.position, 20 - 0.6 * push, 42 - 0.8 * push);
    g_assert_cmpfloat(flight.shield, ==, 100);
}

static void test_contacts_chain(Floor *floor, gconstpointer rows)
{
    SkrovFlight flight = flight_at((SkrovVector){20, 50.25F}, (SkrovVector){0.25F, 0.5F});
    SkrovFlight unobserved = flight;
    skrov_flight_step_full(&flight, NULL, floor->world, SKROV_KEY_NONE, &floor->observer);
    skrov_flight_step(&unobserved, floor->world, SKROV_KEY_NONE);
    assert_same_flight(&flight, &unobserved);

    g_assert_cmpuint(floor->contacts->len, ==, 3);
    SkrovVector velocity = {0.25F, 0.5F};
    for (int32_t i = 0; i < 3; i++) {
        SkrovContact contact = g_array_index(floor->contacts, SkrovContact, i);
        g_assert_cmpint(contact.pixel.x, ==, 19 + i);
        assert_near(contact.velocity_before, velocity.x, velocity.y);
        velocity = contact.velocity_after;
    }
    assert_near(flight.velocity, velocity.x, velocity.y);
}

static void assert_lost_unchanged(const Floor *floor, SkrovFlight flight)
{
    SkrovFlight expected = flight;
    expected.outcome = SKROV_OUTCOME_LOST;
    skrov_flight_step_full(&flight, NULL, floor->world, SKROV_KEY_NONE, &floor->observer);
    assert_same_flight(&flight, &expected);
    g_assert_cmpuint(floor->contacts->len, ==, 0);
}

static void test_lost_on_nan(Floor *floor, gconstpointer rows)
{
    assert_lost_unchanged(floor, flight_at((SkrovVector){20, 60}, (SkrovVector){0, 0}));
    assert_lost_unchanged(floor, flight_at((SkrovVector){NAN, 0}, (SkrovVector){0, 0}));
    assert_lost_unchanged(floor, (SkrovFlight){.turn_rate = INFINITY, .shield = 100});
}

static void test_lost_out_of_range(Floor *floor, gconstpointer rows)
{
    assert_lost_unchanged(floor, flight_at((SkrovVector){2e9F, 0}, (SkrovVector){2e8F, 0}));
    assert_lost_unchanged(floor, flight_at((SkrovVector){0, -2e9F}, (SkrovVector){0, -2e8F}));

    SkrovFlight far = flight_at((SkrovVector){2e9F, -2e9F}, (SkrovVector){1, 1});
    skrov_flight_step(&far, floor->world, SKROV_KEY_NONE);
    g_assert_cmpint(far.outcome, ==, SKROV_OUTCOME_FLYING);
}

static void test_ended_flight(Floor *floor, gconstpointer rows)
{
    for (SkrovOutcome outcome = SKROV_OUTCOME_LANDED; outcome <= SKROV_OUTCOME_LOST; outcome++) {
        SkrovFlight flight = flight_at((SkrovVector){20, 20}, (SkrovVector){1, 1});
        flight.outcome = outcome;
        SkrovFlight before = flight;
        skrov_flight_step(&flight, floor->world, SKROV_KEY_W);
        assert_same_flight(&flight, &before);
    }
}

static void test_start_without_spawn(Floor *floor, gconstpointer rows)
{
    assert_near(skrov_flight_start(floor->world).position, 0, -(4 + 3));
}

static void add_floor_test(const char *name, const char *rows, void (*test)(Floor *, gconstpointer))
{
    g_test_add(name, Floor, rows, floor_set_up, test, floor_tear_down);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    const char *probe = ". . . . . . . . #";
    g_test_add_func("/tick/equals-a-plain-walk-from-random-poses", test_plain_walk);
    add_floor_test("/tick/a-contact-reports-its-numbers", probe, test_contact_report);
    add_floor_test("/tick/contacts-pass-on-the-velocity", "... ... ###", test_contacts_chain);
    add_floor_test("/tick/lost-where-the-game-gives-nan", "#", test_lost_on_nan);
    add_floor_test("/tick/lost-beyond-the-range-of-an-int", probe, test_lost_out_of_range);
    add_floor_test("/tick/an-ended-flight-stays-as-it-is", probe, test_ended_flight);
    add_floor_test("/tick/with-no-spawn-starts-above-the-corner", probe, test_start_without_spawn);
    return g_test_run();
}
