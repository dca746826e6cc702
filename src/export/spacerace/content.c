#include "content.h"

#include "io/file.h"
#include "io/journal/draft.h"
#include "io/typed-name.h"
#include "level/settings/scope.h"

enum {
    MOST_LEVELS = 9999
};

static const char *const checksum_keys[SKROV_N_LAYERS] = {"art_sha256", "mask_sha256"};

void skrov_content_level_clear(SkrovContentLevel *level)
{
    g_free(level->source);
    g_free(level->origin);
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS; layer++)
        g_free(level->checksums[layer]);
    *level = (SkrovContentLevel){0};
}

void skrov_content_free(SkrovContent *content)
{
    g_free(content->folder);
    g_free(content->list_path);
    g_free(content->record_path);
    g_array_unref(content->levels);
    g_free(content);
}

SkrovContentLevel *skrov_content_get(SkrovContent *content, guint index)
{
    if (index >= content->levels->len)
        g_array_set_size(content->levels, index + 1);
    return &g_array_index(content->levels, SkrovContentLevel, index);
}

static char *find_file(const char *folder, const char *name)
{
    g_autofree char *path = skrov_path_join(folder, name);
    char *found = skrov_path_find_in_any_case(path);
    return found ? found : g_steal_pointer(&path);
}

char *skrov_content_dup_path(const SkrovContent *content, guint index, SkrovLayer layer)
{
    g_autofree char *name =
        g_strdup_printf("level%02u%s.png", index + 1, layer == SKROV_LAYER_MASK ? "_masked" : "");
    return find_file(content->folder, name);
}

static char *find_list(const char *path, GError **error)
{
    g_autofree char *top = skrov_path_resolve(path);
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(folders, g_strdup(top));
    g_ptr_array_add(folders, skrov_path_join(top, "Content"));
    g_autoptr(SkrovListing) listing = skrov_listing_new(top);
    for (const char *name; (name = skrov_listing_next(listing));)
        g_ptr_array_add(folders, skrov_path_join(top, name, "Content"));
    g_autofree char *found = NULL;
    for (guint i = 0; i < folders->len && !(found && i <= 2); i++) {
        g_autofree char *list = find_file(folders->pdata[i], "Content.mgcb");
        if (skrov_file_exists(list) && found) {
            skrov_fail(error, SKROV_ERROR_INVALID, path,
                       _("several games lie here; choose the Content folder of one"));
            return NULL;
        }
        found = skrov_file_exists(list) ? g_steal_pointer(&list) : found;
    }
    if (!found)
        skrov_fail(error, SKROV_ERROR_INVALID, path,
                   _("there is no Content.mgcb here; choose the folder of the SpaceRace game"));
    return g_steal_pointer(&found);
}

static void find_levels(SkrovContent *content)
{
    g_autoptr(GRegex) pattern = g_regex_new("^level(0[1-9]|[1-9][0-9]{1,3})(_masked)?\\.png$",
                                            G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    g_autoptr(SkrovListing) listing = skrov_listing_new(content->folder);
    for (const char *name; (name = skrov_listing_next(listing));) {
        if (g_regex_match(pattern, name, 0, NULL))
            skrov_content_get(content,
                              (guint)g_ascii_strtoull(name + strlen("level"), NULL, 10) - 1)
                ->exists = true;
    }
}

static bool read_entry(const SkrovJsonScope *root, JsonNode *node, SkrovContent *content)
{
    SkrovJsonScope scope;
    if (!skrov_scope_enter(root, "levels", node, "levels.", &scope))
        return false;
    g_autoptr(JsonNode) given = skrov_scope_take(&scope, "number");
    double number = 0;
    if (!given || !skrov_json_get_number(given, &number) || !(number >= 1 && number <= MOST_LEVELS))
        return skrov_scope_refuse(&scope, "number", _("must be a whole number from %.0f to %.0f"),
                                  1.0, (double)MOST_LEVELS);
    SkrovContentLevel *level = skrov_content_get(content, (guint)number - 1);
    const char *const keys[] = {"level", "from", checksum_keys[0], checksum_keys[1]};
    char **const values[] = {&level->source, &level->origin, &level->checksums[0],
                             &level->checksums[1]};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autofree char *text = NULL;
        if (!skrov_scope_read_text(&scope, keys[i], &text) ||
            (!text && !skrov_scope_refuse(&scope, keys[i], _("must be given"))))
            return false;
        g_free(*values[i]);
        *values[i] = i < 2 ? skrov_resolve_typed_name(text, content->folder) : g_strdup(text);
    }
    return true;
}

