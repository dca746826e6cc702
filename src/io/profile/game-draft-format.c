#include "game-draft.h"
#include "game-file.h"
#include "io/journal/draft.h"
#include "io/typed-name.h"
#include "level/game/games.h"
#include "level/settings/scope.h"

/* Removes a key in whatever case it was typed. */
static void drop(JsonObject *json, const char *key)
{
    g_autoptr(JsonNode) old G_GNUC_UNUSED =
        skrov_scope_take(&(SkrovJsonScope){.json = json, ""}, key);
}

static void copy_member(JsonObject *from, const char *name, JsonNode *value, gpointer into)
{
    json_object_set_member(into, name, json_node_copy(value));
}

static JsonObject *copy_without(JsonObject *json_or_null, const char *const *keys)
{
    JsonObject *copy = json_object_new();
    if (json_or_null)
        json_object_foreach_member(json_or_null, copy_member, copy);
    for (; *keys; keys++)
        drop(copy, *keys);
    return copy;
}

/* `first` comes before the others, since a kind paints its first index. */
static GStrv list_ranges(const bool indices[SKROV_PALETTE_SIZE], int32_t first)
{
    g_autoptr(GStrvBuilder) ranges = g_strv_builder_new();
    for (int32_t step = 0; step < SKROV_PALETTE_SIZE; step++) {
        int32_t from = (first + step) % SKROV_PALETTE_SIZE;
        int32_t to = from;
        if (!indices[from])
            continue;
        for (; to + 1 < SKROV_PALETTE_SIZE && to + 1 != first && indices[to + 1]; step++)
            to++;
        g_autofree char *range =
            from == to ? g_strdup_printf("%d", from) : g_strdup_printf("%d-%d", from, to);
        g_strv_builder_add(ranges, range);
    }
    return g_strv_builder_end(ranges);
}

char *skrov_draft_row_format_indices(const SkrovDraftRow *row)
{
    g_auto(GStrv) ranges = list_ranges(row->indices, 0);
    return g_strjoinv(", ", ranges);
}

static const char *get_plain_id(SkrovCell cell)
{
    if (cell & (SKROV_CELL_SPAWN | SKROV_CELL_GOAL))
        return cell & SKROV_CELL_SPAWN ? "spawn" : "goal";
    if (cell & (SKROV_CELL_PAD | SKROV_CELL_HARMFUL))
        return cell & SKROV_CELL_PAD ? "pad" : "wall";
    return cell & SKROV_CELL_SOLID ? "solid" : "air";
}

static char *dup_stored_id(const SkrovDraftRow *row)
{
    g_autoptr(JsonObject) json = copy_without(row->json, (const char *[]){NULL});
    char *id = NULL;
    skrov_scope_read_text(&(SkrovJsonScope){.json = json, ""}, "id", &id);
    return id;
}

/* `taken` has ids in lower case. A kind keeps the id that it has, since scripts may use it. */
static char *choose_id(const SkrovDraftRow *row, GHashTable *taken)
{
    if (row->json)
        return dup_stored_id(row);
    g_autofree char *stem = g_strdelimit(
        g_utf8_strdown(*row->label ? row->label : get_plain_id(row->cell), -1), " =", '-');
    char *id = g_strdup(stem);
    for (uint32_t number = 2; g_hash_table_contains(taken, id); number++) {
        g_free(id);
        id = g_strdup_printf("%s-%u", stem, number);
    }
    g_hash_table_add(taken, g_strdup(id));
    return id;
}

static void add_indices(JsonObject *kind, const bool indices[SKROV_PALETTE_SIZE], int32_t first)
{
    g_auto(GStrv) ranges = list_ranges(indices, first);
    JsonArray *list = json_array_new();
    for (char **range = ranges; *range; range++) {
        if (strchr(*range, '-'))
            json_array_add_string_element(list, *range);
        else
            json_array_add_int_element(list, g_ascii_strtoll(*range, NULL, 10));
    }
    json_object_set_array_member(kind, "index", list);
}

static JsonObject *new_kind(const SkrovDraftRow *row, const char *id)
{
    static const char *const flags[] = {"solid", "harmful", "pad", "goal", "spawn"};
    static const SkrovCell cells[] = {SKROV_CELL_SOLID, SKROV_CELL_HARMFUL, SKROV_CELL_PAD,
                                      SKROV_CELL_GOAL, SKROV_CELL_SPAWN};
    JsonObject *kind = json_object_new();
    json_object_set_string_member(kind, "id", id);
    if (*row->label && !g_str_equal(row->label, id))
        json_object_set_string_member(kind, "label", row->label);
    else if (!*row->label && g_str_equal(id, get_plain_id(row->cell)))
        json_object_set_string_member(
            kind, "label",
            skrov_game_get_kind_label(skrov_no_game(), skrov_game_find_kind(skrov_no_game(), id)));
    g_autofree char *colour = skrov_pixel_format(row->colour);
    json_object_set_string_member(kind, "colour",
                                  row->colour == SKROV_CLEAR ? "transparent" : colour + 1);
    g_autoptr(JsonObject) rest =
        copy_without(row->json, (const char *[]){"id", "label", "colour", "color", NULL});
    for (size_t i = 0; i < G_N_ELEMENTS(flags); i++) {
        drop(rest, flags[i]);
        if (row->cell & cells[i])
            json_object_set_boolean_member(kind, flags[i], TRUE);
    }
    json_object_foreach_member(rest, copy_member, kind);
    return kind;
}

