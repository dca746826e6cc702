#include "game-draft.h"

#include "game-file.h"
#include "io/pictures/sprite-file.h"
#include "level/game/games.h"
#include "level/settings/scope.h"
#include "paint/import/guess.h"

enum {
    LISTED_COLOURS = 48
};

static void clear_row(gpointer data)
{
    SkrovDraftRow *row = data;
    g_free(row->label);
    g_clear_pointer(&row->json, json_object_unref);
}

static SkrovGameDraft *new_empty(bool by_index)
{
    SkrovGameDraft *draft = g_new(SkrovGameDraft, 1);
    *draft =
        (SkrovGameDraft){.by_index = by_index, g_array_new(FALSE, FALSE, sizeof(SkrovDraftRow))};
    g_array_set_clear_func(draft->rows, clear_row);
    return draft;
}

void skrov_game_draft_free(SkrovGameDraft *draft)
{
    g_free(draft->name);
    g_free(draft->patterns[SKROV_LAYER_ART]);
    g_free(draft->patterns[SKROV_LAYER_MASK]);
    g_free(draft->ship);
    g_array_unref(draft->rows);
    g_free(draft->path);
    g_clear_pointer(&draft->json, json_object_unref);
    g_free(draft);
}

/* `index` is -1 where the colour decides. Each index that is in use gets a row of its own, so that
 * it can be given to another kind.
 */
static void add_pixels(SkrovGameDraft *draft, const SkrovGame *game, SkrovColourCount found,
                       int32_t index)
{
    SkrovKind kind = game ? skrov_game_match(game, found.colour, (uint8_t)index) : SKROV_NO_KIND;
    SkrovDraftRow *owner = kind == SKROV_NO_KIND ? NULL : skrov_game_draft_get_row(draft, kind);
    if (owner && (index < 0 || index == owner->first_index)) {
        owner->pixels += found.count;
        return;
    }
    SkrovDraftRow row = {g_strdup(owner ? owner->label : ""),
                         found.colour,
                         .cell = owner ? owner->cell : SKROV_CELL_AIR,
                         .is_kind = !game || owner,
                         found.count,
                         .origin = owner ? owner->json : NULL,
                         index};
    if (index >= 0)
        row.indices[index] = true;
    if (owner)
        owner->indices[index] = false;
    g_array_append_val(draft->rows, row);
}

static void add_picture(SkrovGameDraft *draft, const SkrovGame *game, const SkrovLevel *picture)
{
    const SkrovPalette *palette = skrov_level_get_palette(picture, SKROV_LAYER_ART);
    if (draft->by_index && palette) {
        uint32_t counts[SKROV_PALETTE_SIZE];
        skrov_level_count_entries(picture, SKROV_LAYER_ART, counts);
        for (int32_t index = 0; index < palette->count; index++) {
            if (counts[index] > 0)
                add_pixels(
                    draft, game,
                    (SkrovColourCount){skrov_pixel_colour(palette->colours[index]), counts[index]},
                    index);
        }
    } else if (!draft->by_index) {
        g_autoptr(GArray) colours = skrov_level_list_colours(picture, LISTED_COLOURS);
        for (guint i = 0; i < colours->len; i++)
            add_pixels(draft, game, g_array_index(colours, SkrovColourCount, i), -1);
    }
}

SkrovGameDraft *skrov_game_draft_new(const SkrovLevel *picture, const char *path, bool by_index)
{
    SkrovGameDraft *draft = new_empty(by_index);
    g_autofree char *absolute = skrov_path_absolute(path);
    g_autofree char *folder = g_path_get_dirname(absolute);
    draft->name = skrov_printable_basename(folder);
    draft->patterns[SKROV_LAYER_MASK] = g_strdup(SKROV_NAME_FIELD ".png");
    draft->view = skrov_level_get_game(picture)->view;
    g_autoptr(SkrovSprite) ship = skrov_sprite_load_ship_beside(path);
    if (ship && ship->problem)
        g_clear_pointer(&ship, skrov_sprite_unref);
    draft->ship = g_strdup(ship ? ship->path : NULL);
    draft->json = json_object_new();
    add_picture(draft, NULL, picture);

    SkrovPixel air = skrov_picture_guess_air(picture);
    for (guint i = 0; i < draft->rows->len; i++) {
        SkrovDraftRow *row = skrov_game_draft_get_row(draft, i);
        row->cell = skrov_colour_guess_cell(row->colour, air);
    }
    return draft;
}

