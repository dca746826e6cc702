#include "samples.h"

#include "io/profile/game-file.h"
#include "paint/dress/dress.h"
#include "paint/dress/rim.h"
#include "paint/themes/themes.h"

#define BUILTIN(name) SKROV_BUILTIN_PREFIX name

const SkrovSample skrov_samples[] = {
    {BUILTIN("meadow"), BUILTIN("meadow-plain"), "rock", 1, "spacerace", N_("Meadow"),
     N_("Over one hill to a wide pad")},
    {BUILTIN("glacier"), BUILTIN("glacier-plain"), "ice", 1, "spacerace", N_("Glacier"),
     N_("A long way in, with little fuel to spare")},
    {BUILTIN("temple"), BUILTIN("temple-plain"), "jungle", 1, "spacerace", N_("Temple"),
     N_("Passages hardly wider than the ship")},
    {BUILTIN("caldera"), BUILTIN("caldera-plain"), "lava", 1, "spacerace", N_("Caldera"),
     N_("Harmless rock, and spikes that are not")},
    {BUILTIN("orbit"), BUILTIN("orbit-plain"), "station", 1, NULL, N_("Orbit"),
     N_("No gravity, and rocks on the move")},
    {BUILTIN("lagoon"), BUILTIN("lagoon-plain"), "jungle", 3, NULL, N_("Lagoon"),
     N_("Water, a current, and a stop for fuel")},
    {BUILTIN("quarry"), BUILTIN("quarry-plain"), "rock", 2, NULL, N_("Quarry"),
     N_("Rescue two miners, and bring them home")},
    {BUILTIN("vault"), BUILTIN("vault-plain"), "station", 2, NULL, N_("Vault"),
     N_("Three doors between you and the core")},
    {BUILTIN("slalom"), BUILTIN("slalom-plain"), "ice", 2, NULL, N_("Slalom"),
     N_("One lap through five rings")},
    {BUILTIN("foundry"), BUILTIN("foundry-plain"), "lava", 3, NULL, N_("Foundry"),
     N_("The deeper the pad, the higher the score")},
    {BUILTIN("mesa"), BUILTIN("mesa-plain"), "rock", 3, "spacerace", N_("Mesa")},
    {BUILTIN("canopy"), BUILTIN("canopy-plain"), "jungle", 2, "spacerace", N_("Canopy")},
    {BUILTIN("grotto"), BUILTIN("grotto-plain"), "ice", 4, "spacerace", N_("Grotto")},
    {BUILTIN("depot"), BUILTIN("depot-plain"), "station", 1, "spacerace", N_("Depot")},
    {BUILTIN("furnace"), BUILTIN("furnace-plain"), "lava", 2, "spacerace", N_("Furnace")},
    {0},
};

const SkrovSample *skrov_sample_find(const char *path)
{
    const SkrovSample *sample = skrov_samples;
    while (sample->path && !g_str_equal(sample->path, path))
        sample++;
    return sample->path ? sample : NULL;
}

SkrovLevel *skrov_sample_dress(const SkrovSample *sample, const SkrovLevel *plain,
                               SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovLevel) level = skrov_level_copy(plain);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(plain->settings);
    g_clear_pointer(&settings->title, g_ref_string_release);
    settings->title = g_ref_string_new(_(sample->title));
    if (sample->game && !settings->game->id) {
        g_autoptr(SkrovGame) game = skrov_game_load(sample->game, NULL);
        skrov_settings_set_game(settings, game);
    }
    skrov_level_set_settings(level, settings);
    SkrovDressing look = {skrov_theme_find_builtin(sample->theme), sample->seed,
                          skrov_level_choose_rim(level)};
    return skrov_level_new_dressed(level, look, progress, error);
}
