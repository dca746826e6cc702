#include "objects.h"

#include "mission/names.h"
#include "mission/snap.h"

#include <math.h>

static const SkrovSettings *get_settings(const SkrovEditor *editor)
{
    return skrov_editor_get_level(editor)->settings;
}

SkrovLevelObject *skrov_objects_get_chosen(const SkrovEditor *editor, const SkrovSettings *settings,
                                           size_t nth)
{
    return skrov_settings_get_object(settings, g_array_index(editor->chosen, guint, nth));
}

const SkrovLevelObject *skrov_objects_get_current(const SkrovEditor *editor)
{
    guint count = editor->chosen->len;
    return count > 0 ? skrov_objects_get_chosen(editor, get_settings(editor), count - 1) : NULL;
}

guint skrov_objects_get_current_index(const SkrovEditor *editor)
{
    return g_array_index(editor->chosen, guint, editor->chosen->len - 1);
}

bool skrov_objects_is_chosen(const SkrovEditor *editor, guint index)
{
    for (size_t i = 0; i < editor->chosen->len; i++) {
        if (g_array_index(editor->chosen, guint, i) == index)
            return true;
    }
    return false;
}

static void announce_choice(SkrovEditor *editor, bool ship)
{
    editor->ship_chosen = ship;
    editor->chosen_point = -1;
    editor->draws_path = false;
    g_object_notify(G_OBJECT(editor), "chosen-objects");
}

static void choose_from(SkrovEditor *editor, guint first)
{
    g_array_set_size(editor->chosen, 0);
    for (guint i = first; i < get_settings(editor)->objects->len; i++)
        g_array_append_val(editor->chosen, i);
    announce_choice(editor, false);
}

void skrov_objects_choose_none(SkrovEditor *editor)
{
    choose_from(editor, G_MAXUINT);
}

void skrov_objects_choose_ship(SkrovEditor *editor)
{
    g_array_set_size(editor->chosen, 0);
    announce_choice(editor, true);
}

void skrov_objects_choose_all(SkrovEditor *editor)
{
    choose_from(editor, 0);
}

void skrov_objects_choose(SkrovEditor *editor, guint index)
{
    for (guint i = editor->chosen->len; i-- > 0;) {
        if (g_array_index(editor->chosen, guint, i) == index)
            g_array_remove_index(editor->chosen, i);
    }
    g_array_append_val(editor->chosen, index);
    announce_choice(editor, false);
}

void skrov_objects_choose_these(SkrovEditor *editor, const GArray *indices)
{
    g_array_set_size(editor->chosen, 0);
    g_array_append_vals(editor->chosen, indices->data, indices->len);
    announce_choice(editor, false);
}

SkrovSettings *skrov_objects_edit(SkrovEditor *editor)
{
    skrov_editor_cancel(editor);
    return editor->chosen->len > 0 ? skrov_settings_copy(get_settings(editor)) : NULL;
}

static bool is_allowed(SkrovEditor *editor, const SkrovSettings *settings, const GError *failure)
{
    g_autoptr(GError) error = NULL;
    if (!failure && skrov_settings_check_limits(settings, NULL, &error))
        return true;
    skrov_editor_refuse(editor, failure ? failure : error);
    return false;
}

bool skrov_objects_commit(SkrovEditor *editor, const char *label, const SkrovSettings *settings,
                          const GError *failure)
{
    if (!is_allowed(editor, settings, failure))
        return false;
    skrov_document_begin(editor->document, label);
    skrov_document_set_settings(editor->document, settings);
    skrov_document_commit(editor->document);
    return true;
}

/* Puts in settings that have gained objects, and chooses those. */
static bool add_and_select(SkrovEditor *editor, const SkrovSettings *settings,
                           const GError *failure)
{
    if (!is_allowed(editor, settings, failure))
        return false;
    guint first = get_settings(editor)->objects->len;
    skrov_document_set_settings(editor->document, settings);
    choose_from(editor, first);
    return settings->objects->len > first;
}

