#include "pack-file.h"

#include "io/journal/draft.h"
#include "io/typed-name.h"
#include "level/settings/scope.h"

void skrov_pack_free(SkrovPack *pack)
{
    g_free(pack->path);
    g_clear_pointer(&pack->unknown, g_ref_string_release);
    g_free(pack->title);
    g_ptr_array_unref(pack->names);
    g_ptr_array_unref(pack->paths);
    g_free(pack);
}

static bool read_title(const SkrovJsonScope *root, SkrovPack *pack)
{
    g_autoptr(JsonNode) node = skrov_scope_take(root, "title");
    const char *title = skrov_json_get_text(node);
    if (title && *title) {
        g_free(pack->title);
        pack->title = g_strdup(skrov_path_is_builtin(pack->path) ? _(title) : title);
    }
    return !node || title || skrov_scope_refuse(root, "title", _("must be some text, in quotes"));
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

    g_autofree char *folder = g_path_get_dirname(pack->path);
    for (guint i = 0; i < json_array_get_length(list); i++) {
        const char *name = skrov_json_get_text(json_array_get_element(list, i));
        if (!name || !*name)
            return skrov_scope_refuse(root, "levels", _("must be a list of file names, in quotes"));
        char *path = skrov_resolve_typed_name(name, folder);
        bool has_false_escape = strpbrk(name, "\b\f\n\r\t") && !strpbrk(path, "\b\f\n\r\t");
        g_ptr_array_add(pack->names,
                        has_false_escape ? skrov_typed_name_with_slashes(name) : g_strdup(name));
        g_ptr_array_add(pack->paths, path);
    }
    return true;
}

char *skrov_pack_dup_stem(const char *path)
{
    char *stem = g_path_get_basename(path);
    if (skrov_path_is_pack(stem))
        stem[strlen(stem) - strlen(SKROV_PACK_ENDING)] = '\0';
    return stem;
}

SkrovPack *skrov_pack_new(const char *path)
{
    g_autofree char *stem = skrov_pack_dup_stem(path);
    SkrovPack *pack = g_new(SkrovPack, 1);
    *pack = (SkrovPack){skrov_path_is_builtin(path) ? g_strdup(path) : skrov_path_absolute(path),
                        skrov_printable(stem), g_ptr_array_new_with_free_func(g_free),
                        g_ptr_array_new_with_free_func(g_free), skrov_file_version_get(path)};
    return pack;
}

static gpointer copy_text(gconstpointer text, gpointer data)
{
    return g_strdup(text);
}

SkrovPack *skrov_pack_copy(const SkrovPack *pack)
{
    SkrovPack *copy = g_new(SkrovPack, 1);
    *copy = (SkrovPack){g_strdup(pack->path),
                        g_strdup(pack->title),
                        g_ptr_array_copy(pack->names, copy_text, NULL),
                        g_ptr_array_copy(pack->paths, copy_text, NULL),
                        pack->version,
                        pack->unknown ? g_ref_string_acquire(pack->unknown) : NULL,
                        pack->has_comments};
    return copy;
}

SkrovPack *skrov_pack_load(const char *path, GError **error)
{
    g_autoptr(SkrovPack) pack = skrov_pack_new(path);
    g_autofree char *text = skrov_file_read_text(path, error);
    g_autoptr(JsonObject) json = text ? skrov_json_parse_object(text, path, error) : NULL;
    SkrovJsonScope root = {path, error, json, ""};
    if (!json || !skrov_scope_read_version(&root, 1) || !read_title(&root, pack) ||
        !read_levels(&root, pack))
        return NULL;
    pack->unknown = skrov_scope_take_rest(&root);
    pack->has_comments = skrov_json_has_comments(text);
    return g_steal_pointer(&pack);
}

bool skrov_pack_append(SkrovPack *pack, const char *level, GError **error)
{
    if (pack->names->len >= SKROV_MAX_PACK_LEVELS)
        return skrov_fail(error, SKROV_ERROR_TOO_LARGE, pack->path,
                          _("a pack may have at most %d levels"), SKROV_MAX_PACK_LEVELS);
    g_autofree char *path =
        skrov_path_is_builtin(level) ? g_strdup(level) : skrov_path_absolute(level);
    g_autofree char *name = skrov_format_typed_name(path, pack->path);
    if (!g_utf8_validate(name, -1, NULL))
        return skrov_fail(
            error, SKROV_ERROR_INVALID, level,
            _("a pack cannot hold this name, since it is not UTF-8; rename the file"));
    g_ptr_array_add(pack->names, g_steal_pointer(&name));
    g_ptr_array_add(pack->paths, g_steal_pointer(&path));
    return true;
}

static void copy_member(JsonObject *from, const char *key, JsonNode *value, gpointer to)
{
    json_object_set_member(to, key, json_node_copy(value));
}

char *skrov_pack_format(const SkrovPack *pack)
{
    g_autoptr(JsonObject) json = json_object_new();
    json_object_set_int_member(json, "version", 1);
    json_object_set_string_member(json, "title", pack->title);
    JsonArray *levels = json_array_new();
    for (guint i = 0; i < pack->names->len; i++)
        json_array_add_string_element(levels, pack->names->pdata[i]);
    json_object_set_array_member(json, "levels", levels);
    g_autoptr(JsonObject) unknown =
        pack->unknown ? skrov_json_parse_object(pack->unknown, pack->path, NULL) : NULL;
    if (unknown)
        json_object_foreach_member(unknown, copy_member, json);
    return skrov_json_format(json, true);
}

bool skrov_pack_save(SkrovPack *pack, GError **error)
{
    if (skrov_path_is_builtin(pack->path))
        return skrov_fail(error, SKROV_ERROR_INVALID, pack->path,
                          _("the sample pack cannot be changed"));
    if (skrov_file_exists(pack->path) &&
        !skrov_file_version_equal(pack->version, skrov_file_version_get(pack->path)))
        return skrov_fail(error, SKROV_ERROR_CHANGED_ON_DISK, pack->path,
                          _("another program has changed the file; nothing was saved"));
    g_autofree char *text = skrov_pack_format(pack);
    if (!skrov_file_check_replaceable(pack->path, error) ||
        !skrov_file_replace(pack->path, skrov_write_text, text, error))
        return false;
    pack->version = skrov_file_version_get(pack->path);
    pack->has_comments = false;
    return true;
}

bool skrov_pack_check_level(const char *path, GError **error)
{
    return !skrov_file_is_special(path) || skrov_path_is_folder(path) ||
           skrov_fail(error, SKROV_ERROR_IO, path, _("this is not a plain file"));
}

SkrovDiskState *skrov_pack_load_level(const char *path, const SkrovGame *game,
                                      SkrovProgress *progress, GError **error)
{
    return skrov_pack_check_level(path, error) ? skrov_storage_load_as(path, game, progress, error)
                                               : NULL;
}
