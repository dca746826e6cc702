#include "object.h"

#include <glib/gi18n.h>

#define PER_SECOND SKROV_TICKS_PER_SECOND
#define OWN(member) offsetof(SkrovBehaviour, member)
#define SECONDS SKROV_SHOWN(0.5, 1.0 / PER_SECOND), .type = SKROV_FIELD_INTEGER
#define SCORE                                                                                  \
    {                                                                                          \
        "score", N_("Score"), N_("points"), N_("What it adds to the score"), OWN(score), -1e5, \
            1e5, 10, SKROV_FIELD_INTEGER                                                       \
    }

static const SkrovField no_fields[] = {{0}};

static const SkrovField pickup_fields[] = {
    SCORE,
    {"fuel", N_("Fuel"), N_("percent"), N_("The share of a tank that it gives"), OWN(fuel), 0, 100,
     5},
    {"shield", N_("Shield"), N_("percent"), N_("The share of the shield that it gives"),
     OWN(shield), 0, 100, 5},
    {"max_speed", N_("Top speed"), N_("px/s; 0 is no limit"),
     N_("Only a ship this slow takes it, as in a rescue; 0 is no limit"), OWN(max_speed), 0, 1000,
     SKROV_SHOWN(2, PER_SECOND)},
    {0},
};

static const SkrovField switch_fields[] = {
    {"ticks", N_("Stays open for"), N_("seconds; 0 is for good"),
     N_("Counted from the last touch; 0 is for good"), OWN(ticks), 0, 1e6, SECONDS},
    {0},
};

/* A file gives the first two together, as `cycle`. */
static const SkrovField door_fields[] = {
    {"open", N_("Open for"), N_("seconds"),
     N_("In each round of a door that opens by itself; 0 if only a switch opens it"), OWN(open), 0,
     1e6, SECONDS},
    {"shut", N_("Shut for"), N_("seconds"), N_("In each round of a door that opens by itself"),
     OWN(shut), 0, 1e6, SECONDS},
    {"phase", N_("Head start"), N_("seconds"),
     N_("How far into its round the door is when the flight starts"), OWN(phase), -1e6, 1e6,
     SECONDS},
    {0},
};

static const SkrovField bonus_fields[] = {SCORE, {0}};

const SkrovRoleInfo skrov_roles[] = {
    [SKROV_ROLE_HAZARD] = {"hazard", N_("Hazard"), N_("Harms the ship, or pushes it away"),
                           SKROV_BUILTIN_PREFIX "rock", no_fields},
    [SKROV_ROLE_PICKUP] = {"pickup", N_("Pickup"), N_("Is taken at the first touch"),
                           SKROV_BUILTIN_PREFIX "pickup", pickup_fields},
    [SKROV_ROLE_CHECKPOINT] = {"checkpoint", N_("Checkpoint"), N_("Must be passed in its turn"),
                               SKROV_BUILTIN_PREFIX "checkpoint", no_fields},
    [SKROV_ROLE_SWITCH] = {"switch", N_("Switch"), N_("Opens doors when it is touched"),
                           SKROV_BUILTIN_PREFIX "switch", switch_fields},
    [SKROV_ROLE_DOOR] = {"door", N_("Door"), N_("Crashes a ship that touches it while it is shut"),
                         SKROV_BUILTIN_PREFIX "door", door_fields},
    [SKROV_ROLE_BONUS] = {"bonus", N_("Bonus"), N_("Scores if the ship lands in it"),
                          SKROV_BUILTIN_PREFIX "bonus", bonus_fields},
    [SKROV_ROLE_MARKER] = {"marker", N_("Marker"),
                           N_("Stands for something that only your game knows"),
                           SKROV_BUILTIN_PREFIX "marker", no_fields},
};

const SkrovField skrov_path_fields[] = {
    {"speed", N_("Speed"), N_("px/s"), N_("How fast it follows its path"),
     offsetof(SkrovPath, speed), 0, 1000, SKROV_SHOWN(5, PER_SECOND)},
    {"pause", N_("Wait"), N_("seconds"), N_("How long it stays at each point"),
     offsetof(SkrovPath, pause), 0, 1e6, SECONDS},
    {0},
};

SkrovLevelObject skrov_level_object_default(const SkrovSprite *sprite)
{
    return (SkrovLevelObject){skrov_object_default(sprite->hull), (SkrovSprite *)sprite};
}

#define TEXTS(object)                                                      \
    {                                                                      \
        (object)->id, (object)->type, (object)->fields, (object)->unknown, \
            (object)->unknown_in_body, (object)->unknown_in_path           \
    }