/* A new hazard harms and a new prize scores: one that did nothing would look like a fault. */
static SkrovLevelObject *add(const SkrovEditor *editor, SkrovSettings *settings, SkrovNamer *namer,
                             SkrovPoint at)
{
    SkrovRole role = editor->object_role;
    SkrovLevelObject *object = skrov_settings_add_object(settings, editor->object_sprite);
    object->behaviour = skrov_behaviour_default(role);
    object->physics.position = (SkrovVector){(float)at.x, (float)at.y};
    object->physics.damage_to_ship = role == SKROV_ROLE_HAZARD ? 10 : 0;
    object->behaviour.score = role == SKROV_ROLE_PICKUP || role == SKROV_ROLE_BONUS ? 100 : 0;
    skrov_namer_name(namer, object);
    return object;
}

bool skrov_objects_snap_new(const SkrovEditor *editor, SkrovPoint at, SkrovRect *box)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    return (editor->object_role == SKROV_ROLE_DOOR && skrov_snap_door(level, at, box)) ||
           (editor->object_role == SKROV_ROLE_BONUS && skrov_snap_bonus(level, at, box));
}

bool skrov_objects_place(SkrovEditor *editor, SkrovPoint at)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(get_settings(editor));
    g_autoptr(SkrovNamer) namer = skrov_namer_new(settings);
    g_autoptr(GError) error = NULL;
    SkrovLevelObject *object =
        skrov_settings_check_room(settings, 1, &error) ? add(editor, settings, namer, at) : NULL;
    SkrovRect box;
    if (object && skrov_objects_snap_new(editor, at, &box))
        skrov_level_object_fill(object, box);
    return add_and_select(editor, settings, error);
}

static float random_step(GRand *random, int32_t most, float step)
{
    return (float)g_rand_int_range(random, -most, most + 1) / (1 / step);
}

/* Looks only at the latest objects, which keeps a field of thousands quick. */
static bool is_crowded(const SkrovSettings *settings, const SkrovSprite *sprite, int32_t x,
                       int32_t y)
{
    const guint latest = 200;
    for (guint i = settings->objects->len - MIN(settings->objects->len, latest);
         i < settings->objects->len; i++) {
        const SkrovObject *other = &skrov_settings_get_object(settings, i)->physics;
        float apart =
            (float)(skrov_hull_get_radius(sprite->hull) + skrov_hull_get_radius(other->hull));
        if (fabsf(other->position.x - (float)x) < apart &&
            fabsf(other->position.y - (float)y) < apart)
            return true;
    }
    return false;
}

static void scatter(const SkrovEditor *editor, SkrovSettings *settings, SkrovRect area)
{
    const int32_t tries_each = 20;
    g_autoptr(SkrovNamer) namer = skrov_namer_new(settings);
    g_autoptr(GRand) random = g_rand_new_with_seed(editor->options.seed);
    area = skrov_rect_intersect(area, skrov_level_get_bounds(skrov_editor_get_level(editor)));
    SkrovPoint start = skrov_level_get_start(skrov_editor_get_level(editor));
    int32_t clearance = 2 * skrov_hull_get_radius(settings->ship->hull) +
                        skrov_hull_get_radius(editor->object_sprite->hull);

    int32_t wanted = skrov_rect_is_empty(area) ? 0 : editor->options.count;
    for (int32_t tries = wanted * tries_each; wanted > 0 && tries > 0; tries--) {
        int32_t x = area.x + g_rand_int_range(random, 0, area.width);
        int32_t y = area.y + g_rand_int_range(random, 0, area.height);
        /* Once half the tries are spent, the area is too small for the objects to lie apart. */
        bool keeps_apart = tries > editor->options.count * tries_each / 2;
        if (hypot(x - start.x, y - start.y) < clearance ||
            (keeps_apart && is_crowded(settings, editor->object_sprite, x, y)))
            continue;
        if (!skrov_settings_check_room(settings, 1, NULL))
            break;
        /* Hazards drift, and so leave the rock that they start in. Nothing else would. */
        bool drifts = editor->object_role == SKROV_ROLE_HAZARD;
        if (!drifts && skrov_level_is_solid(skrov_editor_get_level(editor), x, y))
            continue;
        SkrovObject *object = &add(editor, settings, namer, (SkrovPoint){x, y})->physics;
        wanted--;
        if (!drifts)
            continue;
        object->velocity.x = random_step(random, 40, 0.01F);
        object->velocity.y = random_step(random, 40, 0.01F);
        object->spin = random_step(random, 20, 0.001F);
    }
}

