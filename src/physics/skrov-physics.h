/* libskrov-physics: the flight of a lander over pixel terrain. The exact model is the SpaceRace
 * game's, bit for bit; the swept model is for new games.
 *
 * x grows to the right and y downward. A rotation is in radians, clockwise on screen, 0 being nose
 * up. A tick is 1/60 s and speeds are pixels per tick. Images are rows of 8-bit straight RGBA.
 *
 * The library has no globals and allocates nothing in a tick. Terrains, hulls and worlds are only
 * read by flights, so any number of threads may share them. Fields named `reserved` let the
 * structures grow: start from the function that gives the defaults, and leave those alone. */
#ifndef SKROV_PHYSICS_H
#define SKROV_PHYSICS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifndef SKROV_API /* the build of a DLL sets it */
#if defined(__GNUC__)
#define SKROV_API __attribute__((visibility("default")))
#else
#define SKROV_API
#endif
#endif

#if defined(__GNUC__)
#define SKROV_EXTENSION __extension__ /* so that the header is C99 too */
#else
#define SKROV_EXTENSION
#endif

#define SKROV_PHYSICS_VERSION "0.1.0"

enum {
    SKROV_TICKS_PER_SECOND = 60,
    SKROV_MAX_LEVEL_SIDE = 16384,
    SKROV_MAX_SPRITE_SIDE = 512,
    SKROV_ALPHA_THRESHOLD = 20, /* a sprite's pixel is opaque above this */
    SKROV_TILE_SIZE = 64,
};

/* Of the library that is running, such as "0.1.0". */
SKROV_API const char *skrov_physics_version(void);

typedef struct {
    int32_t x, y;
} SkrovPoint;

typedef struct {
    float x, y;
} SkrovVector;

/* Converts an angle with the game's rounding. */
SKROV_API float skrov_radians(double degrees);

/* ---- Terrain ---- */

/* What the game sees in a pixel, as flags. A goal is also a pad, and a pad is also solid. */
typedef enum {
    SKROV_CELL_AIR = 0,
    SKROV_CELL_SOLID = 1 << 0,
    SKROV_CELL_HARMFUL = 1 << 1,
    SKROV_CELL_PAD = 1 << 2,
    SKROV_CELL_GOAL = 1 << 3,
    SKROV_CELL_SPAWN = 1 << 4,
} SkrovCell;

/* A square of cells. Each plane has a word per row, whose bit x stands for column x. */
typedef struct {
    uint64_t solid_blocks; /* bit 8·y + x: the 8×8 block there holds something solid */
    SkrovCell any;         /* the union of the cells */
    uint64_t solid[SKROV_TILE_SIZE];
    uint64_t harmful[SKROV_TILE_SIZE];
    uint64_t pad[SKROV_TILE_SIZE];
    uint64_t goal[SKROV_TILE_SIZE];
    uint64_t spawn[SKROV_TILE_SIZE];
} SkrovTerrainTile;

/* A level's cells. A game calls skrov_terrain_new(); an editor can fill this in itself, and share
 * or replace single tiles. Cells of a tile that lie beyond the level's edge must be air. */
typedef struct {
    int32_t width, height;
    int32_t columns;                      /* tiles in a row */
    const SkrovTerrainTile *const *tiles; /* by rows */
} SkrovTerrain;

/* The meaning of one RGBA pixel. `mask` is NULL in the single form, here and below. */
SKROV_API SkrovCell skrov_cell_from_pixels(const uint8_t *art, const uint8_t *mask);

/* Fills a tile from up to 64×64 pixels whose rows are `stride` bytes apart. The rest is air. */
SKROV_API void skrov_terrain_tile_init(SkrovTerrainTile *tile, const uint8_t *art,
                                       const uint8_t *mask, SkrovPoint size, size_t stride);

SKROV_API SkrovCell skrov_terrain_tile_cell(const SkrovTerrainTile *tile, int32_t x, int32_t y);

/* Reads whole images, which are not kept. NULL if the size is out of range or memory is short. */
SKROV_API SkrovTerrain *skrov_terrain_new(const uint8_t *art, const uint8_t *mask, int32_t width,
                                          int32_t height);
SKROV_API void skrov_terrain_free(SkrovTerrain *terrain);

/* Everything outside the level is air. */
SKROV_API SkrovCell skrov_terrain_cell(const SkrovTerrain *terrain, int32_t x, int32_t y);