static void add_kinds(SkrovGameDraft *draft, const SkrovGame *game)
{
    g_autoptr(JsonNode) kinds =
        skrov_scope_take(&(SkrovJsonScope){.json = draft->json, ""}, "kinds");
    for (SkrovKind kind = 0; kind < game->kind_count; kind++) {
        const SkrovKindInfo *info = &game->kinds[kind];
        SkrovDraftRow row = {g_strdup(info->label),
                             info->colour,
                             .cell = info->cell,
                             .is_kind = true,
                             .json = json_object_ref(
                                 json_array_get_object_element(json_node_get_array(kinds), kind)),
                             .first_index = info->index};
        for (size_t index = 0; index < SKROV_PALETTE_SIZE; index++)
            row.indices[index] = game->kind_of_index[index] == kind;
        g_array_append_val(draft->rows, row);
    }
}

SkrovGameDraft *skrov_game_draft_load(const char *path, const SkrovLevel *picture, GError **error)
{
    SkrovFileVersion version = skrov_file_version_get(path);
    g_autofree char *text = skrov_file_read_text(path, error);
    g_autoptr(SkrovGame) game = text ? skrov_game_parse(text, path, error) : NULL;
    if (!game)
        return NULL;
    SkrovGameDraft *draft = new_empty(game->reading == SKROV_READ_INDEX);
    bool has_art = game->patterns[SKROV_LAYER_MASK] != NULL;
    draft->name = g_strdup(game->name);
    draft->patterns[SKROV_LAYER_ART] = g_strdup(has_art ? game->patterns[SKROV_LAYER_ART] : NULL);
    draft->patterns[SKROV_LAYER_MASK] =
        g_strdup(game->patterns[has_art ? SKROV_LAYER_MASK : SKROV_LAYER_ART]);
    draft->ship = g_strdup(game->ship ? game->ship->path : NULL);
    draft->preset = -1;
    draft->view = game->view;
    draft->path = g_strdup(path);
    draft->version = version;
    draft->has_comments = skrov_json_has_comments(text);
    draft->json = skrov_json_parse_object(text, path, NULL);
    add_kinds(draft, game);
    add_picture(draft, game, picture);
    return draft;
}

GArray *skrov_game_draft_list_rules(const SkrovGameDraft *draft, const SkrovLevel *picture)
{
    GArray *rules = g_array_new(FALSE, FALSE, sizeof(SkrovColourRule));
    bool by_index = draft->by_index && skrov_level_get_palette(picture, SKROV_LAYER_ART);
    for (guint i = 0; i < draft->rows->len; i++) {
        const SkrovDraftRow *row = skrov_game_draft_get_row(draft, i);
        SkrovColourRule rule = {
            row->colour, skrov_game_find_likest(skrov_no_game(), SKROV_FORM_MASKED, row->cell),
            by_index};
        for (size_t index = 0; row->is_kind && index < (by_index ? SKROV_PALETTE_SIZE : 1);
             index++) {
            rule.first = rule.last = (uint8_t)index;
            if (!by_index || row->indices[index])
                g_array_append_val(rules, rule);
        }
    }
    return rules;
}

/* What two names share, at their starts or else at their ends. */
static char *dup_shared_name(const char *a, const char *b)
{
    const char *separators = "-_. ";
    size_t length = 0;
    while (a[length] && a[length] == b[length])
        length++;
    while (length > 0 && (strchr(separators, a[length - 1]) || (a[length] & 0xC0) == 0x80))
        length--;
    if (length > 0)
        return g_strndup(a, length);
    const char *tail = strpbrk(a, separators);
    return tail && tail[1] && g_str_has_suffix(b, tail) ? g_strdup(tail + 1) : NULL;
}

void skrov_game_draft_pair_files(SkrovGameDraft *draft, const char *art, const char *terrain)
{
    g_autofree char *first = skrov_path_absolute(art);
    g_autofree char *second = skrov_path_absolute(terrain);
    size_t root = 0;
    for (size_t i = 0; first[i] && first[i] == second[i]; i++)
        root = first[i] == '/' ? i + 1 : root;
    const char *paths[] = {[SKROV_LAYER_ART] = first, [SKROV_LAYER_MASK] = second};
    g_autofree char *art_stem = skrov_path_stem(strrchr(first, '/') + 1);
    g_autofree char *terrain_stem = skrov_path_stem(strrchr(second, '/') + 1);
    g_autofree char *name = dup_shared_name(art_stem, terrain_stem);
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS; layer++) {
        const char *file = strrchr(paths[layer], '/') + 1;
        const char *found = name ? strstr(file, name) : NULL;
        g_autoptr(GString) pattern = g_string_new(paths[layer] + root);
        if (found) {
            gssize at = found - paths[layer] - (gssize)root;
            g_string_insert(g_string_erase(pattern, at, (gssize)strlen(name)), at,
                            SKROV_NAME_FIELD);
        }
        g_free(draft->patterns[layer]);
        draft->patterns[layer] = g_utf8_make_valid(pattern->str, -1);
    }
}
