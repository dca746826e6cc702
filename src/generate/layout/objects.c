#include "objects.h"

#include "io/pictures/sprite-file.h"

enum {
    DOOR_THICKNESS = 12,
    PATROL_RADIUS = 14,
};

typedef struct {
    SkrovSketch *sketch;
    const SkrovPlan *plan;
    SkrovSettings *settings;
    SkrovPlanWays ways;
} Furnisher;

typedef struct {
    const char *name; /* its id is this and a number */
    SkrovRole role;
    const char *sprite; /* NULL for the role's own */
} Model;

static SkrovLevelObject *add_object(SkrovSettings *settings, Model model, SkrovVector at)
{
    g_autofree char *id = NULL;
    for (int32_t number = 1; !id || skrov_settings_find_object(settings, id) >= 0; number++) {
        g_free(id);
        id = g_strdup_printf("%s-%d", model.name, number);
    }
    g_autoptr(SkrovSprite) sprite = skrov_sprite_load_or_stand_in(
        model.sprite ? model.sprite : skrov_roles[model.role].sprite, SKROV_PLACEHOLDER_SPRITE);
    SkrovLevelObject *object = skrov_settings_add_object(settings, sprite);
    skrov_text_set(&object->id, id);
    object->behaviour = skrov_behaviour_default(model.role);
    object->physics.position = (SkrovVector){roundf(at.x), roundf(at.y)};
    if (model.role != SKROV_ROLE_HAZARD)
        object->physics.body =
            (SkrovBody){SKROV_SHAPE_BOX, (float)sprite->width, (float)sprite->height};
    return object;
}

static void set_size(SkrovLevelObject *object, float width, float height)
{
    object->physics.body =
        (SkrovBody){SKROV_SHAPE_BOX, 2 * roundf(width / 2), 2 * roundf(height / 2)};
}

/* A place with room to turn in, away from the pad, and as deep into the site as there is one. */
static SkrovVector find_spot(const Furnisher *self, int32_t index)
{
    const SkrovSite *site = &self->plan->sites[index];
    int32_t link = self->ways.links[index];
    bool is_passed = site->step > 0 && index != self->plan->end;
    SkrovVector entrance = link == SKROV_NO_LINK ? site->floor : self->plan->links[link].at;
    SkrovVector best = site->inside.centre;
    float most = -INFINITY;
    for (int32_t i = 0; i < 49; i++) {
        int32_t row = i / 7;
        SkrovVector at =
            skrov_box_get_point(site->inside, (float)(i % 7 - 3) / 4.5F, (float)(row - 3) / 4.5F);
        float score = skrov_sketch_look_round(self->sketch, at, self->sketch->unit + 16) +
                      (is_passed ? -0.02F * vector_distance(at, site->inside.centre)
                                 : 0.04F * vector_distance(at, entrance));
        if (site->pad)
            score +=
                fminf(vector_distance(at, site->floor) - 1.5F * self->sketch->headroom - 20, 0);
        if (score > most) {
            most = score;
            best = at;
        }
    }
    return best;
}

static void add_pickup(const Furnisher *self, int32_t index)
{
    const SkrovSite *site = &self->plan->sites[index];
    bool is_miner = site->pad == SKROV_PAD_REST;
    bool is_required = site->item == SKROV_ITEM_GEM || site->item == SKROV_ITEM_MINER;
    Model model = is_miner ? (Model){"miner", SKROV_ROLE_PICKUP, SKROV_BUILTIN_PREFIX "miner"}
                           : (Model){is_required ? "gem" : "spare-gem", SKROV_ROLE_PICKUP};
    SkrovLevelObject *object =
        add_object(self->settings, model, is_miner ? site->floor : find_spot(self, index));
    object->behaviour.required = is_required;
    object->behaviour.score = is_miner ? 500 : is_required ? 100 : 200;
    /* It pays for the trip. */
    if (self->settings->rules.fuel_burn > 0)
        object->behaviour.fuel = is_miner || site->step < 0 ? 70.0F : 30.0F;
    if (is_miner) {
        object->behaviour.max_speed = 0.5F;
        object->physics.position.y -= object->physics.body.height / 2;
    }
}

