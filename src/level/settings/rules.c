#include "rules.h"

#include <glib/gi18n.h>
#include <math.h>

#define RULE(member) offsetof(SkrovRules, member)
#define MATERIAL(member) offsetof(SkrovMaterial, member)

#define PER_SECOND SKROV_TICKS_PER_SECOND

#define GRAVITY                                                                               \
    {                                                                                         \
        "gravity", N_("Gravity"), N_("px/s²"), N_("The pull downward"), RULE(gravity), -1, 1, \
            SKROV_SHOWN(2, PER_SECOND *PER_SECOND)                                            \
    }
#define THRUST                                                                            \
    {                                                                                     \
        "thrust", N_("Thrust"), N_("px/s²"), N_("The engine’s push"), RULE(thrust), 0, 2, \
            SKROV_SHOWN(2, PER_SECOND *PER_SECOND)                                        \
    }
#define TURN_STEP                                                                     \
    {                                                                                 \
        "turn_step", N_("Turning"), N_("°/s"), N_("How fast the keys turn the ship"), \
            RULE(turn_step), 0, 1, SKROV_SHOWN(10, PER_SECOND * 180 / G_PI)           \
    }
#define SPAWN_GAP                                                                              \
    {                                                                                          \
        "spawn_gap", N_("Spawn gap"), N_("px"), N_("How far above the spawn the ship starts"), \
            RULE(spawn_gap), 0, 1000, 1, SKROV_FIELD_INTEGER, .is_expert = true                \
    }
#define FUEL_BURN                                                                           \
    {                                                                                       \
        "fuel_burn", N_("Fuel burn"), N_("%/s"), N_("The fuel used by a second of thrust"), \
            RULE(fuel_burn), 0, 100, SKROV_SHOWN(0.5, PER_SECOND)                           \
    }
#define TIME_LIMIT                                                                               \
    {                                                                                            \
        "time_limit", N_("Time limit"), N_("seconds"), N_("0 is no limit"), RULE(time_limit), 0, \
            1e6, SKROV_SHOWN(1, 1.0 / PER_SECOND), .type = SKROV_FIELD_INTEGER                   \
    }
#define LANDING_TILT                                                                           \
    {                                                                                          \
        "landing_tilt", N_("Landing tilt"), N_("degrees"),                                     \
            N_("A landing counts within this angle of upright"), RULE(landing_tilt), 0, 180, 1 \
    }
#define CHOICE(member, name_a, label_a, name_b, label_b)                                      \
    RULE(member), 0, 1, 1, SKROV_FIELD_CHOICE,                                                \
        .names = (const char *const[]){name_a, name_b, NULL}, .labels = (const char *const[]) \
    {                                                                                         \
        label_a, label_b, NULL                                                                \
    }

const char *const skrov_preset_names[] = {"spacerace", "tutorial", "drift", "swept", NULL};
const char *const skrov_preset_labels[] = {N_("SpaceRace"), N_("SpaceRace tutorial"), N_("Drift"),
                                           N_("Swept"), NULL};

/* The hashes in saved flights depend on the order of these. */
const SkrovField skrov_rule_fields[] = {
    GRAVITY,
    THRUST,
    TURN_STEP,
    SPAWN_GAP,
    {"separation", N_("Separation"), N_("px"), N_("The extra push away from every contact"),
     RULE(separation), 0, 10, 0.01, .is_expert = true},
    {"wall_damping", N_("Wall damping"), N_("factor"),
     N_("The speed kept at a contact with a wall"), RULE(wall_damping), 0, 1, 0.05,
     .is_expert = true},
    {"pad_damping", N_("Pad damping"), N_("factor"), N_("The speed kept at a contact with a pad"),
     RULE(pad_damping), 0, 1, 0.05, .is_expert = true},
    {"spin_divisor", N_("Spin divisor"), N_("factor"),
     N_("The larger it is, the less a contact spins the ship"), RULE(spin_divisor), 1, 1e6, 50,
     .is_expert = true},
    FUEL_BURN,
    {"damage", N_("Damage"), N_("percent per px/s"),
     N_("The shield lost to a harmful contact, per unit of speed"), RULE(damage), 0, 10000,
     SKROV_SHOWN(0.05, 1.0 / PER_SECOND)},
    TIME_LIMIT,
    {"landing_speed", N_("Landing speed"), N_("px/s"),
     N_("A landing counts below this speed, measured after the bounce"), RULE(landing_speed), 0,
     100, SKROV_SHOWN(0.2, PER_SECOND)},
    LANDING_TILT,
    {0},
};