/* Finds the first red pixel by columns. With none, returns false and gives (0, 0). */
SKROV_API bool skrov_terrain_find_spawn(const SkrovTerrain *terrain, SkrovPoint *spawn);

/* ---- Hulls ---- */

typedef struct SkrovHull SkrovHull;

/* Traces a sprite's edge. NULL if the size is out of range or memory is short. */
SKROV_API SkrovHull *skrov_hull_new(const uint8_t *rgba, int32_t width, int32_t height);

/* A hull from a sprite's pixels, with another limit than the game's SKROV_ALPHA_THRESHOLD. */
SKROV_API SkrovHull *skrov_hull_new_with_threshold(const uint8_t *rgba, int32_t width,
                                                   int32_t height, uint8_t threshold);
SKROV_API void skrov_hull_free(SkrovHull *hull);

/* The sprite's width and height. */
SKROV_API SkrovPoint skrov_hull_get_size(const SkrovHull *hull);

/* Whether the sprite's pixel at (x, y) from its top left corner is opaque. */
SKROV_API bool skrov_hull_is_opaque(const SkrovHull *hull, int32_t x, int32_t y);

/* The number of edge pixels, and those pixels by columns, relative to the sprite's centre. */
SKROV_API size_t skrov_hull_get_count(const SkrovHull *hull);
SKROV_API const SkrovPoint *skrov_hull_get_points(const SkrovHull *hull);

/* At no rotation does a coordinate of a point exceed this. */
SKROV_API int32_t skrov_hull_get_radius(const SkrovHull *hull);

/* Where a rotation takes one point. */
SKROV_API SkrovPoint skrov_rotate_point(SkrovPoint point, float rotation);

/* Writes the rotated hull in order, and returns its length. Of points that land on one pixel the
 * first stays. `points` needs room for skrov_hull_get_count(). */
SKROV_API size_t skrov_hull_rotate(const SkrovHull *hull, float rotation, SkrovPoint *points);

/* ---- Rules ---- */

typedef enum {
    SKROV_PRESET_SPACERACE,
    SKROV_PRESET_TUTORIAL,
    SKROV_PRESET_DRIFT,
    SKROV_PRESET_SWEPT,
} SkrovPreset;

typedef enum {
    SKROV_STEERING_TURN,  /* A and D turn, W thrusts along the nose */
    SKROV_STEERING_DRIFT, /* each key thrusts along its own axis; the ship stays in the level */
} SkrovSteering;

typedef enum {
    SKROV_COLLIDER_HULL,  /* the sprite's whole opaque area meets the terrain */
    SKROV_COLLIDER_POINT, /* only its centre does */
} SkrovCollider;

typedef enum {
    SKROV_EDGE_OPEN,  /* outside the level is air */
    SKROV_EDGE_SOLID, /* or a wall that does no harm */
} SkrovEdge;

typedef enum {
    SKROV_MODEL_EXACT, /* SpaceRace's own, bit for bit */
    SKROV_MODEL_SWEPT,
} SkrovModel;

/* The swept model ignores `separation`, the dampings and `spin_divisor`. */
typedef struct {
    SkrovSteering steering;
    float gravity, thrust; /* pixels per tick² */
    float turn_step;       /* radians per tick */
    int32_t spawn_gap;     /* pixels between the spawn and the sprite above it */
    float separation;      /* pixels that a contact pushes beyond the speed */
    float wall_damping, pad_damping;
    float spin_divisor;
    float fuel_burn;    /* of 100, per tick of thrust */
    float damage;       /* of a shield of 100, per unit of speed */
    int32_t time_limit; /* ticks; 0 is none */
    float landing_speed;
    float landing_tilt; /* degrees */
    /* Only for the swept model. */
    float drag;       /* the share of the velocity that is lost in a tick */
    float max_speed;  /* 0 is none */
    float bounce;     /* the share of the speed into a surface that comes back */
    float friction;   /* the share of the speed along it that is lost */
    float safe_speed; /* `damage` counts from here; if that is -1, any harder impact kills */
    SkrovCollider collider;
    SkrovEdge edge;
    SkrovModel model;
    uint32_t reserved[2];
} SkrovRules;

SKROV_API SkrovRules skrov_rules_preset(SkrovPreset preset);

/* What a kind of terrain does to the ship in the swept model. Whether it is solid, harmful or a
 * goal is up to the terrain's cells. */