static void add_bonus(const Furnisher *self, const SkrovSite *site)
{
    SkrovVector ship = self->sketch->ship;
    SkrovLevelObject *object = add_object(self->settings, (Model){"bonus", SKROV_ROLE_BONUS},
                                          (SkrovVector){site->floor.x, site->floor.y - ship.y});
    set_size(object, 2 * ship.x + 24, 2 * ship.y);
    object->behaviour.score = 1000;
}

static void add_rings(const Furnisher *self)
{
    const SkrovPlan *plan = self->plan;
    float side = fmaxf(60, 1.6F * self->sketch->unit);
    for (int32_t step = 0; step <= plan->sites[plan->end].step; step++) {
        for (int32_t i = 0; i < plan->site_count; i++) {
            /* A long course needs no ring at its start. */
            if (plan->sites[i].step != step || plan->sites[i].item != SKROV_ITEM_RING ||
                (step == 0 && plan->sites[plan->end].step > 4))
                continue;
            SkrovLevelObject *object = add_object(
                self->settings, (Model){"ring", SKROV_ROLE_CHECKPOINT}, find_spot(self, i));
            set_size(object, side, side);
            object->behaviour.finish = i == plan->end;
        }
    }
}

/* Across a link's tunnel, where it is narrowest. It has no size if there is rock on one side only.
 */
static SkrovBox find_doorway(const SkrovSketch *sketch, const SkrovLink *link)
{
    SkrovVector across = {link->axis.y, link->axis.x};
    float most = sketch->unit + 70;
    float least = INFINITY;
    SkrovBox best = {0};
    for (int32_t i = 0; i <= 16; i++) {
        int32_t step = (i + 1) / 2;
        bool has_elbow = vector_distance(link->elbows[i % 2], link->at) > 0;
        SkrovVector end = has_elbow ? link->elbows[i % 2] : link->ends[i % 2];
        SkrovVector at = vector_along(link->at, vector_subtract(end, link->at), (float)step / 9);
        SkrovVector gap = {0, 0};
        for (int32_t face = -1; face <= 1; face += 2) {
            SkrovVector from =
                vector_along(at, link->axis, (float)face * (DOOR_THICKNESS / 2.0F + 3));
            gap.x = fmaxf(gap.x, skrov_sketch_look(sketch, from, vector_scale(across, -1), most));
            gap.y = fmaxf(gap.y, skrov_sketch_look(sketch, from, across, most));
        }
        float half = (gap.x + gap.y) / 2 + 3;
        if (fminf(gap.x, gap.y) > 0 && fmaxf(gap.x, gap.y) < most && half < least - 3) {
            least = half;
            best = (SkrovBox){
                vector_along(at, across, (gap.y - gap.x) / 2),
                vector_along(vector_scale(across, half), link->axis, DOOR_THICKNESS / 2.0F)};
        }
    }
    return best;
}

static void add_door(const Furnisher *self, int32_t index)
{
    const SkrovPlan *plan = self->plan;
    const SkrovLink *link = &plan->links[index];
    SkrovBox doorway = find_doorway(self->sketch, link);
    if (doorway.half.x == 0)
        return;
    SkrovLevelObject *door =
        add_object(self->settings, (Model){"door", SKROV_ROLE_DOOR}, doorway.centre);
    set_size(door, 2 * doorway.half.x, 2 * doorway.half.y);
    if (link->door == SKROV_DOOR_CYCLING) {
        door->behaviour.open = 30 * (int32_t)(9 + fmaxf(self->sketch->room, 0) / 4);
        door->behaviour.shut = 120;
        return;
    }
    g_autofree char *id = g_strdup(door->id);
    for (int32_t i = 0; i < plan->site_count; i++) {
        if (plan->sites[i].item != SKROV_ITEM_SWITCH || plan->sites[i].door != index)
            continue;
        SkrovLevelObject *lever =
            add_object(self->settings, (Model){"switch", SKROV_ROLE_SWITCH}, find_spot(self, i));
        set_size(lever, 28, 28);
        skrov_level_object_set_opens(lever, (const char *[]){id, NULL});
        /* An unhurried ship makes half a pixel a tick. */
        float length = skrov_plan_find_ways(plan, i, SKROV_NO_LINK).lengths[plan->end];
        lever->behaviour.ticks =
            link->door == SKROV_DOOR_TIMED ? 60 * (3 + (int32_t)(length / 30)) : 0;
    }
}

