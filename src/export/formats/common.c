/* What the formats that hold outlines have in common. */
#include "export/released-records.h"
#include "format.h"
#include "io/png/plain-writer.h"
#include "level/game/standard.h"
#include "objects.h"
#include "paint/art.h"

GArray *skrov_export_trace(const SkrovExportLevel *level, SkrovRegionSize size, GError **error)
{
    return skrov_level_trace_regions(level->level, level->export->request->tolerance, size,
                                     level->export->progress, error);
}

/* Not the output's own stem, which is likely to be that of the level's image. */
static char *dup_name_beside(const SkrovExportLevel *level, const char *role)
{
    g_autofree char *name = skrov_printable_basename(level->output);
    const char *suffix = level->export->request->exporter->suffix;
    if (skrov_path_ends_with(name, suffix))
        name[strlen(name) - strlen(suffix)] = '\0';
    return g_strconcat(g_strdelimit(name, "\\:\"", '_'), "-", role, ".png", NULL);
}

char *skrov_export_dup_picture_name(const SkrovExportLevel *level)
{
    return dup_name_beside(level, "picture");
}

GPtrArray *skrov_export_list_object_sprites(const SkrovExportLevel *level)
{
    const SkrovSettings *settings = level->level->settings;
    GPtrArray *sprites = g_ptr_array_new();
    for (guint i = 0; i < settings->objects->len; i++) {
        SkrovSprite *sprite = skrov_settings_get_object(settings, i)->sprite;
        if (!g_ptr_array_find(sprites, sprite, NULL))
            g_ptr_array_add(sprites, sprite);
    }
    return sprites;
}

char *skrov_export_dup_sprite_name(const SkrovExportLevel *level, guint index)
{
    g_autofree char *role = g_strdup_printf("sprite%u", index + 1);
    return dup_name_beside(level, role);
}

static void read_player_row(int32_t y, SkrovPixel *row, gconstpointer data)
{
    const SkrovLevel *level = data;
    for (int32_t x = 0; x < level->width; x++)
        row[x] = skrov_game_compose(skrov_level_get_game(level),
                                    skrov_level_get_picture_texel(level, x, y));
}

bool skrov_write_player_picture(FILE *file, const char *path, gconstpointer data, GError **error)
{
    const SkrovExportLevel *level = data;
    return skrov_png_write_plain(file, path,
                                 &(SkrovPlainPng){skrov_level_get_size(level->level),
                                                  read_player_row, level->level, .is_opaque = true,
                                                  level->export->progress},
                                 error);
}

/* Like the player's row, but what is transparent stays so, for the game to draw its own behind. */
static void read_clear_row(int32_t y, SkrovPixel *row, gconstpointer data)
{
    const SkrovLevel *level = data;
    for (int32_t x = 0; x < level->width; x++) {
        SkrovTexel texel = skrov_level_get_picture_texel(level, x, y);
        bool is_standard = skrov_level_is_standard(level);
        bool is_opaque = skrov_pixel_keyed_alpha(texel.art) == 0xFF;
        row[x] = !is_standard ? texel.art
                 : is_opaque  ? skrov_game_compose(skrov_level_get_game(level), texel)
                              : skrov_texel_flatten(texel);
    }
}

static bool write_picture(FILE *file, const char *path, gconstpointer data, GError **error)
{
    const SkrovExportLevel *level = data;
    return skrov_png_write_plain(file, path,
                                 &(SkrovPlainPng){skrov_level_get_size(level->level),
                                                  read_clear_row, level->level,
                                                  .progress = level->export->progress},
                                 error);
}

static void read_sprite_row(int32_t y, SkrovPixel *row, gconstpointer data)
{
    const SkrovSprite *sprite = data;
    const SkrovPixel *pixels = &sprite->pixels[(size_t)y * sprite->width];
    for (int32_t x = 0; x < sprite->width; x++)
        row[x] = skrov_pixel_keyed_alpha(pixels[x]) ? pixels[x] : SKROV_CLEAR;
}

bool skrov_write_sprite_picture(FILE *file, const char *path, gconstpointer data, GError **error)
{
    const SkrovSprite *sprite = data;
    return skrov_png_write_plain(
        file, path, &(SkrovPlainPng){{sprite->width, sprite->height}, read_sprite_row, sprite},
        error);
}

bool skrov_export_put_alone(const SkrovExportLevel *level, gpointer write, GError **error)
{
    g_autoptr(GPtrArray) sprites = skrov_export_list_object_sprites(level);
    for (guint i = 0; i < sprites->len; i++) {
        const char *problem = ((const SkrovSprite *)sprites->pdata[i])->problem;
        if (problem)
            skrov_export_warn(level->export, _("%s; its objects are exported with a stand-in"),
                              problem);
    }
    skrov_export_warn_of_links(level);
    SkrovOutput output = {level->output, skrov_export_get_kind(level->export), level->source};
    return skrov_export_put(level->export, output, *(const SkrovWriteFunc *)write, level, error);
}

/* Takes the name. Maps and scenes of one name may share their pictures. */
static bool put_picture(const SkrovExportLevel *level, char *name, SkrovWriteFunc write,
                        gconstpointer data, GError **error)
{
    g_autofree char *path = skrov_path_join(level->export->folder, name);
    g_free(name);
    SkrovOutput output = {path, "picture",
                          .is_vouched_for = skrov_released_picture_is_unchanged(path)};
    return skrov_export_put(level->export, output, write, data, error);
}

bool skrov_export_put_with_picture(const SkrovExportLevel *level, gpointer write, GError **error)
{
    g_autoptr(GPtrArray) sprites = skrov_export_list_object_sprites(level);
    bool written =
        put_picture(level, skrov_export_dup_picture_name(level), write_picture, level, error);
    for (guint i = 0; written && i < sprites->len; i++)
        written = put_picture(level, skrov_export_dup_sprite_name(level, i),
                              skrov_write_sprite_picture, sprites->pdata[i], error);
    return written && skrov_export_put_alone(level, write, error);
}
