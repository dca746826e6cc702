/* Any text is refused as a list of shapes, or gives shapes that can be drawn, moved and taken away
 * without a trace. */
#include "edit/shapes/attachments.h"
#include "io/shapes-file.h"
#include "paint/shapes/draw.h"
#include "support/levels.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(SkrovLevel) ground =
        filled_level((SkrovPoint){100, 70}, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_BLACK});
    fill_rect(ground, (SkrovRect){0, 0, 100, 30}, (SkrovTexel){SKROV_WHITE});
    fill_rect(ground, (SkrovRect){10, 30, 20, 2}, (SkrovTexel){SKROV_GREEN});
    fill_rect(ground, (SkrovRect){20, 29, 1, 1}, (SkrovTexel){SKROV_RED});
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) shapes =
        skrov_shapes_file_load(target_write("shapes.json", data, size), ground, &error);
    if (!shapes) {
        target_check_error(error);
        return 0;
    }
    g_autoptr(SkrovLevel) level = skrov_level_copy(ground);
    skrov_level_set_shapes(level, shapes, NULL);
    if (shapes->len > 0) {
        g_autoptr(SkrovLevel) drawn = skrov_level_copy(level);
        g_auto(SkrovShapeMove) move = skrov_shape_move_new(drawn, 0, (SkrovPoint){7, -5});
        skrov_level_set_shapes(level, move.shapes, NULL);
        skrov_level_set_shapes(level, shapes, NULL);
        assert_same_pixels(level, drawn);
    }
    g_autoptr(GPtrArray) none = skrov_shapes_new();
    skrov_level_set_shapes(level, none, NULL);
    assert_same_pixels(level, ground);
    return 0;
}
