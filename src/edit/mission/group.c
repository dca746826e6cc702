#include "group.h"

#include "names.h"

#include <math.h>
#include <string.h>

/* Takes the indices. */
static SkrovObjectGroup *take_parts(const SkrovSettings *source, GArray *indices, SkrovAffine map)
{
    SkrovObjectGroup *group = g_atomic_rc_box_new(SkrovObjectGroup);
    *group = (SkrovObjectGroup){skrov_settings_ref(source), indices, map};
    return group;
}

static gint compare_indices(gconstpointer a, gconstpointer b)
{
    return *(const gint *)a - *(const gint *)b;
}

SkrovObjectGroup *skrov_object_group_new(const SkrovSettings *source, const GArray *indices)
{
    GArray *sorted =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(guint)), indices->data, indices->len);
    g_array_sort(sorted, compare_indices);
    return take_parts(source, sorted, skrov_affine_shift(0, 0));
}

SkrovObjectGroup *skrov_object_group_new_within(const SkrovLevel *level,
                                                const SkrovStencil *stencil)
{
    bool is_all =
        skrov_stencil_get_cover(stencil, skrov_level_get_bounds(level)) == SKROV_COVER_ALL;
    GArray *indices = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < level->settings->objects->len; i++) {
        SkrovVector at = skrov_settings_get_object(level->settings, i)->physics.position;
        if (is_all || skrov_stencil_contains(stencil, (int32_t)floorf(at.x), (int32_t)floorf(at.y)))
            g_array_append_val(indices, i);
    }
    return take_parts(level->settings, indices, skrov_affine_shift(0, 0));
}

SkrovObjectGroup *skrov_object_group_new_mapped(const SkrovObjectGroup *group, SkrovAffine map)
{
    return take_parts(group->source, g_array_ref(group->indices),
                      skrov_affine_then(group->map, map));
}

SkrovObjectGroup *skrov_object_group_ref(const SkrovObjectGroup *group)
{
    return g_atomic_rc_box_acquire((SkrovObjectGroup *)group);
}

static void clear_group(gpointer data)
{
    SkrovObjectGroup *group = data;
    skrov_settings_unref(group->source);
    g_array_unref(group->indices);
}

void skrov_object_group_unref(SkrovObjectGroup *group)
{
    g_atomic_rc_box_release_full(group, clear_group);
}

static guint get_index(const SkrovObjectGroup *group, guint nth)
{
    return g_array_index(group->indices, guint, nth);
}

static const SkrovLevelObject *get_member(const SkrovObjectGroup *group, guint nth)
{
    return skrov_settings_get_object(group->source, get_index(group, nth));
}

