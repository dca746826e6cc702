#include "games.h"

#include "physics/vector.h"
#include "standard.h"

#define SOLID SKROV_CELL_SOLID
#define WALL (SKROV_CELL_SOLID | SKROV_CELL_HARMFUL)
#define PAD (SKROV_CELL_SOLID | SKROV_CELL_PAD)

/* As in a table of colours: 0xRRGGBB. */
typedef struct {
    const char *id, *label, *help;
    uint32_t rgb;
    SkrovCell cell;
} KindRow;

/* Up, right, down and left. */
static const SkrovVector currents[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

static void add_kinds(SkrovGame *game, const KindRow *rows, int32_t count)
{
    game->built_in = true;
    game->kind_count = count;
    for (SkrovKind kind = 0; kind < count; kind++) {
        const KindRow *row = &rows[kind];
        game->kinds[kind] = (SkrovKindInfo){
            row->id, row->label, row->help, SKROV_RGBA(row->rgb << 8 | 0xFF), row->cell, kind};
    }
}

static void describe_standard(SkrovGame *game)
{
    static const KindRow kinds[] = {
        [SKROV_KIND_AIR] = {"air", N_("Air"), N_("What the eraser and the right button paint"),
                            0xFFFFFF},
        [SKROV_KIND_WALL] = {"wall", N_("Wall"), N_("Solid, and damages the ship"), 0x000000, WALL},
        [SKROV_KIND_PAD] = {"pad", N_("Launch pad"), N_("Solid and soft"), 0x00FF00, PAD},
        [SKROV_KIND_GOAL] = {"goal", N_("Goal pad"), N_("Landing here wins the level"), 0x0000FF,
                             PAD | SKROV_CELL_GOAL},
        [SKROV_KIND_SPAWN] = {"spawn", N_("Spawn"),
                              N_("Click, drag or nudge the point that the ship starts above"),
                              0xFF0000, SKROV_CELL_SPAWN},
        [SKROV_KIND_SOLID] = {"solid", N_("Solid art"),
                              N_("Makes the art solid but harmless (masked form)"), 0x9A8F80,
                              SOLID},
    };
    add_kinds(game, kinds, G_N_ELEMENTS(kinds));
}

static void describe_spacerace(SkrovGame *game)
{
    describe_standard(game);
    game->forms = SKROV_IN_FORM(SKROV_FORM_MASKED);
    game->max_size = (SkrovPoint){4096, 4096};
    game->has_own_rules = game->has_ship_beside = true;
}

static void describe_tutorial(SkrovGame *game)
{
    describe_standard(game);
    game->forms = SKROV_IN_FORM(SKROV_FORM_SINGLE);
    game->preset = SKROV_PRESET_TUTORIAL;
    game->rules = skrov_rules_preset(game->preset);
    game->has_own_rules = game->has_ship_beside = true;
}

/* Luola's tick is 33 ms. Drag takes as much in the same time, and the forces give the same top
 * speeds against it. */
static void describe_luola_flight(SkrovGame *game)
{
    enum {
        WATER = 4,
        BASE = 5,
        FIRST_CURRENT = 8
    };
    const float ticks = 0.033F * SKROV_TICKS_PER_SECOND; /* in one of Luola's */
    const float air_drag = 0.016667F;                    /* 1 - 0.96727^(1 / ticks) */
    const float water_drag = 0.071366F;                  /* 1 - 0.86364^(1 / ticks) */
    const float in_air = 0.96727F / (1 - 0.96727F) / ticks * air_drag / (1 - air_drag);
    const float in_water = 0.86364F / (1 - 0.86364F) / ticks * water_drag / (1 - water_drag);

    game->preset = SKROV_PRESET_SWEPT;
    SkrovRules *rules = &game->rules;
    *rules = skrov_rules_preset(game->preset);
    rules->gravity = 0.1515F * in_air;
    rules->thrust = 0.5F * in_air;
    rules->turn_step = 0.15F / ticks;
    rules->drag = air_drag;
    rules->bounce = rules->fuel_burn = 0;
    rules->friction = rules->damage = 1;
    rules->safe_speed = 91.0F / SKROV_TICKS_PER_SECOND;
    rules->time_limit = 0;
    rules->collider = SKROV_COLLIDER_POINT;
    rules->edge = SKROV_EDGE_SOLID;

    game->materials[WATER].drag = water_drag;
    game->materials[WATER].gravity = -0.0848F * in_water / rules->gravity;
    for (size_t i = 0; i < G_N_ELEMENTS(currents); i++) {
        SkrovMaterial *current = &game->materials[FIRST_CURRENT + i];
        *current = game->materials[WATER];
        current->push = vector_scale(currents[i], 4 * 0.5F * in_water);
    }
    game->materials[BASE].repair = 0.1F;
}

static void describe_luola(SkrovGame *game)
{
    /* By index. The ids are the game's, misspellings and all. */
    static const KindRow kinds[] = {
        {"free", N_("Open air"), N_("Ships start anywhere in it"), 0x10141F},
        {"ground", N_("Ground"), NULL, 0x9A6B3F, WALL},
        {"underwater", N_("Seabed"), NULL, 0x5B6648, WALL},
        {"indestructable", N_("Indestructible"), NULL, 0x8C929C, WALL},
        {"water", N_("Water"), N_("Ships float in it"), 0x2558C8},
        {"base", N_("Base"), N_("Repairs a ship that lands on it"), 0x4FD66B, PAD},
        {"explosive", N_("Explosive"), NULL, 0xE5432E, WALL},
        {"explosive2", N_("Explosive 2"), NULL, 0xF58A3C, WALL},
        {"waterup", N_("Current, up"), N_("Water that pushes the ship"), 0x4FA8F0},
        {"waterright", N_("Current, right"), N_("Water that pushes the ship"), 0x2FC4C9},
        {"waterdown", N_("Current, down"), N_("Water that pushes the ship"), 0x1B3A8C},
        {"waterleft", N_("Current, left"), N_("Water that pushes the ship"), 0x7A6CE8},
        {"combustable", N_("Combustible"), NULL, 0x3F8A35, WALL},
        {"combustable2", N_("Combustible 2"), NULL, 0xA3B03A, WALL},
        {"snow", N_("Snow"), NULL, 0xF4F7FB, SOLID},
        {"ice", N_("Ice"), NULL, 0xAEE3F2, WALL},
        {"basemat", N_("Base material"), NULL, 0xB77BC4, WALL},
        {"tunnel", N_("Tunnel air"), N_("Air in which no ship starts"), 0x3B3029},
        {"walkway", N_("Walkway"), NULL, 0xE6CF6A, WALL},
    };
    const SkrovKind ground = 1;
    add_kinds(game, kinds, G_N_ELEMENTS(kinds));
    for (int32_t index = 0; index < SKROV_PALETTE_SIZE; index++)
        game->kind_of_index[index] = (int16_t)(index < game->kind_count ? index : ground);
    game->reading = SKROV_READ_INDEX;
    game->layout = SKROV_LAYOUT_LUOLA;
    game->view = game->min_size = (SkrovPoint){640, 480};
    game->least_air = 5000;
    game->has_own_rules = game->has_own_ships = game->has_closed_edge = true;
    game->has_black_craters = game->needs_opaque_palette = true;
    describe_luola_flight(game);
}

/* For a game that has no level format yet: the swept model, with fuel pads and water. */
static void describe_own_game(SkrovGame *game)
{
    enum {
        FUEL = 3,
        WATER = 6,
        UP,
        RIGHT,
        DOWN,
        LEFT
    };
    static const KindRow kinds[] = {
        {"air", N_("Air"), N_("What the eraser and the right button paint"), 0xFFFFFF},
        {"wall", N_("Wall"), N_("Solid, and damages the ship"), 0x000000, WALL},
        {"pad", N_("Launch pad"), N_("Solid and soft"), 0x00FF00, PAD},
        {"fuel", N_("Fuel pad"), N_("Refuels a ship that rests on it"), 0xFFD000, PAD},
        {"goal", N_("Goal pad"), N_("Landing here wins the level"), 0x0000FF,
         PAD | SKROV_CELL_GOAL},
        {"spawn", N_("Spawn"), N_("Click, drag or nudge the point that the ship starts above"),
         0xFF0000, SKROV_CELL_SPAWN},
        {"water", N_("Water"), N_("Slows the ship, which sinks in it"), 0x2558C8},
        {"current-up", N_("Current, up"), N_("Water that pushes the ship"), 0x4FA8F0},
        {"current-right", N_("Current, right"), N_("Water that pushes the ship"), 0x2FC4C9},
        {"current-down", N_("Current, down"), N_("Water that pushes the ship"), 0x1B3A8C},
        {"current-left", N_("Current, left"), N_("Water that pushes the ship"), 0x7A6CE8},
    };
    add_kinds(game, kinds, G_N_ELEMENTS(kinds));
    for (SkrovKind kind = 0; kind < game->kind_count; kind++)
        game->kinds[kind].index = -1;
    game->reading = SKROV_READ_COLOUR;
    game->layout = SKROV_LAYOUT_PATTERNS;
    game->forms = SKROV_IN_FORM(SKROV_FORM_MASKED);
    game->patterns[SKROV_LAYER_ART] = "{name}.png";
    game->patterns[SKROV_LAYER_MASK] = "{name}-terrain.png";
    game->reads_settings = true;
    game->preset = SKROV_PRESET_SWEPT;
    game->rules = skrov_rules_preset(game->preset);
    game->materials[FUEL].refuel = 0.5F;
    for (SkrovKind kind = WATER; kind <= LEFT; kind++) {
        game->materials[kind].drag = 0.012F;
        game->materials[kind].gravity = 0.7F;
        game->materials[kind].push =
            kind == WATER ? (SkrovVector){0, 0} : vector_scale(currents[kind - UP], 0.012F);
    }
}

const SkrovBuiltinGame skrov_builtin_games[] = {
    /* Users' files name it by this id. */
    {"diver", N_("A game of my own"), describe_own_game},
    {"spacerace", "SpaceRace", describe_spacerace},
    {"tutorial", N_("SpaceRace tutorial"), describe_tutorial},
    {SKROV_LUOLA, "Luola", describe_luola},
    {0},
};

const SkrovGame *skrov_no_game(void)
{
    static SkrovGame *shared;
    if (g_once_init_enter(&shared)) {
        SkrovGame *game = skrov_game_new();
        describe_standard(game);
        game->reads_settings = true;
        g_once_init_leave(&shared, skrov_game_finish(game));
    }
    return shared;
}

SkrovGame *skrov_game_new_builtin(const char *id)
{
    const SkrovBuiltinGame *row = skrov_builtin_games;
    while (row->id && g_ascii_strcasecmp(row->id, id) != 0)
        row++;
    if (!row->id)
        return NULL;
    SkrovGame *game = skrov_game_new();
    game->id = row->id;
    game->name = _(row->name);
    row->describe(game);
    return game;
}