/* Whether a new row is just more indices for another. */
static bool joins(const SkrovGameDraft *draft, const SkrovDraftRow *row, const SkrovDraftRow *other)
{
    return draft->by_index && !row->json && row->is_kind && other->is_kind &&
           row->cell == other->cell &&
           (row->origin ? row->origin == other->json || row->origin == other->origin
                        : g_str_equal(row->label, other->label));
}

/* The eraser paints the first kind, so in a new profile that is the commonest air. */
static int compare_rows(gconstpointer first, gconstpointer second)
{
    const SkrovDraftRow *a = *(const SkrovDraftRow *const *)first;
    const SkrovDraftRow *b = *(const SkrovDraftRow *const *)second;
    if (a->json || b->json)
        return !a->json - !b->json;
    if (!a->cell != !b->cell)
        return a->cell ? 1 : -1;
    return (a->pixels < b->pixels) - (a->pixels > b->pixels);
}

static void add_joined_indices(JsonObject *kind, const SkrovGameDraft *draft, GPtrArray *rows,
                               guint place)
{
    const SkrovDraftRow *row = rows->pdata[place];
    SkrovDraftRow all = *row;

    for (guint i = rows->len; --i > place;) {
        const SkrovDraftRow *other = rows->pdata[i];
        if (!joins(draft, other, row))
            continue;
        for (size_t index = 0; index < SKROV_PALETTE_SIZE; index++)
            all.indices[index] |= other->indices[index];
        g_ptr_array_remove_index(rows, i);
    }
    drop(kind, "index");
    add_indices(kind, all.indices, row->first_index);
}

static JsonArray *new_kinds(const SkrovGameDraft *draft, GHashTable *ids)
{
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    for (guint i = 0; i < draft->rows->len; i++) {
        SkrovDraftRow *row = skrov_game_draft_get_row(draft, i);
        g_autofree char *id = row->is_kind ? dup_stored_id(row) : NULL;
        if (id)
            g_hash_table_add(ids, g_utf8_strdown(id, -1));
        if (row->is_kind)
            g_ptr_array_add(rows, row);
    }
    g_ptr_array_sort(rows, compare_rows);
    JsonArray *kinds = json_array_new();
    for (guint i = 0; i < rows->len; i++) {
        g_autofree char *id = choose_id(rows->pdata[i], ids);
        JsonObject *kind = new_kind(rows->pdata[i], id);
        if (draft->by_index)
            add_joined_indices(kind, draft, rows, i);
        json_array_add_object_element(kinds, kind);
    }
    return kinds;
}

static void add_kinds(JsonObject *json, const SkrovGameDraft *draft, JsonObject *rest)
{
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    json_object_set_array_member(json, "kinds", new_kinds(draft, ids));
    g_autofree char *other = NULL;
    skrov_scope_read_text(&(SkrovJsonScope){.json = rest, ""}, "other", &other);
    g_autofree char *lower = other ? g_utf8_strdown(other, -1) : NULL;
    if (lower && g_hash_table_contains(ids, lower))
        json_object_set_string_member(json, "other", other);
}

char *skrov_game_draft_format(const SkrovGameDraft *draft, const char *path)
{
    g_autoptr(JsonObject) rest = copy_without(
        draft->json, (const char *[]){"version", "name", "files", "ship", "view", NULL});
    g_autoptr(JsonObject) json = json_object_new();
    json_object_set_int_member(json, "version", 1);
    if (*draft->name)
        json_object_set_string_member(json, "name", draft->name);
    JsonObject *files = json_object_new();
    if (draft->patterns[SKROV_LAYER_ART] && *draft->patterns[SKROV_LAYER_ART])
        json_object_set_string_member(files, "art", draft->patterns[SKROV_LAYER_ART]);
    json_object_set_string_member(files, "terrain", draft->patterns[SKROV_LAYER_MASK]);
    json_object_set_object_member(json, "files", files);
    add_kinds(json, draft, rest);

    g_autofree char *ship = draft->ship ? skrov_format_typed_name(draft->ship, path) : NULL;
    if (ship)
        json_object_set_string_member(json, "ship", ship);
    if (draft->preset >= 0) {
        drop(rest, "rules");
        JsonObject *rules = json_object_new();
        json_object_set_string_member(rules, "preset", skrov_preset_names[draft->preset]);
        json_object_set_object_member(json, "rules", rules);
    }
    json_object_set_array_member(json, "view", skrov_json_new_point(draft->view));
    json_object_foreach_member(rest, copy_member, json);
    return skrov_json_format(json, true);
}

SkrovGame *skrov_game_draft_save(const SkrovGameDraft *draft, const char *path, GError **error)
{
    if (draft->path && skrov_paths_same_place(path, draft->path) && skrov_file_exists(path) &&
        !skrov_file_version_equal(skrov_file_version_get(path), draft->version)) {
        skrov_fail(error, SKROV_ERROR_CHANGED_ON_DISK, path,
                   _("another program has changed the file; nothing was saved"));
        return NULL;
    }
    g_autofree char *text = skrov_game_draft_format(draft, path);
    g_autoptr(SkrovGame) game = skrov_game_parse(text, path, error);
    return game && skrov_file_replace(path, skrov_write_text, text, error)
               ? skrov_game_load(game->id, error)
               : NULL;
}