typedef struct {
    float drag;                     /* while the ship's centre is in it, as are the next two */
    float gravity;                  /* a factor */
    SkrovVector push;               /* pixels per tick² */
    float bounce, friction, damage; /* at an impact */
    float refuel, repair;           /* per tick of being in it or resting on it */
    uint32_t reserved[7];
} SkrovMaterial;

/* What the rules make of terrain that has no material. */
SKROV_API SkrovMaterial skrov_material_default(const SkrovRules *rules);

/* ---- Objects ---- */

typedef enum {
    SKROV_SHAPE_HULL, /* the sprite's opaque pixels */
    SKROV_SHAPE_BOX,  /* a rectangle centred on the sprite, which turns with it */
} SkrovShape;

typedef struct {
    SkrovShape shape;
    float width, height; /* of a box */
} SkrovBody;

/* Straight stretches from point to point, starting at the first. */
typedef struct {
    const SkrovVector *points;
    size_t count;  /* at least 1 */
    float speed;   /* pixels per tick */
    int32_t pause; /* ticks at each point that it comes to */
    bool loops;    /* from the last point on to the first, instead of back the way it came */
    uint32_t reserved[4];
} SkrovPath;

/* Where the path has come to after so many ticks. */
SKROV_API SkrovVector skrov_path_get_place(const SkrovPath *path, double ticks);

/* The ticks after which it repeats itself; 0 if it stands still. */
SKROV_API double skrov_path_get_period(const SkrovPath *path);

/* Only a hazard does damage or repels. The ship touches any other object if their bodies overlap
 * anywhere along a tick's move. */
typedef enum {
    SKROV_ROLE_HAZARD,
    SKROV_ROLE_PICKUP,     /* is taken at the first touch */
    SKROV_ROLE_CHECKPOINT, /* is required, and counts only in its turn */
    SKROV_ROLE_SWITCH,     /* holds doors open */
    SKROV_ROLE_DOOR,       /* crashes a ship that touches it while it is shut */
    SKROV_ROLE_BONUS,      /* counts if the ship lands while touching it */
    SKROV_ROLE_MARKER,     /* does nothing */
} SkrovRole;

/* An object's part in the mission. Until all that is required is done, a goal is an ordinary pad.
 */
typedef struct {
    SkrovRole role;
    int32_t score; /* of a pickup or a bonus */

    /* A pickup. */
    float fuel, shield; /* that it gives */
    float max_speed;    /* of a ship that takes it; 0 is none */
    bool required;

    /* A checkpoint. */
    bool finish;     /* it ends the flight as landed, once all that is required is done */
    uint32_t number; /* how many others must be passed before it */

    /* A switch holds open each door with which it has a bit of `channels` in common. */
    int32_t ticks; /* for which it does so after the last touch; 0 is for good */
    uint64_t channels;

    /* A door is also open after n ticks if (n + phase) mod (open + shut) < open. */
    int32_t open, shut, phase;
    uint32_t reserved[5];
} SkrovBehaviour;

/* A behaviour that gives nothing. A pickup is required. */
SKROV_API SkrovBehaviour skrov_behaviour_default(SkrovRole role);

/* An object as it is at the start of a flight. */
typedef struct {
    const SkrovHull *hull;
    SkrovBody body;
    SkrovVector position, velocity;
    float spin; /* radians per tick */
    float health;
    /* Lost on every tick of overlap: -1 kills, and any other negative number heals. */
    float damage_to_ship, damage_taken;
    bool repel;
    const SkrovBehaviour *behaviour; /* NULL for a hazard */
    const SkrovPath *path; /* may be NULL; otherwise it alone decides where the object is */
    uint32_t reserved[6 - 2 * sizeof(void *) / sizeof(uint32_t)];
} SkrovObject;

/* What changes about an object. A flight keeps these in an array of the caller's. */
typedef struct {
    SkrovVector position, velocity;
    float rotation;
    SKROV_EXTENSION union {
        float health;        /* of a hazard */
        uint32_t last_touch; /* of a switch: the flight's ticks then */
    };
    bool alive; /* a pickup that is taken is not */
    bool done;  /* it has been taken, passed, switched or landed on */
    uint32_t path_ticks;
} SkrovObjectState;

/* A still, harmless, repelling object with a hull body and a health of 100. */
SKROV_API SkrovObject skrov_object_default(const SkrovHull *hull);

