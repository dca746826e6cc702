#include "theme-file.h"

#include "io/typed-name.h"
#include "level/settings/scope.h"
#include "paint/themes/themes.h"
#include "picture-file.h"

#define THEME_FILE "theme.json"

/* Leaves `picture` alone if the key is left out. */
static bool read_picture(const SkrovJsonScope *scope, const char *key, SkrovPoint most,
                         SkrovTheme *theme, SkrovTexture **picture)
{
    g_autofree char *name = NULL;
    if (!skrov_scope_read_text(scope, key, &name))
        return false;
    if (!name)
        return true;
    g_autofree char *absolute = skrov_path_absolute(scope->path);
    g_autofree char *folder = g_path_get_dirname(absolute);
    char *path = skrov_resolve_typed_name(name, folder);
    g_ptr_array_add(theme->files, path);
    g_autoptr(GError) cause = NULL;
    *picture = skrov_texture_load_png(path, &cause);
    if (!*picture)
        return skrov_scope_refuse(scope, key, _("cannot be used. %s"), cause->message);
    return ((*picture)->width <= most.x && (*picture)->height <= most.y) ||
           skrov_scope_refuse(scope, key, _("is %d×%d, but may be at most %d×%d"),
                              (*picture)->width, (*picture)->height, most.x, most.y);
}

/* For a picture that may not be left out. */
static SkrovTexture *take_picture(const SkrovJsonScope *scope, const char *key, int32_t side,
                                  SkrovTheme *theme)
{
    g_autoptr(SkrovTexture) picture = NULL;
    bool read = read_picture(scope, key, (SkrovPoint){side, side}, theme, &picture) &&
                (picture || skrov_scope_refuse(scope, key, _("must be given")));
    return read ? g_steal_pointer(&picture) : NULL;
}

/* "RRGGBB", which keeps the alpha of `colour`, or "RRGGBBAA". */
static bool parse_colour(JsonNode *node, SkrovPixel *colour)
{
    const char *text = skrov_json_get_text(node);
    const char *digits = text ? text + (*text == '#') : "";
    guint64 value = 0;
    if ((strlen(digits) != 6 && strlen(digits) != 8) ||
        !g_ascii_string_to_unsigned(digits, 16, 0, UINT32_MAX, &value, NULL))
        return false;
    *colour = strlen(digits) == 8 ? SKROV_RGBA((uint32_t)value)
                                  : SKROV_RGBA((uint32_t)value << 8) | (*colour & SKROV_BLACK);
    return true;
}

static bool read_colour(const SkrovJsonScope *scope, const char *key, SkrovPixel *colour)
{
    g_autoptr(JsonNode) node = skrov_scope_take(scope, key);
    return !node || parse_colour(node, colour) ||
           skrov_scope_refuse(scope, key, _("must be a colour in quotes, like \"FF8800\""));
}

typedef bool (*ItemFunc)(const SkrovJsonScope *root, const char *name, JsonNode *item,
                         SkrovTheme *theme, SkrovScenery *scenery);

/* One item may stand for a list of one. */
static bool read_list(const SkrovJsonScope *root, const char *key, guint most, ItemFunc read,
                      SkrovTheme *theme, SkrovScenery *scenery)
{
    g_autoptr(JsonNode) node = skrov_scope_take(root, key);
    if (!node || !JSON_NODE_HOLDS_ARRAY(node))
        return !node || read(root, key, node, theme, scenery);
    JsonArray *list = json_node_get_array(node);
    if (json_array_get_length(list) > most)
        return skrov_scope_refuse(root, key, _("may have at most %u items"), most);
    for (guint i = 0; i < json_array_get_length(list); i++) {
        g_autofree char *name = g_strdup_printf("%s[%u]", key, i);
        if (!read(root, name, json_array_get_element(list, i), theme, scenery))
            return false;
    }
    return true;
}

static bool read_sky(const SkrovJsonScope *root, const char *name, JsonNode *item,
                     SkrovTheme *theme, SkrovScenery *scenery)
{
    return parse_colour(item, &scenery->sky[scenery->sky_count++]) ||
           skrov_scope_refuse(root, name, _("must be a colour in quotes, like \"FF8800\""));
}