static void add_hazard(const Furnisher *self, const char *name, SkrovPath path)
{
    SkrovVector points[2];
    for (size_t i = 0; i < G_N_ELEMENTS(points); i++)
        points[i] = (SkrovVector){roundf(path.points[i].x), roundf(path.points[i].y)};
    path.points = points;
    SkrovLevelObject *object = add_object(
        self->settings, (Model){name, SKROV_ROLE_HAZARD, SKROV_BUILTIN_PREFIX "pebble"}, points[0]);
    object->physics.damage_to_ship = -1;
    object->physics.repel = false;
    object->physics.spin = 0.03F;
    skrov_level_object_set_path(object, &path);
}

/* It crosses a tunnel, and rests in the wall on each side. */
static void add_guard(const Furnisher *self, const SkrovLink *link)
{
    SkrovBox doorway = find_doorway(self->sketch, link);
    SkrovVector across = {link->axis.y, link->axis.x};
    float reach = skrov_box_measure(doorway, across) + 4;
    float respite = self->sketch->respite * (link->role == SKROV_LINK_SHORT_CUT ? 0.5F : 1);
    SkrovVector points[] = {vector_along(doorway.centre, across, -reach),
                            vector_along(doorway.centre, across, reach)};
    if (doorway.half.x > 0)
        add_hazard(self, "guard",
                   (SkrovPath){points, 2, .speed = 0.75F, .pause = (int32_t)respite});
}

/* It sweeps across the site, where that is widest. */
static void add_patrol(const Furnisher *self, int32_t index)
{
    const SkrovSite *site = &self->plan->sites[index];
    SkrovVector across = vector_normal(self->plan->links[self->ways.links[index]].axis);
    SkrovVector points[2];
    for (int32_t i = 0; i < 2; i++) {
        SkrovVector direction = vector_scale(across, i ? 1 : -1);
        float reach = skrov_sketch_look(self->sketch, site->inside.centre, direction,
                                        skrov_box_measure(site->inside, across));
        points[i] =
            vector_along(site->inside.centre, direction, fmaxf(reach - PATROL_RADIUS - 4, 1));
    }
    add_hazard(self, "patrol", (SkrovPath){points, 2, .speed = 0.5F, .pause = 90});
}

void skrov_sketch_add_objects(SkrovSketch *sketch, const SkrovPlan *plan, SkrovSettings *settings)
{
    Furnisher self = {sketch, plan, settings,
                      skrov_plan_find_ways(plan, plan->start, SKROV_NO_LINK)};
    add_rings(&self);
    for (int32_t i = 0; i < plan->link_count; i++) {
        const SkrovLink *link = &plan->links[i];
        if (link->door)
            add_door(&self, i);
        else if (sketch->respite > 0 &&
                 (link->role == SKROV_LINK_WAY || link->role == SKROV_LINK_SHORT_CUT))
            add_guard(&self, link);
    }
    for (int32_t i = 0; i < plan->site_count; i++) {
        const SkrovSite *site = &plan->sites[i];
        if (site->item >= SKROV_ITEM_GEM && site->item <= SKROV_ITEM_SPARE_MINER)
            add_pickup(&self, i);
        if (site->item == SKROV_ITEM_BONUS)
            add_bonus(&self, site);
        if (site->has_patrol)
            add_patrol(&self, i);
    }
}
