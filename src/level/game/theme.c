#include "theme.h"

SkrovTheme *skrov_theme_new(const char *id, const char *name)
{
    SkrovTheme *theme = g_atomic_rc_box_new0(SkrovTheme);
    theme->id = g_strdup(id);
    theme->name = g_strdup(name);
    theme->files = g_ptr_array_new_with_free_func(g_free);
    return theme;
}

SkrovTheme *skrov_theme_ref(const SkrovTheme *theme)
{
    return g_atomic_rc_box_acquire((SkrovTheme *)theme);
}

static void clear_scenery(SkrovScenery *scenery)
{
    g_clear_pointer(&scenery->top, skrov_texture_unref);
    g_clear_pointer(&scenery->tufts, skrov_texture_unref);
    g_clear_pointer(&scenery->drips, skrov_texture_unref);
    for (int32_t i = 0; i < scenery->layer_count; i++)
        skrov_texture_unref(scenery->layers[i].picture);
    for (int32_t i = 0; i < scenery->decoration_count; i++)
        skrov_texture_unref(scenery->decorations[i].picture);
}

static void clear_theme(gpointer data)
{
    SkrovTheme *theme = data;
    g_clear_pointer(&theme->art.rock, skrov_texture_unref);
    g_clear_pointer(&theme->art.glow, skrov_texture_unref);
    clear_scenery(&theme->art.outside);
    clear_scenery(&theme->art.inside);
    g_free(theme->id);
    g_free(theme->name);
    g_free(theme->problem);
    g_ptr_array_unref(theme->files);
}

void skrov_theme_unref(const SkrovTheme *theme)
{
    g_atomic_rc_box_release_full((SkrovTheme *)theme, clear_theme);
}

const SkrovThemeArt *skrov_theme_get_art(const SkrovTheme *theme)
{
    SkrovTheme *lazy = (SkrovTheme *)theme;
    if (theme->draw && g_once_init_enter(&lazy->drawn)) {
        theme->draw(&lazy->art);
        g_once_init_leave(&lazy->drawn, true);
    }
    return theme->problem ? NULL : &theme->art;
}

void skrov_scenery_add_layer(SkrovScenery *scenery, SkrovBackdropLayer layer)
{
    g_assert(scenery->layer_count < SKROV_MAX_BACKDROP_LAYERS);
    scenery->layers[scenery->layer_count++] = layer;
}

void skrov_scenery_add_decoration(SkrovScenery *scenery, SkrovPlacing placing,
                                  SkrovTexture *picture)
{
    g_assert(scenery->decoration_count < SKROV_MAX_DECORATIONS);
    scenery->decorations[scenery->decoration_count++] = (SkrovDecoration){picture, placing};
}

bool skrov_dressing_equal(SkrovDressing a, SkrovDressing b)
{
    if (!a.theme || !b.theme)
        return a.theme == b.theme;
    return g_str_equal(a.theme->id, b.theme->id) && !a.theme->problem == !b.theme->problem &&
           a.seed == b.seed && a.rim == b.rim && a.is_dark == b.is_dark &&
           a.is_sealed == b.is_sealed && a.is_first_edition == b.is_first_edition;
}
