/* Flights under any rules at all, NaN and infinity included, since a game may pass the library
 * those. The ship's state must stay made of numbers, with no undefined behaviour on the way. */
#include "support/drawing.h"
#include "support/levels.h"
#include "target.h"

#include <math.h>
#include <string.h>

enum {
    OBJECTS = 3,
    MOST_POINTS = 3,
    MOST_TICKS = 1500,
};

typedef struct {
    const uint8_t *next;
    size_t left;
} Input;

/* Zeros follow the end. */
static uint32_t take(Input *input, size_t bytes)
{
    uint32_t value = 0;
    for (; bytes > 0 && input->left > 0; bytes--, input->left--)
        value = value << 8 | *input->next++;
    return value;
}

/* Leaves each field alone, sets it within its range, or fills it with any bits. */
static void take_fields(Input *input, const SkrovField *fields, gpointer record)
{
    for (const SkrovField *field = fields; field->key; field++) {
        uint32_t how = take(input, 1) % 4;
        if (how == 1 || how == 2) {
            double step = how == 1 ? field->step : (field->max - field->min) / 255;
            skrov_field_set(field, record, (how == 1 ? 0 : field->min) + take(input, 1) * step);
        } else if (how == 3) {
            uint32_t bits = take(input, 4);
            memcpy(G_STRUCT_MEMBER_P(record, field->offset), &bits, sizeof bits);
        }
    }
}

static SkrovBody take_body(Input *input)
{
    SkrovBody body = {take(input, 1) % 2, 20, 20};
    take_fields(input, skrov_box_fields, &body);
    return body;
}

static void take_behaviour(Input *input, SkrovBehaviour *behaviour)
{
    *behaviour = skrov_behaviour_default(take(input, 1) % SKROV_N_ROLES);
    uint32_t flags = take(input, 1);
    behaviour->required = flags & 1;
    behaviour->finish = flags & 2;
    behaviour->number = flags >> 2 & 3;
    behaviour->channels = flags >> 4;
    take_fields(input, skrov_roles[behaviour->role].fields, behaviour);
}

/* Returns whether it has any points. */
static bool take_path(Input *input, SkrovPath *path, SkrovVector *points)
{
    *path = (SkrovPath){points, take(input, 1) % (MOST_POINTS + 1), 1, .loops = take(input, 1) % 2};
    take_fields(input, skrov_path_fields, path);
    for (size_t i = 0; i < path->count; i++) {
        SkrovObject place = {.position = {40, 60}};
        take_fields(input, skrov_object_fields, &place);
        points[i] = place.position;
    }
    return path->count > 0;
}

static SkrovLevel *make_level(void)
{
    SkrovLevel *level = filled_level((SkrovPoint){150, 130}, SKROV_FORM_SINGLE, (SkrovTexel){0});
    fill_rect(level, (SkrovRect){0, 100, 150, 30}, (SkrovTexel){SKROV_BLACK});
    fill_rect(level, (SkrovRect){100, 0, 1, 100}, (SkrovTexel){SKROV_BLACK});
    fill_rect(level, (SkrovRect){10, 98, 50, 2}, (SkrovTexel){SKROV_GREEN});
    fill_rect(level, (SkrovRect){60, 98, 40, 2}, (SkrovTexel){SKROV_BLUE});
    fill_rect(level, (SkrovRect){40, 97, 1, 1}, (SkrovTexel){SKROV_RED});
    return level;
}

static void fly(Input *input, const SkrovWorld *world)
{
    SkrovObjectState states[OBJECTS];
    skrov_objects_start(states, world);
    SkrovFlight flight = skrov_flight_start(world);
    SkrovKeys keys = SKROV_KEY_NONE;
    for (uint32_t tick = 0; tick < MOST_TICKS && flight.outcome == SKROV_OUTCOME_FLYING; tick++) {
        if (tick % 10 == 0)
            keys = take(input, 1) % 16;
        skrov_flight_step_full(&flight, states, world, keys, NULL);
        g_assert_true(isfinite(flight.position.x) && isfinite(flight.position.y));
        g_assert_true(isfinite(flight.velocity.x) && isfinite(flight.velocity.y));
        g_assert_true(isfinite(flight.rotation));
        g_assert_true(flight.shield >= 0 && flight.fuel >= 0);
        g_assert_true(flight.outcome != SKROV_OUTCOME_LANDED || flight.missing == 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input input = {data, size};
    g_autoptr(GRand) random = g_rand_new_with_seed(take(&input, 1));
    g_autoptr(Drawing) ship = drawing_new_random(random, 30);
    g_autoptr(Drawing) rock = drawing_new_random(random, 30);
    g_autoptr(SkrovLevel) level = make_level();

    SkrovPreset preset = take(&input, 1) % 4;
    SkrovRules rules = skrov_rules_preset(preset);
    take_fields(&input, skrov_preset_get_fields(preset), &rules);
    SkrovWorld *world = (preset == SKROV_PRESET_SWEPT ? skrov_world_new_swept : skrov_world_new)(
        &level->terrain, ship->hull, &rules);
    skrov_world_set_ship_body(world, take_body(&input));

    SkrovObject objects[OBJECTS];
    for (size_t i = 0; i < OBJECTS; i++) {
        objects[i] = skrov_object_default(rock->hull);
        objects[i].position = (SkrovVector){40, 60};
        objects[i].repel = take(&input, 1) % 2;
        objects[i].body = take_body(&input);
        take_fields(&input, skrov_object_fields, &objects[i]);
    }
    skrov_world_set_objects(world, objects, OBJECTS);
    Input again = input;
    fly(&input, world);

    SkrovBehaviour behaviours[OBJECTS];
    SkrovPath paths[OBJECTS];
    SkrovVector points[OBJECTS][MOST_POINTS];
    for (size_t i = 0; i < OBJECTS; i++) {
        take_behaviour(&again, &behaviours[i]);
        objects[i].behaviour = &behaviours[i];
        objects[i].path = take_path(&again, &paths[i], points[i]) ? &paths[i] : NULL;
    }
    skrov_world_set_objects(world, objects, OBJECTS);
    fly(&again, world);
    skrov_world_free(world);
    return 0;
}
