#include "rooms.h"

#include "io/pictures/sprite-file.h"
#include "io/storage/storage.h"
#include "support/levels.h"
#include "support/scratch.h"

SkrovLevel *room_new(int32_t width, int32_t height)
{
    SkrovLevel *level = filled_level((SkrovPoint){width, height}, SKROV_FORM_SINGLE, WALL);
    fill_rect(level, skrov_rect_grow(skrov_level_get_bounds(level), -10), AIR);
    fill_rect(level, (SkrovRect){30, height - 14, 80, 4}, (SkrovTexel){SKROV_GREEN});
    fill_rect(level, (SkrovRect){width - 110, height - 14, 80, 4}, (SkrovTexel){SKROV_BLUE});
    fill_rect(level, (SkrovRect){70, height - 15, 1, 1}, (SkrovTexel){SKROV_RED});
    return level;
}

void room_divide(SkrovLevel *level, int32_t hole)
{
    int32_t x = level->width / 2 - 15;
    fill_rect(level, (SkrovRect){x, 0, 30, 100}, WALL);
    fill_rect(level, (SkrovRect){x, 100 + hole, 30, level->height}, WALL);
}

static SkrovTexel drawing_texel(int32_t x, int32_t y, gconstpointer data)
{
    const Drawing *drawing = data;
    return (SkrovTexel){drawing->pixels[y * drawing->size.x + x]};
}

void room_set_ship(SkrovLevel *level, const Drawing *drawing)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovLevel) image =
        skrov_level_new_from_texels(drawing->size, SKROV_FORM_SINGLE, drawing_texel, drawing);
    const char *path = scratch_path(scratch, "ship.png");
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovDiskState) disk = skrov_storage_save(image, &(SkrovSaveRequest){path}, &error);
    g_autoptr(SkrovSprite) ship = disk ? skrov_sprite_load(path, &error) : NULL;
    g_assert_no_error(error);

    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    skrov_settings_set_ship(settings, ship);
    skrov_level_set_settings(level, settings);
}

void room_set_rules(SkrovLevel *level, SkrovRules rules)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    settings->rules = rules;
    skrov_level_set_settings(level, settings);
}

void room_add_object(SkrovLevel *level, const char *sprite, SkrovObject object)
{
    g_autoptr(SkrovSprite) loaded = skrov_sprite_load_or_stand_in(sprite, SKROV_PLACEHOLDER_SPRITE);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    object.hull = loaded->hull;
    skrov_settings_add_object(settings, loaded)->physics = object;
    skrov_level_set_settings(level, settings);
}

const char *const sample_names[] = {"first-hop", "cave", "squeeze", "outpost", "asteroids", NULL};

SkrovLevel *load_sample(const char *name)
{
    g_autofree char *path = g_strdup_printf("%s/%s.png", SAMPLES_FOLDER, name);
    return load_level(path);
}
