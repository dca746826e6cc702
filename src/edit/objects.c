#include "objects.h"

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

bool skrov_objects_is_chosen(const SkrovEditor *editor, guint index)
{
    for (size_t i = 0; i < editor->chosen->len; i++) {
        if (g_array_index(editor->chosen, guint, i) == index)
            return true;
    }
    return false;
}

static void choose_from(SkrovEditor *editor, guint first)
{
    g_array_set_size(editor->chosen, 0);
    editor->ship_chosen = false;
    for (guint i = first; i < get_settings(editor)->objects->len; i++)
        g_array_append_val(editor->chosen, i);
    g_object_notify(G_OBJECT(editor), "chosen-objects");
}

void skrov_objects_choose_none(SkrovEditor *editor)
{
    choose_from(editor, G_MAXUINT);
}

void skrov_objects_choose_ship(SkrovEditor *editor)
{
    g_array_set_size(editor->chosen, 0);
    editor->ship_chosen = true;
    g_object_notify(G_OBJECT(editor), "chosen-objects");
}

void skrov_objects_choose_all(SkrovEditor *editor)
{
    choose_from(editor, 0);
}

void skrov_objects_choose(SkrovEditor *editor, guint index)
{
    editor->ship_chosen = false;
    if (!skrov_objects_is_chosen(editor, index))
        g_array_append_val(editor->chosen, index);
    g_object_notify(G_OBJECT(editor), "chosen-objects");
}

/* Puts in settings that have gained objects, and chooses those. */
static bool add_and_select(SkrovEditor *editor, const SkrovSettings *settings)
{
    guint first = get_settings(editor)->objects->len;
    skrov_document_set_settings(editor->document, settings);
    choose_from(editor, first);
    return settings->objects->len > first;
}

/* A new object is a hazard: one that did nothing would look like a fault. */
static SkrovObject *add(const SkrovEditor *editor, SkrovSettings *settings, SkrovVector at)
{
    SkrovLevelObject *object = skrov_settings_add_object(settings, editor->object_sprite);
    if (!object)
        return NULL;
    object->physics.position = at;
    object->physics.damage_to_ship = 10;
    return &object->physics;
}

bool skrov_objects_place(SkrovEditor *editor, SkrovPoint at)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(get_settings(editor));
    add(editor, settings, (SkrovVector){(float)at.x, (float)at.y});
    return add_and_select(editor, settings);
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
        SkrovObject *object = add(editor, settings, (SkrovVector){(float)x, (float)y});
        if (!object)
            break;
        object->velocity.x = random_step(random, 40, 0.01F);
        object->velocity.y = random_step(random, 40, 0.01F);
        object->spin = random_step(random, 20, 0.001F);
        wanted--;
    }
}

bool skrov_objects_scatter(SkrovEditor *editor, SkrovRect area)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(get_settings(editor));
    scatter(editor, settings, area);
    return add_and_select(editor, settings);
}

void skrov_objects_scatter_again(SkrovEditor *editor, SkrovRect area, guint first)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(get_settings(editor));
    g_array_set_size(settings->objects, first);
    scatter(editor, settings, area);
    skrov_document_change_settings(editor->document, _("Scatter again"), settings);
    choose_from(editor, first);
}

static void shift(SkrovObject *object, SkrovPoint offset)
{
    object->position.x += (float)offset.x;
    object->position.y += (float)offset.y;
    skrov_fields_clamp(skrov_object_fields, object);
}

void skrov_objects_shift(SkrovEditor *editor, SkrovPoint offset)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(get_settings(editor));
    for (size_t i = 0; i < editor->chosen->len; i++)
        shift(&skrov_objects_get_chosen(editor, settings, i)->physics, offset);
    skrov_document_set_settings(editor->document, settings);
}

bool skrov_objects_duplicate(SkrovEditor *editor)
{
    skrov_document_begin(editor->document, _("Duplicate objects"));
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(get_settings(editor));
    for (size_t i = 0; i < editor->chosen->len; i++) {
        SkrovLevelObject model = *skrov_objects_get_chosen(editor, settings, i);
        shift(&model.physics, (SkrovPoint){16, 16});
        skrov_settings_add_object_like(settings, model);
    }
    bool added = add_and_select(editor, settings);
    skrov_document_commit(editor->document);
    return added;
}

static gint compare_descending(gconstpointer a, gconstpointer b)
{
    return *(const gint *)b - *(const gint *)a;
}

void skrov_objects_delete(SkrovEditor *editor)
{
    skrov_document_begin(editor->document, _("Delete objects"));
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(get_settings(editor));
    g_array_sort(editor->chosen, compare_descending);
    for (size_t i = 0; i < editor->chosen->len; i++)
        g_array_remove_index(settings->objects, g_array_index(editor->chosen, guint, i));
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
