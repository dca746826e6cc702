#include "pack-file.h"

#include "file.h"
#include "json-scope.h"
#include "level/sprite.h"

#define PACK_ENDING ".skrov-pack.json"

void skrov_pack_free(SkrovPack *pack)
{
    g_free(pack->title);
    g_ptr_array_unref(pack->names);
    g_ptr_array_unref(pack->paths);
    g_free(pack);
}

static bool read_levels(const SkrovJsonScope *root, SkrovPack *pack)
{
    g_autoptr(JsonNode) node = skrov_scope_take(root, "levels");
    if (!node || !JSON_NODE_HOLDS_ARRAY(node))
        return skrov_scope_refuse(root, "levels", _("must be a list of file names, in quotes"));
    JsonArray *list = json_node_get_array(node);
    if (json_array_get_length(list) > SKROV_MAX_PACK_LEVELS)
        return skrov_scope_refuse(root, "levels", _("may have at most %u items"),
                                  (guint)SKROV_MAX_PACK_LEVELS);

    g_autofree char *absolute = skrov_path_absolute(root->path);
    g_autofree char *folder = g_path_get_dirname(absolute);
    for (guint i = 0; i < json_array_get_length(list); i++) {
        const char *name = skrov_json_get_text(json_array_get_element(list, i));
        if (!name || !*name)
            return skrov_scope_refuse(root, "levels", _("must be a list of file names, in quotes"));
        g_ptr_array_add(pack->names, g_strdup(name));
        g_ptr_array_add(pack->paths, skrov_path_is_builtin(name)
                                         ? g_strdup(name)
                                         : skrov_resolve_typed_name(name, folder));
    }
    return true;
}

static char *dup_default_title(const char *path)
{
    char *title = skrov_printable_basename(path);
    if (skrov_path_ends_with(title, PACK_ENDING))
        title[strlen(title) - strlen(PACK_ENDING)] = '\0';
    return title;
}

SkrovPack *skrov_pack_load(const char *path, GError **error)
{
    g_autofree char *text = skrov_file_read_text(path, error);
    g_autoptr(JsonObject) json = text ? skrov_json_parse_object(text, path, error) : NULL;
    g_autoptr(SkrovPack) pack = g_new(SkrovPack, 1);
    *pack = (SkrovPack){dup_default_title(path), g_ptr_array_new_with_free_func(g_free),
                        g_ptr_array_new_with_free_func(g_free)};
    SkrovJsonScope root = {path, error, json, ""};
    if (!json || !skrov_scope_read_version(&root, 1))
        return NULL;
    g_autoptr(JsonNode) title = skrov_scope_take(&root, "title");
    const char *given = skrov_json_get_text(title);
    if (given && *given) {
        g_free(pack->title);
        pack->title = g_strdup(given);
    }
    return read_levels(&root, pack) ? g_steal_pointer(&pack) : NULL;
}
