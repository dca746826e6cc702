/* An object of a level, as the designer has set it up. */
#pragma once

#include "fields.h"
#include "level/game/sprite.h"

enum {
    SKROV_MAX_OBJECTS = 10000,
    SKROV_MAX_OBJECTIVES = 128, /* required pickups, checkpoints and switches together */
    SKROV_MAX_DOORS = 64,       /* one for each bit of SkrovBehaviour's `channels` */
    SKROV_MAX_PATH_POINTS = 64,
    SKROV_N_ROLES = SKROV_ROLE_MARKER + 1,
};

typedef struct {
    const char *name;         /* in files */
    const char *label, *help; /* to be translated */
    const char *sprite;       /* that it has unless it names another */
    const SkrovField *fields; /* its own numbers, in SkrovBehaviour */
} SkrovRoleInfo;

extern const SkrovRoleInfo skrov_roles[SKROV_N_ROLES];
extern const SkrovField skrov_path_fields[]; /* of SkrovPath */

/* Texts are GRefStrings, or NULL, and are set with skrov_text_set(). A copy of an object shares all
 * that it points to, so none of that ever changes. */
typedef struct {
    /* Its hull is the sprite's, its path is set with skrov_level_object_set_path(), and it has no
     * behaviour until a scene is made. */
    SkrovObject physics;
    SkrovSprite *sprite;
    char *id;
    SkrovBehaviour behaviour; /* a scene works out its `number` and `channels` */
    GPtrArray *opens;         /* of a switch: the ids of its doors; may be NULL */
    char *type;               /* the designer's own word for it */
    char *fields;             /* and values, as the text of a JSON object */
    char *unknown, *unknown_in_body, *unknown_in_path;
} SkrovLevelObject;

/* A still, harmless hazard. It borrows the sprite until it is added to some settings. */
SkrovLevelObject skrov_level_object_default(const SkrovSprite *sprite);

/* Takes a reference to all that the object points to, or gives those up. */
void skrov_level_object_share(const SkrovLevelObject *object);
void skrov_level_object_clear(SkrovLevelObject *object);

bool skrov_level_object_equal(const SkrovLevelObject *a, const SkrovLevelObject *b);
bool skrov_body_equal(SkrovBody a, SkrovBody b);

void skrov_text_set(char **slot, const char *text_or_null);
void skrov_level_object_set_sprite(SkrovLevelObject *object, const SkrovSprite *sprite);

/* Copies the path with its points, and moves the object to the first. */
void skrov_level_object_set_path(SkrovLevelObject *object, const SkrovPath *path_or_null);

/* Copies a list of ids that ends with NULL. */
void skrov_level_object_set_opens(SkrovLevelObject *object, const char *const *ids);
bool skrov_level_object_opens(const SkrovLevelObject *object, const SkrovLevelObject *door);

/* Whether a flight must do it before it can land. */
static inline bool skrov_behaviour_is_required(const SkrovBehaviour *behaviour)
{
    return behaviour->role == SKROV_ROLE_CHECKPOINT ||
           (behaviour->role == SKROV_ROLE_PICKUP && behaviour->required);
}