/* A body at a place. A box needs no hull. */
typedef struct {
    const SkrovHull *hull;
    SkrovBody body;
    SkrovVector position;
    float rotation;
} SkrovPlacedBody;

/* Whether two bodies share some area. A hull's pixels count as squares, and where two of them
 * meet only at a corner the joint is closed, so that thin outlines cannot cross unnoticed. */
SKROV_API bool skrov_bodies_overlap(const SkrovPlacedBody *a, const SkrovPlacedBody *b);

/* ---- The world: all that stays the same during a flight ---- */

typedef struct SkrovWorld SkrovWorld;

/* Flies the model that the rules name. Copies the rules, and borrows the terrain and the hull. NULL
 * if memory is short. */
SKROV_API SkrovWorld *skrov_world_new(const SkrovTerrain *terrain, const SkrovHull *ship,
                                      const SkrovRules *rules);
/* Like skrov_world_new(), but with the swept model whatever the rules name. Its ship never enters
 * or passes solid terrain, and its flights have the same bits on every system. */
SKROV_API SkrovWorld *skrov_world_new_swept(const SkrovTerrain *terrain, const SkrovHull *ship,
                                            const SkrovRules *rules);
SKROV_API void skrov_world_free(SkrovWorld *world);

/* Borrows both arrays. `kinds` has a byte for each pixel of the level, by rows, which is the index
 * of its material. A kind from `count` on has the default one. */
SKROV_API void skrov_world_set_materials(SkrovWorld *world, const SkrovMaterial *materials,
                                         size_t count, const uint8_t *kinds);

/* Sets the materials for a game that keeps its kinds in its own way. The function is asked only
 * within the level. */
typedef uint8_t (*SkrovKindFunc)(int32_t x, int32_t y, const void *data);
SKROV_API void skrov_world_set_materials_func(SkrovWorld *world, const SkrovMaterial *materials,
                                              size_t count, SkrovKindFunc kind_at,
                                              const void *data);

/* The material at a place, inside the level or not. It lasts as long as the world. */
SKROV_API const SkrovMaterial *skrov_world_get_material(const SkrovWorld *world, SkrovVector place);

/* The body that meets objects, at first the hull. Terrain always meets the hull. */
SKROV_API void skrov_world_set_ship_body(SkrovWorld *world, SkrovBody body);

/* Flights start above this point, instead of above the terrain's own spawn. */
SKROV_API void skrov_world_set_spawn(SkrovWorld *world, SkrovPoint spawn);

/* Borrows the array and all that it points to. */
SKROV_API void skrov_world_set_objects(SkrovWorld *world, const SkrovObject *objects, size_t count);

/* Sets one state for each of the world's objects to its start. */
SKROV_API void skrov_objects_start(SkrovObjectState *objects, const SkrovWorld *world);

/* An object as it is at the start of a flight. */
SKROV_API SkrovObjectState skrov_object_start(const SkrovObject *object);

/* Where an object that is in `state` now will be in so many ticks, if no ship hits it. Stepping
 * rounds on every tick, so the last bits may differ. */
SKROV_API SkrovVector skrov_object_predict(const SkrovObject *object, const SkrovObjectState *state,
                                           float ticks);

/* The most pixels that such an object moves in one tick, from now on. */
SKROV_API float skrov_object_get_top_speed(const SkrovObject *object,
                                           const SkrovObjectState *state);

/* Advances the objects by one tick as if there were no ship. */
SKROV_API void skrov_objects_step(SkrovObjectState *objects, const SkrovWorld *world);

/* Whether the door at this index of the world's objects is open after so many ticks. */
SKROV_API bool skrov_door_is_open(const SkrovWorld *world, const SkrovObjectState *objects,
                                  size_t door, uint32_t ticks);

/* ---- Flights ---- */

typedef enum {
    SKROV_KEY_NONE = 0,
    SKROV_KEY_W = 1 << 0,
    SKROV_KEY_A = 1 << 1,
    SKROV_KEY_S = 1 << 2,
    SKROV_KEY_D = 1 << 3,
} SkrovKeys;

typedef enum {
    SKROV_OUTCOME_FLYING,
    SKROV_OUTCOME_LANDED,
    SKROV_OUTCOME_CRASHED,
    SKROV_OUTCOME_TIMEOUT,
    SKROV_OUTCOME_LOST, /* the game would have computed NaN or overflowed an int */
} SkrovOutcome;