bool skrov_objects_scatter(SkrovEditor *editor, SkrovRect area)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(get_settings(editor));
    g_autoptr(GError) error = NULL;
    if (skrov_settings_check_room(settings, 1, &error))
        scatter(editor, settings, area);
    return add_and_select(editor, settings, error);
}

void skrov_objects_scatter_again(SkrovEditor *editor, SkrovRect area, guint first)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(get_settings(editor));
    g_array_set_size(settings->objects, first);
    scatter(editor, settings, area);
    if (!is_allowed(editor, settings, NULL))
        return;
    skrov_document_change_settings(editor->document, _("Scatter again"), settings);
    choose_from(editor, first);
}

void skrov_objects_shift(SkrovEditor *editor, SkrovPoint offset)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(get_settings(editor));
    for (size_t i = 0; i < editor->chosen->len; i++)
        skrov_level_object_transform(skrov_objects_get_chosen(editor, settings, i),
                                     skrov_affine_shift(offset.x, offset.y));
    skrov_document_set_settings(editor->document, settings);
}

SkrovObjectGroup *skrov_objects_copy(const SkrovEditor *editor)
{
    return skrov_object_group_new(get_settings(editor), editor->chosen);
}

static bool add_copies(SkrovEditor *editor, const char *label, const SkrovObjectGroup *group,
                       SkrovAffine map)
{
    skrov_editor_cancel(editor);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(get_settings(editor));
    g_autoptr(SkrovObjectGroup) moved = skrov_object_group_new_mapped(group, map);
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovObjectGroup) copies = skrov_object_group_add_copies(moved, settings, &error);
    if (!skrov_objects_commit(editor, label, settings, error))
        return false;
    skrov_objects_choose_these(editor, copies->indices);
    return true;
}

bool skrov_objects_duplicate(SkrovEditor *editor)
{
    g_autoptr(SkrovObjectGroup) group = skrov_objects_copy(editor);
    return add_copies(editor, _("Duplicate objects"), group, skrov_affine_shift(16, 16));
}

bool skrov_objects_paste(SkrovEditor *editor, const SkrovObjectGroup *group, SkrovPoint centre)
{
    SkrovPoint middle = skrov_object_group_get_middle(group);
    return add_copies(editor, _("Paste"), group,
                      skrov_affine_shift(centre.x - middle.x, centre.y - middle.y));
}

void skrov_objects_delete(SkrovEditor *editor)
{
    skrov_document_begin(editor->document, _("Delete objects"));
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(get_settings(editor));
    g_autoptr(SkrovObjectGroup) group = skrov_objects_copy(editor);
    skrov_object_group_remove(group, settings);
    skrov_objects_choose_none(editor);
    skrov_document_set_settings(editor->document, settings);
    skrov_document_commit(editor->document);
}

SkrovVector skrov_object_get_arrow_tip(const SkrovObject *object)
{
    SkrovVector v = object->velocity;
    float speed = hypotf(v.x, v.y);
    float length = (float)skrov_hull_get_radius(object->hull) + speed * SKROV_ARROW_TICKS;
    SkrovVector heading = speed > 0 ? (SkrovVector){v.x / speed, v.y / speed} : (SkrovVector){1, 0};
    return (SkrovVector){object->position.x + heading.x * length,
                         object->position.y + heading.y * length};
}

bool skrov_objects_get_current_box(const SkrovEditor *editor, SkrovPlacedBody *box)
{
    const SkrovLevelObject *object = skrov_objects_get_current(editor);
    SkrovPoint start = skrov_level_get_start(skrov_editor_get_level(editor));
    *box = (SkrovPlacedBody){.body = get_settings(editor)->ship_body,
                             .position = {(float)start.x, (float)start.y}};
    if (object)
        *box =
            (SkrovPlacedBody){.body = object->physics.body, .position = object->physics.position};
    return (object || editor->ship_chosen) && box->body.shape == SKROV_SHAPE_BOX;
}

void skrov_objects_set_sprite(SkrovEditor *editor, const SkrovSprite *sprite)
{
    skrov_editor_cancel(editor);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(get_settings(editor));
    for (size_t i = 0; i < editor->chosen->len; i++)
        skrov_level_object_set_sprite(skrov_objects_get_chosen(editor, settings, i), sprite);
    skrov_document_change_settings(editor->document, _("Change the sprite"), settings);
}