static bool read_layer(const SkrovJsonScope *root, const char *name, JsonNode *item,
                       SkrovTheme *theme, SkrovScenery *scenery)
{
    g_autofree char *prefix = g_strconcat(name, ".", NULL);
    SkrovJsonScope scope;
    if (!skrov_scope_enter(root, name, item, prefix, &scope))
        return false;
    g_autoptr(JsonNode) node = skrov_scope_take(&scope, "top");
    double top = 0;
    if (node && !(skrov_json_get_number(node, &top) && top >= 0 && top <= 1))
        return skrov_scope_refuse(&scope, "top", _("must be a number from 0 to 1"));
    SkrovTexture *picture = take_picture(&scope, "picture", SKROV_MAX_TEXTURE_SIDE, theme);
    if (picture)
        skrov_scenery_add_layer(scenery, (SkrovBackdropLayer){picture, !node, (float)top});
    return picture && skrov_scope_check_spelling(&scope, (const char *[]){"top", NULL});
}

static bool read_decoration(const SkrovJsonScope *root, const char *name, JsonNode *item,
                            SkrovTheme *theme, SkrovScenery *scenery)
{
    static const char *const placings[] = {[SKROV_ON_FLOOR] = "floor",
                                           [SKROV_ON_CEILING] = "ceiling",
                                           [SKROV_IN_ROCK] = "rock",
                                           [SKROV_IN_WATER] = "water",
                                           NULL};
    g_autofree char *prefix = g_strconcat(name, ".", NULL);
    SkrovJsonScope scope;
    int32_t placing = SKROV_ON_FLOOR;
    if (!skrov_scope_enter(root, name, item, prefix, &scope) ||
        !skrov_scope_read_choice(&scope, "place", placings, &placing))
        return false;
    SkrovTexture *picture = take_picture(&scope, "picture", SKROV_MAX_DECORATION_SIDE, theme);
    if (picture)
        skrov_scenery_add_decoration(scenery, (SkrovPlacing)placing, picture);
    return picture && skrov_scope_check_spelling(&scope, (const char *[]){"place", NULL});
}

static bool read_scenery(const SkrovJsonScope *scope, SkrovTheme *theme, SkrovScenery *scenery)
{
    const SkrovPoint strip = {SKROV_MAX_TEXTURE_SIDE, SKROV_MAX_TRIM_HEIGHT};
    scenery->halo = SKROV_RGBA(0x1C182450);
    return read_picture(scope, "top", strip, theme, &scenery->top) &&
           read_picture(scope, "tufts", strip, theme, &scenery->tufts) &&
           read_picture(scope, "drips", strip, theme, &scenery->drips) &&
           read_colour(scope, "halo", &scenery->halo) &&
           read_list(scope, "sky", SKROV_MAX_SKY_COLOURS, read_sky, theme, scenery) &&
           read_list(scope, "backdrop", SKROV_MAX_BACKDROP_LAYERS, read_layer, theme, scenery) &&
           read_list(scope, "decorations", SKROV_MAX_DECORATIONS, read_decoration, theme, scenery);
}

static bool read_interior(const SkrovJsonScope *root, SkrovTheme *theme)
{
    static const char *const known[] = {"top", "tufts",    "drips",       "halo",
                                        "sky", "backdrop", "decorations", NULL};
    g_autoptr(JsonNode) node = skrov_scope_take(root, "interior");
    SkrovJsonScope scope;
    if (!node)
        skrov_theme_art_make_interior(&theme->art);
    else if (!skrov_scope_enter(root, "interior", node, "interior.", &scope) ||
             !read_scenery(&scope, theme, &theme->art.inside) ||
             !skrov_scope_check_spelling(&scope, known))
        return false;
    return true;
}

