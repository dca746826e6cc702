#include "shapes-file.h"

#include "file.h"
#include "level/settings/shape-keys.h"

GPtrArray *skrov_shapes_file_load(const char *path, const SkrovLevel *level, GError **error)
{
    g_autofree char *text = skrov_file_read_text(path, error);
    g_autoptr(JsonNode) root = text ? skrov_json_parse(text, path, error) : NULL;
    if (!root)
        return NULL;
    SkrovJsonScope scope = {path, error,
                            JSON_NODE_HOLDS_OBJECT(root) ? json_node_get_object(root) : NULL, ""};
    g_autoptr(JsonNode) list =
        scope.json ? skrov_scope_take(&scope, "shapes") : json_node_ref(root);
    return skrov_shapes_read(&scope, list, level);
}