SkrovPoint skrov_object_group_get_middle(const SkrovObjectGroup *group)
{
    SkrovRect bounds = {0};
    for (guint i = 0; i < group->indices->len; i++) {
        SkrovVector at = get_member(group, i)->physics.position;
        bounds = skrov_rect_union(bounds, (SkrovRect){(int32_t)at.x, (int32_t)at.y, 1, 1});
    }
    return (SkrovPoint){bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
}

void skrov_object_group_put(const SkrovObjectGroup *group, SkrovSettings *settings,
                            SkrovPoint offset)
{
    SkrovAffine map = skrov_affine_then(group->map, skrov_affine_shift(offset.x, offset.y));
    g_array_set_size(settings->objects, 0);
    for (guint i = 0; i < group->source->objects->len; i++)
        skrov_settings_add_object_like(settings, *skrov_settings_get_object(group->source, i));
    for (guint i = 0; i < group->indices->len; i++)
        skrov_level_object_transform(skrov_settings_get_object(settings, get_index(group, i)), map);
}

bool skrov_settings_check_room(const SkrovSettings *settings, guint count, GError **error)
{
    return settings->objects->len + count <= SKROV_MAX_OBJECTS ||
           skrov_fail(error, SKROV_ERROR_TOO_LARGE, NULL,
                      _("a level may have at most 10,000 objects"));
}

/* What stands for an object of the source in the settings: its copy, or else itself. */
static SkrovLevelObject *find_counterpart(const SkrovObjectGroup *group, guint index,
                                          const SkrovSettings *settings, bool *is_copy)
{
    guint nth = 0;
    *is_copy = g_array_binary_search(group->indices, &index, compare_indices, &nth);
    if (*is_copy)
        return skrov_settings_get_object(settings,
                                         settings->objects->len - group->indices->len + nth);
    const SkrovLevelObject *object = skrov_settings_get_object(group->source, index);
    int32_t found = object->id ? skrov_settings_find_object(settings, object->id) : -1;
    SkrovLevelObject *other = found >= 0 ? skrov_settings_get_object(settings, found) : NULL;
    if (!other || other->behaviour.role != object->behaviour.role)
        return NULL;
    /* Within one document the two share the very text of their id. In another, a name proves
     * little. */
    return other->id == object->id || (other->physics.position.x == object->physics.position.x &&
                                       other->physics.position.y == object->physics.position.y)
               ? other
               : NULL;
}

/* A switch that stayed behind gets back a door that was cut, but does not open a door's copy. */
static bool link_copies(const SkrovObjectGroup *group, SkrovSettings *settings, GError **error)
{
    const GArray *objects = group->source->objects;
    for (guint i = 0; i < objects->len; i++) {
        const SkrovLevelObject *opener = skrov_settings_get_object(group->source, i);
        for (guint j = 0; opener->opens && j < objects->len; j++) {
            const SkrovLevelObject *door = skrov_settings_get_object(group->source, j);
            if (!skrov_level_object_opens(opener, door))
                continue;
            bool from_copy;
            bool to_copy;
            SkrovLevelObject *from = find_counterpart(group, i, settings, &from_copy);
            const SkrovLevelObject *to = find_counterpart(group, j, settings, &to_copy);
            if (from && to && (from_copy || (to_copy && g_str_equal(to->id, door->id))) &&
                !skrov_switch_set_link(from, to->id, true, error))
                return false;
        }
    }
    return true;
}

/* The index of the first checkpoint that came after a member in the source, and was left behind. */
static guint find_next_checkpoint(const SkrovObjectGroup *group, guint nth,
                                  const SkrovSettings *settings)
{
    for (guint i = get_index(group, nth) + 1; i < group->source->objects->len; i++) {
        bool is_copy;
        const SkrovLevelObject *next = find_counterpart(group, i, settings, &is_copy);
        if (next && !is_copy && next->behaviour.role == SKROV_ROLE_CHECKPOINT)
            return (guint)(next - skrov_settings_get_object(settings, 0));
    }
    return G_MAXUINT;
}

/* A checkpoint that was cut gets its turn back. `added` has the indices of the copies. */
static void restore_turns(const SkrovObjectGroup *group, SkrovSettings *settings, GArray *added)
{
    guint *indices = (guint *)added->data;
    for (guint nth = 0; nth < added->len; nth++) {
        SkrovLevelObject copy = *skrov_settings_get_object(settings, indices[nth]);
        bool was_cut = copy.behaviour.role == SKROV_ROLE_CHECKPOINT &&
                       g_strcmp0(copy.id, get_member(group, nth)->id) == 0;
        guint place = was_cut ? find_next_checkpoint(group, nth, settings) : G_MAXUINT;
        if (place >= indices[nth])
            continue;
        SkrovLevelObject *at = skrov_settings_get_object(settings, place);
        memmove(at + 1, at, (indices[nth] - place) * sizeof *at);
        *at = copy;
        for (guint earlier = 0; earlier < nth; earlier++)
            indices[earlier] += indices[earlier] >= place;
        indices[nth] = place;
    }
}

SkrovObjectGroup *skrov_object_group_add_copies(const SkrovObjectGroup *group,
                                                SkrovSettings *settings, GError **error)
{
    if (!skrov_settings_check_room(settings, group->indices->len, error))
        return NULL;
    g_autoptr(SkrovNamer) namer = skrov_namer_new(settings);
    g_autoptr(GArray) added = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < group->indices->len; i++) {
        g_array_append_val(added, settings->objects->len);
        SkrovLevelObject *copy = skrov_settings_add_object_like(settings, *get_member(group, i));
        skrov_level_object_set_opens(copy, (const char *[]){NULL});
        skrov_level_object_transform(copy, group->map);
        skrov_namer_name(namer, copy);
    }
    if (!skrov_settings_check_limits(settings, NULL, error) || !link_copies(group, settings, error))
        return NULL;
    restore_turns(group, settings, added);
    return skrov_object_group_new(settings, added);
}

void skrov_object_group_remove(const SkrovObjectGroup *group, SkrovSettings *settings)
{
    for (guint i = group->indices->len; i-- > 0;)
        g_array_remove_index(settings->objects, get_index(group, i));
    for (guint i = 0; i < group->indices->len; i++) {
        if (get_member(group, i)->behaviour.role == SKROV_ROLE_DOOR)
            skrov_settings_drop_links(settings, get_member(group, i)->id);
    }
}