static bool read_theme(const SkrovJsonScope *root, SkrovTheme *theme)
{
    static const char *const known[] = {"name",        "glow",     "top",   "tufts",   "drips",
                                        "shade",       "light",    "halo",  "sky",     "backdrop",
                                        "decorations", "interior", "board", "letters", NULL};
    const SkrovPoint tile = {SKROV_MAX_TEXTURE_SIDE, SKROV_MAX_TEXTURE_SIDE};
    SkrovThemeArt *art = &theme->art;
    art->shade = SKROV_RGBA(0x1C1824C0);
    art->light = SKROV_RGBA(0xFFFFFF80);
    art->board = SKROV_RGBA(0x4A3C38FF);
    art->ink = SKROV_RGBA(0xFFF4DCFF);
    if (!skrov_scope_read_version(root, 1) || !skrov_scope_read_text(root, "name", &theme->name))
        return false;
    art->rock = take_picture(root, "rock", SKROV_MAX_TEXTURE_SIDE, theme);
    if (!art->rock || !read_picture(root, "glow", tile, theme, &art->glow) ||
        !read_colour(root, "shade", &art->shade) || !read_colour(root, "light", &art->light) ||
        !read_colour(root, "board", &art->board) || !read_colour(root, "letters", &art->ink) ||
        !read_scenery(root, theme, &art->outside) || !read_interior(root, theme))
        return false;
    art->board |= SKROV_BLACK;
    art->ink |= SKROV_BLACK;
    if (art->outside.sky_count == 0)
        art->outside.sky[art->outside.sky_count++] = SKROV_SKY;
    if (art->inside.sky_count == 0)
        skrov_theme_art_make_back_wall(art);
    return skrov_scope_check_spelling(root, known);
}

SkrovTheme *skrov_theme_load_or_stand_in(const char *path)
{
    g_autofree char *absolute = skrov_path_tidy(path, NULL);
    bool is_file = skrov_path_ends_with(path, ".json") && !skrov_path_is_folder(path);
    g_autofree char *folder = is_file ? g_path_get_dirname(absolute) : g_strdup(absolute);
    g_autofree char *name = skrov_printable_basename(folder);
    char *file = is_file ? g_strdup(path) : skrov_path_join(path, THEME_FILE);
    g_autofree char *id = skrov_path_absolute(is_file ? path : absolute);
    SkrovTheme *theme = skrov_theme_new(id, name);
    g_ptr_array_add(theme->files, file);

    g_autoptr(GError) error = NULL;
    if (skrov_file_is_special(file))
        skrov_fail(&error, SKROV_ERROR_IO, file, _("this is not a plain file"));
    g_autofree char *text = error ? NULL : skrov_file_read_text(file, &error);
    g_autoptr(JsonObject) json = text ? skrov_json_parse_object(text, file, &error) : NULL;
    if (!json || !read_theme(&(SkrovJsonScope){file, &error, json, ""}, theme))
        theme->problem = g_strdup(error->message);
    /* Reading stops at the first fault, but no output may replace a picture that comes after it. */
    if (theme->problem && text)
        g_ptr_array_extend_and_steal(theme->files, skrov_text_list_named_pictures(text, folder));
    return theme;
}

SkrovTheme *skrov_theme_load(const char *name, GError **error)
{
    const SkrovTheme *builtin = skrov_theme_find_builtin(name);
    if (builtin)
        return skrov_theme_ref(builtin);
    if (!skrov_file_exists(name) && !strpbrk(name, "./")) {
        g_autoptr(GString) ids = g_string_new(NULL);
        for (const SkrovBuiltinTheme *row = skrov_builtin_themes; row->id; row++)
            g_string_append_printf(ids, "%s%s", ids->len ? ", " : "", row->id);
        skrov_fail(error, SKROV_ERROR_INVALID, name,
                   _("there is no such theme; name a theme’s folder, or one of %s"), ids->str);
        return NULL;
    }
    g_autoptr(SkrovTheme) theme = skrov_theme_load_or_stand_in(name);
    if (theme->problem)
        skrov_fail(error, SKROV_ERROR_INVALID, NULL, "%s", theme->problem);
    return theme->problem ? NULL : g_steal_pointer(&theme);
}