static bool read_record(SkrovContent *content, GError **error)
{
    const char *path = content->record_path;
    g_autofree char *text =
        skrov_file_check_replaceable(path, error) ? skrov_file_read_text(path, error) : NULL;
    g_autoptr(JsonObject) json = text ? skrov_json_parse_object(text, path, error) : NULL;
    SkrovJsonScope root = {path, error, json, ""};
    if (!json || !skrov_scope_read_version(&root, 1))
        return false;
    g_autoptr(JsonNode) levels = skrov_scope_take(&root, "levels");
    if (!levels || !JSON_NODE_HOLDS_ARRAY(levels))
        return skrov_scope_refuse(&root, "levels", _("must be given"));
    for (guint i = 0; i < json_array_get_length(json_node_get_array(levels)); i++) {
        if (!read_entry(&root, json_array_get_element(json_node_get_array(levels), i), content))
            return false;
    }
    return true;
}

char *skrov_content_find_folder(const char *path, GError **error)
{
    g_autofree char *list = find_list(path, error);
    return list ? g_path_get_dirname(list) : NULL;
}

SkrovContent *skrov_content_open(const char *path, GError **error)
{
    char *list = find_list(path, error);
    if (!list)
        return NULL;
    g_autoptr(SkrovContent) content = g_new(SkrovContent, 1);
    *content = (SkrovContent){g_path_get_dirname(list), list,
                              .levels = g_array_new(FALSE, TRUE, sizeof(SkrovContentLevel))};
    g_array_set_clear_func(content->levels, (GDestroyNotify)skrov_content_level_clear);
    content->record_path = find_file(content->folder, "skrov-export.json");
    find_levels(content);
    return !skrov_file_exists(content->record_path) || read_record(content, error)
               ? g_steal_pointer(&content)
               : NULL;
}

bool skrov_content_has_own_image(SkrovContent *content, guint index, SkrovLayer layer)
{
    g_autofree char *path = skrov_content_dup_path(content, index, layer);
    g_autoptr(GBytes) bytes =
        skrov_file_is_special(path) ? NULL : skrov_file_read(path, G_MAXINT, "", NULL);
    g_autofree char *checksum =
        bytes ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes) : NULL;
    return checksum &&
           g_strcmp0(checksum, skrov_content_get(content, index)->checksums[layer]) == 0;
}

static void set_path(JsonObject *json, const char *key, const char *path,
                     const SkrovContent *content)
{
    g_autofree char *name = skrov_format_typed_name(path, content->record_path);
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    json_object_set_string_member(json, key, valid);
}

char *skrov_content_format_record(const SkrovContent *content)
{
    JsonArray *levels = json_array_new();
    for (guint i = 0; i < content->levels->len; i++) {
        const SkrovContentLevel *level = &g_array_index(content->levels, SkrovContentLevel, i);
        if (!level->source || !level->exists)
            continue;
        JsonObject *json = json_object_new();
        json_object_set_int_member(json, "number", i + 1);
        set_path(json, "level", level->source, content);
        set_path(json, "from", level->origin, content);
        for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS; layer++)
            json_object_set_string_member(json, checksum_keys[layer], level->checksums[layer]);
        json_array_add_object_element(levels, json);
    }
    g_autoptr(JsonObject) root = json_object_new();
    json_object_set_int_member(root, "version", 1);
    json_object_set_array_member(root, "levels", levels);
    return skrov_json_format(root, true);
}