void skrov_level_object_share(const SkrovLevelObject *object)
{
    char *const texts[] = TEXTS(object);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        if (texts[i])
            g_ref_string_acquire(texts[i]);
    }
    skrov_sprite_ref(object->sprite);
    if (object->opens)
        g_ptr_array_ref(object->opens);
    if (object->physics.path)
        (void)g_atomic_rc_box_acquire((gpointer)object->physics.path);
}

void skrov_level_object_clear(SkrovLevelObject *object)
{
    char *const texts[] = TEXTS(object);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        if (texts[i])
            g_ref_string_release(texts[i]);
    }
    skrov_sprite_unref(object->sprite);
    g_clear_pointer(&object->opens, g_ptr_array_unref);
    skrov_level_object_set_path(object, NULL);
}

bool skrov_body_equal(SkrovBody a, SkrovBody b)
{
    return a.shape == b.shape &&
           (a.shape == SKROV_SHAPE_HULL || skrov_fields_equal(skrov_box_fields, &a, &b));
}

static bool path_equal(const SkrovPath *a, const SkrovPath *b)
{
    bool equal = a == b || (a && b && a->count == b->count && a->loops == b->loops &&
                            skrov_fields_equal(skrov_path_fields, a, b));
    for (size_t i = 0; equal && a != b && i < a->count; i++)
        equal = a->points[i].x == b->points[i].x && a->points[i].y == b->points[i].y;
    return equal;
}

static bool behaviour_equal(const SkrovLevelObject *a, const SkrovLevelObject *b)
{
    const SkrovBehaviour *first = &a->behaviour;
    const SkrovBehaviour *second = &b->behaviour;
    return first->role == second->role && first->required == second->required &&
           first->finish == second->finish &&
           skrov_fields_equal(skrov_roles[first->role].fields, first, second) &&
           (a->opens == b->opens || (a->opens && b->opens &&
                                     g_strv_equal((const char *const *)a->opens->pdata,
                                                  (const char *const *)b->opens->pdata)));
}

bool skrov_level_object_equal(const SkrovLevelObject *a, const SkrovLevelObject *b)
{
    const char *const first[] = TEXTS(a);
    const char *const second[] = TEXTS(b);
    for (size_t i = 0; i < G_N_ELEMENTS(first); i++) {
        if (g_strcmp0(first[i], second[i]) != 0)
            return false;
    }
    return skrov_fields_equal(skrov_object_fields, &a->physics, &b->physics) &&
           a->physics.repel == b->physics.repel &&
           skrov_body_equal(a->physics.body, b->physics.body) &&
           path_equal(a->physics.path, b->physics.path) && behaviour_equal(a, b) &&
           skrov_sprite_equal(a->sprite, b->sprite);
}

void skrov_text_set(char **slot, const char *text_or_null)
{
    g_autoptr(GRefString) old G_GNUC_UNUSED = *slot;
    *slot = text_or_null ? g_ref_string_new(text_or_null) : NULL;
}

void skrov_level_object_set_sprite(SkrovLevelObject *object, const SkrovSprite *sprite)
{
    g_autoptr(SkrovSprite) old G_GNUC_UNUSED = object->sprite;
    object->sprite = skrov_sprite_ref(sprite);
    object->physics.hull = sprite->hull;
}

void skrov_level_object_set_path(SkrovLevelObject *object, const SkrovPath *path_or_null)
{
    gpointer old = (gpointer)object->physics.path;
    object->physics.path = NULL;
    if (path_or_null) {
        /* The points follow the path in one block. */
        size_t size = path_or_null->count * sizeof *path_or_null->points;
        SkrovPath *path = g_atomic_rc_box_alloc(sizeof *path + size);
        *path = *path_or_null;
        path->points = memcpy(path + 1, path_or_null->points, size);
        object->physics.path = path;
        object->physics.position = path->points[0];
    }
    g_clear_pointer(&old, g_atomic_rc_box_release);
}

void skrov_level_object_set_opens(SkrovLevelObject *object, const char *const *ids)
{
    g_autoptr(GPtrArray) old G_GNUC_UNUSED = object->opens;
    object->opens = *ids ? g_ptr_array_new_null_terminated(1, g_free, TRUE) : NULL;
    for (const char *const *id = ids; *id; id++)
        g_ptr_array_add(object->opens, g_strdup(*id));
}

bool skrov_level_object_opens(const SkrovLevelObject *object, const SkrovLevelObject *door)
{
    return object->behaviour.role == SKROV_ROLE_SWITCH && door->behaviour.role == SKROV_ROLE_DOOR &&
           object->opens && door->id &&
           g_strv_contains((const char *const *)object->opens->pdata, door->id);
}
