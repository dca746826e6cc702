#include "scenes.h"

#include "fixtures.h"
#include "io/pictures/sprite-file.h"
#include "io/storage/storage.h"
#include "level/game/standard.h"
#include "levels.h"
#include "scratch.h"

#include <string.h>

static SkrovTexel drawn_texel(int32_t x, int32_t y, gconstpointer rows)
{
    char mark = ((char *const *)rows)[y][x];
    return (SkrovTexel){skrov_pixel_new(90, 90, 90, mark == '#' ? 255 : (mark == '+') * 100)};
}

static SkrovSprite *sprite_of(const SkrovLevel *picture)
{
    g_autoptr(Scratch) scratch = scratch_new();
    SkrovSaveRequest request = {.path = scratch_path(scratch, "sprite.png")};
    g_autoptr(SkrovDiskState) disk = skrov_storage_save(picture, &request, NULL);
    g_assert_nonnull(disk);
    SkrovSprite *sprite = skrov_sprite_load(request.path, NULL);
    g_assert_nonnull(sprite);
    return sprite;
}

SkrovSprite *draw_sprite(const char *rows)
{
    g_auto(GStrv) lines = g_strsplit(rows, " ", -1);
    SkrovPoint size = {(int32_t)strlen(lines[0]), (int32_t)g_strv_length(lines)};
    g_autoptr(SkrovLevel) picture =
        skrov_level_new_from_texels(size, SKROV_FORM_SINGLE, drawn_texel, lines);
    return sprite_of(picture);
}

SkrovLevel *new_open_level(SkrovPreset preset)
{
    SkrovTexel white = {SKROV_WHITE};
    g_autoptr(SkrovLevel) square = filled_level((SkrovPoint){11, 11}, SKROV_FORM_SINGLE, white);
    g_autoptr(SkrovSprite) ship = sprite_of(square);
    g_autoptr(SkrovSettings) settings = skrov_settings_new();
    skrov_settings_set_ship(settings, ship);
    skrov_settings_set_preset(settings, preset);

    SkrovLevel *level = filled_level((SkrovPoint){400, 400}, SKROV_FORM_SINGLE, white);
    fill_rect(level, (SkrovRect){200, 197 + settings->rules.spawn_gap, 1, 1},
              (SkrovTexel){SKROV_RED});
    skrov_level_set_settings(level, settings);
    return level;
}

SkrovObject *add_object(SkrovLevel *level, SkrovVector position, SkrovVector velocity)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    SkrovObject *object = &skrov_settings_add_object(settings, settings->ship)->physics;
    object->position = position;
    object->velocity = velocity;
    skrov_level_set_settings(level, settings);
    return object;
}

void remove_object(SkrovLevel *level, guint index)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    g_array_remove_index(settings->objects, index);
    skrov_level_set_settings(level, settings);
}

SkrovFlight moving_start(const SkrovScene *scene, SkrovVector position, SkrovVector velocity)
{
    SkrovFlight start = skrov_flight_start_at(scene, position, 0);
    start.velocity = velocity;
    return start;
}

SkrovScene *load_box_scene(void)
{
    g_autoptr(SkrovLevel) level = load_fixture_level("conformance", "box.png", "dart.png", NULL);
    return skrov_scene_new(level);
}

SkrovReplay *load_reference_keys(const char *name)
{
    g_autofree char *file = g_strconcat("spacerace-", name, ".keys", NULL);
    g_autofree char *path = fixture_path("conformance", file);
    SkrovReplay *replay = skrov_replay_load(path, NULL);
    g_assert_nonnull(replay);
    return replay;
}

SkrovReplay *hold(SkrovKeys keys, uint32_t ticks)
{
    SkrovReplay *replay = skrov_replay_new();
    skrov_replay_append(replay, keys, ticks);
    return replay;
}

void assert_same_ship(const SkrovFlight *actual, const SkrovFlight *expected)
{
    /* Up to the flags, after which there is padding. */
    size_t size = offsetof(SkrovFlight, thrusting) + sizeof actual->thrusting;
    g_assert_cmpmem(actual, size, expected, size);
}