/* The whole state of the ship, as a plain value: copy it to keep a moment. */
typedef struct {
    SkrovVector position, velocity;
    float rotation, turn_rate;
    float fuel, shield;
    uint32_t ticks; /* completed */
    SkrovOutcome outcome;
    SkrovKeys keys; /* held in the last tick */
    bool touching;  /* the last tick met terrain */
    bool harmed;    /* and its final contact was harmful */
    bool thrusting; /* the engine burned in the last tick */
    int32_t score;
    uint32_t missing;     /* how many required objects are not done */
    uint32_t checkpoints; /* passed */
    uint32_t reserved;
} SkrovFlight;

/* One hull point meeting terrain. In the swept model it is an impact: `direction` points into the
 * surface, against its normal, and there is no push or spin. */
typedef struct {
    SkrovPoint pixel;
    SkrovCell cell;
    SkrovVector lever;     /* from the pixel to the ship's centre */
    SkrovVector direction; /* of length 1, from the centre, once moved back, to the pixel */
    SkrovVector velocity_before, velocity_after;
    SkrovVector along; /* the part of velocity_before that lies along `direction` */
    SkrovVector push;  /* the ship moves by the mean of its contacts' pushes */
    float spin;        /* and turns by the mean of their spins */
} SkrovContact;

/* The ship overlapping an object. The velocities are those that the two leave with. */
typedef struct {
    size_t object;
    bool repelled;
    SkrovVector ship_position, ship_velocity;
    SkrovVector object_position, object_velocity;
} SkrovHit;

typedef enum {
    SKROV_EVENT_TAKEN,     /* a pickup */
    SKROV_EVENT_PASSED,    /* a checkpoint */
    SKROV_EVENT_OPENED,    /* a switch, at each new touch */
    SKROV_EVENT_LANDED_ON, /* a bonus */
    SKROV_EVENT_HIT_DOOR,  /* the crash */
} SkrovEventKind;

/* A step of the mission. */
typedef struct {
    SkrovEventKind kind;
    size_t object;
    bool is_first; /* the object has just become done */
} SkrovEvent;

/* Hears what happens within a tick. Any function may be NULL. */
typedef struct {
    void (*contact)(const SkrovContact *contact, void *data);
    void (*hit)(const SkrovHit *hit, void *data);
    void *data;
    void (*event)(const SkrovEvent *event, void *data);
    void *reserved[4];
} SkrovObserver;

/* A ship that is still and upright above the spawn. Move or turn it to start elsewhere. */
SKROV_API SkrovFlight skrov_flight_start(const SkrovWorld *world);

/* Advances the flight by one tick with `keys` held, leaving out any objects, so that a mission
 * cannot be done. Does nothing once the flight has ended. */
SKROV_API void skrov_flight_step(SkrovFlight *flight, const SkrovWorld *world, SkrovKeys keys);

/* Advances a flight by one tick, with the world's objects and an observer. Either may be NULL. */
SKROV_API void skrov_flight_step_full(SkrovFlight *flight, SkrovObjectState *objects,
                                      const SkrovWorld *world, SkrovKeys keys,
                                      const SkrovObserver *observer);

/* Whether a ship with this rotation is upright enough to land. */
SKROV_API bool skrov_world_allows_tilt(const SkrovWorld *world, float rotation);

/* "flying", "landed", "crashed", "timeout" or "lost". */
SKROV_API const char *skrov_outcome_name(SkrovOutcome outcome);

#ifdef __cplusplus
}

/* In C++ a combination of flags would otherwise be an int. */
#define SKROV_FLAG_OPERATORS(Flags)              \
    extern "C++" {                               \
    constexpr Flags operator|(Flags a, Flags b)  \
    {                                            \
        return Flags(unsigned(a) | unsigned(b)); \
    }                                            \
    constexpr Flags operator&(Flags a, Flags b)  \
    {                                            \
        return Flags(unsigned(a) & unsigned(b)); \
    }                                            \
    inline Flags &operator|=(Flags &a, Flags b)  \
    {                                            \
        return a = a | b;                        \
    }                                            \
    }
#if __cplusplus >= 201103L
SKROV_FLAG_OPERATORS(SkrovKeys)
SKROV_FLAG_OPERATORS(SkrovCell)
#endif
#undef SKROV_FLAG_OPERATORS
#endif

#endif