const SkrovField skrov_swept_rule_fields[] = {
    {"steering", N_("Steering"), NULL,
     N_("Whether the keys turn the ship, or push it in four directions"),
     CHOICE(steering, "turn", N_("Turn"), "drift", N_("Drift"))},
    GRAVITY,
    THRUST,
    TURN_STEP,
    {"drag", N_("Drag"), N_("per second"),
     N_("The slowing, as a share of the speed. A fall tends to gravity divided by drag"),
     RULE(drag), 0, 1, SKROV_SHOWN(0.1, PER_SECOND), .is_expert = true},
    {"max_speed", N_("Top speed"), N_("px/s"), N_("0 is no limit"), RULE(max_speed), 0, 1000,
     SKROV_SHOWN(10, PER_SECOND), .is_expert = true},
    {"bounce", N_("Bounce"), N_("factor"),
     N_("The share of the speed into a surface that comes back"), RULE(bounce), 0, 1, 0.05,
     .is_expert = true},
    {"friction", N_("Friction"), N_("factor"),
     N_("The share of the speed along a surface that an impact takes"), RULE(friction), 0, 1, 0.05,
     .is_expert = true},
    {"safe_speed", N_("Safe speed"), N_("px/s"), N_("An impact up to this speed does no harm"),
     RULE(safe_speed), 0, 1000, SKROV_SHOWN(2, PER_SECOND)},
    {"damage", N_("Damage"), N_("percent per px/s"),
     N_("The shield lost for the speed above the safe one"), RULE(damage), -1, 10000,
     SKROV_SHOWN(0.05, 1.0 / PER_SECOND), .kill_label = N_("Walls kill")},
    FUEL_BURN,
    TIME_LIMIT,
    {"landing_speed", N_("Landing speed"), N_("px/s"),
     N_("The greatest speed at which an impact on the goal lands"), RULE(landing_speed), 0, 100,
     SKROV_SHOWN(2, PER_SECOND)},
    LANDING_TILT,
    SPAWN_GAP,
    {"collider", N_("Collides as"), NULL, N_("What of the ship meets the terrain"),
     CHOICE(collider, "hull", N_("Whole ship"), "point", N_("Its centre")), .is_expert = true},
    {"edge", N_("Level’s edge"), NULL, N_("Whether the ship can leave the level"),
     CHOICE(edge, "open", N_("Open air"), "solid", N_("Wall")), .is_expert = true},
    {0},
};

const SkrovField skrov_material_fields[] = {
    {"drag", .offset = MATERIAL(drag), 0, 1},
    {"gravity", .offset = MATERIAL(gravity), -1000, 1000},
    {"bounce", .offset = MATERIAL(bounce), 0, 1},
    {"friction", .offset = MATERIAL(friction), 0, 1},
    {"damage", .offset = MATERIAL(damage), -1, 10000},
    {"refuel", .offset = MATERIAL(refuel), -100, 100},
    {"repair", .offset = MATERIAL(repair), -100, 100},
    {0},
};

static void make_lander(SkrovRules *rules)
{
    rules->gravity = 0.005F;
    rules->thrust = 0.02F;
    rules->safe_speed = 0;
    rules->damage = -1;
    rules->bounce = 0.1F;
}

static void make_cave_flyer(SkrovRules *rules)
{
    rules->gravity = 0.025F;
    rules->thrust = 0.08F;
    rules->turn_step = 0.06F;
    rules->drag = 0.015F;
    rules->fuel_burn = 0;
    rules->safe_speed = 1;
    rules->landing_speed = 1;
    rules->landing_tilt = 20;
    rules->edge = SKROV_EDGE_SOLID;
}

static void make_submarine(SkrovRules *rules)
{
    rules->steering = SKROV_STEERING_DRIFT;
    rules->gravity = 0.004F;
    rules->thrust = 0.04F;
    rules->drag = 0.03F;
    rules->bounce = 0.1F;
    rules->fuel_burn = 0.02F;
}

const SkrovStartingPoint skrov_starting_points[] = {
    {N_("Lunar lander"), make_lander},
    {N_("Cave-flyer"), make_cave_flyer},
    {N_("Submarine"), make_submarine},
    {0},
};

SkrovMaterial skrov_material_resolve(SkrovMaterial material, const SkrovRules *rules)
{
    material.drag = isnan(material.drag) ? rules->drag : material.drag;
    material.bounce = isnan(material.bounce) ? rules->bounce : material.bounce;
    material.friction = isnan(material.friction) ? rules->friction : material.friction;
    material.damage = isnan(material.damage) ? rules->damage : material.damage;
    return material;
}
