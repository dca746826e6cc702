#include "names.h"

#include "io/pictures/sprite-file.h"

struct SkrovNamer {
    GHashTable *taken;
    GHashTable *numbers; /* by stem: the last that was tried */
};

SkrovNamer *skrov_namer_new(const SkrovSettings *settings)
{
    SkrovNamer *namer = g_new(SkrovNamer, 1);
    *namer = (SkrovNamer){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                          g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    for (guint i = 0; i < settings->objects->len; i++) {
        const SkrovLevelObject *object = skrov_settings_get_object(settings, i);
        if (object->id)
            g_hash_table_add(namer->taken, g_strdup(object->id));
        for (guint j = 0; object->opens && j < object->opens->len; j++)
            g_hash_table_add(namer->taken, g_strdup(object->opens->pdata[j]));
    }
    return namer;
}

void skrov_namer_free(SkrovNamer *namer)
{
    g_hash_table_unref(namer->taken);
    g_hash_table_unref(namer->numbers);
    g_free(namer);
}

/* What it is called until the designer says otherwise. */
static const char *get_usual_stem(const SkrovLevelObject *object)
{
    const char *path = object->sprite->path;
    return object->behaviour.role == SKROV_ROLE_HAZARD && skrov_path_is_builtin(path)
               ? path + strlen(SKROV_BUILTIN_PREFIX)
               : skrov_roles[object->behaviour.role].name;
}

/* "gem" of "gem-12". */
static char *dup_stem(const SkrovLevelObject *object)
{
    if (!object->id)
        return g_strdup(get_usual_stem(object));
    const char *dash = strrchr(object->id, '-');
    bool is_numbered = dash && dash[1] && strspn(dash + 1, "0123456789") == strlen(dash + 1);
    return is_numbered ? g_strndup(object->id, dash - object->id) : g_strdup(object->id);
}

void skrov_namer_name(SkrovNamer *namer, SkrovLevelObject *object)
{
    char *stem = dup_stem(object);
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(namer->numbers, stem));
    char *id = g_strdup(object->id);
    while (!id || g_hash_table_contains(namer->taken, id)) {
        g_free(id);
        id = g_strdup_printf("%s-%u", stem, ++number);
    }
    skrov_text_set(&object->id, id);
    g_hash_table_add(namer->taken, id);
    g_hash_table_insert(namer->numbers, stem, GUINT_TO_POINTER(number));
}

void skrov_settings_name_object(SkrovSettings *settings, guint index)
{
    SkrovLevelObject *object = skrov_settings_get_object(settings, index);
    if (object->id)
        return;
    g_autoptr(SkrovNamer) namer = skrov_namer_new(settings);
    skrov_namer_name(namer, object);
}

const SkrovLevelObject *skrov_settings_find_door(const SkrovSettings *settings, const char *id)
{
    for (guint i = 0; i < settings->objects->len; i++) {
        const SkrovLevelObject *object = skrov_settings_get_object(settings, i);
        if (object->behaviour.role == SKROV_ROLE_DOOR && g_strcmp0(object->id, id) == 0)
            return object;
    }
    return NULL;
}

static bool has_link(const SkrovLevelObject *object, const char *id)
{
    return object->opens && g_strv_contains((const char *const *)object->opens->pdata, id);
}

bool skrov_switch_set_link(SkrovLevelObject *object, const char *id, bool linked, GError **error)
{
    if (has_link(object, id) == linked)
        return true;
    const char *ids[SKROV_MAX_DOORS + 1] = {0};
    guint count = 0;
    for (guint i = 0; object->opens && i < object->opens->len; i++) {
        if (!g_str_equal(object->opens->pdata[i], id))
            ids[count++] = object->opens->pdata[i];
    }
    if (linked && count == SKROV_MAX_DOORS)
        return skrov_fail(error, SKROV_ERROR_TOO_LARGE, NULL,
                          _("a switch may open at most %d doors"), SKROV_MAX_DOORS);
    ids[count] = linked ? id : NULL;
    skrov_level_object_set_opens(object, ids);
    return true;
}

void skrov_settings_drop_links(SkrovSettings *settings, const char *id_or_null)
{
    if (!id_or_null || skrov_settings_find_door(settings, id_or_null))
        return;
    for (guint i = 0; i < settings->objects->len; i++)
        skrov_switch_set_link(skrov_settings_get_object(settings, i), id_or_null, false, NULL);
}

bool skrov_settings_rename_object(SkrovSettings *settings, guint index, const char *id,
                                  GError **error)
{
    SkrovLevelObject *object = skrov_settings_get_object(settings, index);
    if (g_strcmp0(object->id, id) == 0)
        return true;
    if (!*id || strchr(id, ','))
        return skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                          _("a name may not be empty or have a comma"));
    if (skrov_settings_find_object(settings, id) >= 0)
        return skrov_fail(error, SKROV_ERROR_INVALID, NULL, _("another object is called “%s”"), id);

    g_autofree char *old = g_strdup(object->id);
    skrov_text_set(&object->id, id);
    if (!old || object->behaviour.role != SKROV_ROLE_DOOR)
        return true;
    /* In a file, two doors may have had the one id. */
    bool has_twin = skrov_settings_find_door(settings, old);
    for (guint i = 0; i < settings->objects->len; i++) {
        SkrovLevelObject *other = skrov_settings_get_object(settings, i);
        if (has_link(other, old) && !(skrov_switch_set_link(other, old, has_twin, error) &&
                                      skrov_switch_set_link(other, id, true, error)))
            return false;
    }
    return true;
}

void skrov_settings_set_role(SkrovSettings *settings, const GArray *indices, SkrovRole role)
{
    g_autoptr(SkrovNamer) namer = skrov_namer_new(settings);
    g_autoptr(SkrovSprite) sprite =
        skrov_sprite_load_or_stand_in(skrov_roles[role].sprite, SKROV_PLACEHOLDER_SPRITE);
    for (guint i = 0; i < indices->len; i++) {
        SkrovLevelObject *object =
            skrov_settings_get_object(settings, g_array_index(indices, guint, i));
        SkrovBehaviour old = object->behaviour;
        if (old.role == role)
            continue;
        g_autofree char *stem = dup_stem(object);
        bool has_usual_name = g_str_equal(stem, get_usual_stem(object));
        object->behaviour = skrov_behaviour_default(role);
        if (role == SKROV_ROLE_PICKUP || role == SKROV_ROLE_BONUS)
            object->behaviour.score = old.score;
        skrov_level_object_set_opens(object, (const char *[]){NULL});
        if (old.role == SKROV_ROLE_DOOR)
            skrov_settings_drop_links(settings, object->id);
        if (skrov_path_is_builtin(object->sprite->path))
            skrov_level_object_set_sprite(object, sprite);
        if (has_usual_name) {
            skrov_text_set(&object->id, NULL);
            skrov_namer_name(namer, object);
        }
    }
}
