#include "shape-list.h"

#include "base/error.h"

GPtrArray *skrov_shapes_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)skrov_shape_unref);
}

GPtrArray *skrov_shapes_copy(const GPtrArray *shapes)
{
    GPtrArray *copy = skrov_shapes_new();
    for (guint i = 0; i < shapes->len; i++)
        skrov_shapes_add(copy, skrov_shape_ref(skrov_shapes_get(shapes, i)));
    return copy;
}

void skrov_shapes_add(GPtrArray *shapes, const SkrovLevelShape *shape)
{
    g_ptr_array_add(shapes, (gpointer)shape);
}

void skrov_shapes_replace(GPtrArray *shapes, size_t index, const SkrovLevelShape *shape)
{
    skrov_shape_unref(skrov_shapes_get(shapes, index));
    shapes->pdata[index] = (gpointer)shape;
}

bool skrov_shapes_equal(const GPtrArray *a, const GPtrArray *b)
{
    for (guint i = 0; a != b && a->len == b->len && i < a->len; i++) {
        if (!skrov_shape_equal(skrov_shapes_get(a, i), skrov_shapes_get(b, i)))
            return false;
    }
    return a->len == b->len;
}

bool skrov_shapes_check_limits(const GPtrArray *shapes, const char *path, GError **error)
{
    size_t points = 0;
    int64_t length = 0;
    for (guint i = 0; i < shapes->len; i++) {
        points += skrov_shapes_get(shapes, i)->count;
        length += skrov_shape_get_length(skrov_shapes_get(shapes, i));
    }
    return (shapes->len <= SKROV_MAX_SHAPES && points <= SKROV_MAX_POINTS_OF_SHAPES &&
            length <= SKROV_MAX_LENGTH_OF_SHAPES) ||
           skrov_fail(error, SKROV_ERROR_TOO_LARGE, path,
                      _("a level may have at most 2,000 shapes, with 50,000 points and 4,000,000 "
                        "pixels of outline in all"));
}

int32_t skrov_shapes_find_spawn(const GPtrArray *shapes)
{
    int32_t index = (int32_t)shapes->len - 1;
    while (index >= 0 && !skrov_shapes_get(shapes, index)->spawn)
        index--;
    return index;
}

void skrov_shapes_drop_spawn(GPtrArray *shapes)
{
    int32_t index = skrov_shapes_find_spawn(shapes);
    if (index < 0)
        return;
    SkrovLevelShape pad = *skrov_shapes_get(shapes, index);
    pad.spawn = false;
    skrov_shapes_replace(shapes, index, skrov_shape_new(&pad));
}
