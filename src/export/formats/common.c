/* What the formats that hold outlines have in common. */
#include "format.h"
#include "io/png/plain-writer.h"

GArray *skrov_export_trace(const SkrovExportLevel *level, SkrovRegionSize size, GError **error)
{
    return skrov_level_trace_regions(level->level, level->export->request->tolerance, size,
                                     level->export->progress, error);
}

/* Not the output's own stem, which is likely to be that of the level's image. */
char *skrov_export_dup_picture_name(const SkrovExportLevel *level)
{
    g_autofree char *name = skrov_printable_basename(level->output);
    const char *suffix = level->export->request->exporter->suffix;
    if (skrov_path_ends_with(name, suffix))
        name[strlen(name) - strlen(suffix)] = '\0';
    return g_strconcat(g_strdelimit(name, "\\:\"", '_'), "-picture.png", NULL);
}

static void read_player_row(int32_t y, SkrovPixel *row, gconstpointer data)
{
    const SkrovLevel *level = data;
    for (int32_t x = 0; x < level->width; x++)
        row[x] =
            skrov_game_compose(skrov_level_get_game(level), skrov_level_get_texel(level, x, y));
}

bool skrov_write_player_picture(FILE *file, const char *path, gconstpointer data, GError **error)
{
    const SkrovExportLevel *level = data;
    return skrov_png_write_plain(file, path,
                                 &(SkrovPlainPng){skrov_level_get_size(level->level),
                                                  read_player_row, level->level, .is_opaque = true,
                                                  level->export->progress, .is_marked = true},
                                 error);
}

bool skrov_export_put_alone(const SkrovExportLevel *level, gpointer write, GError **error)
{
    return skrov_export_put(level->export, level->output, *(const SkrovWriteFunc *)write, level,
                            error);
}

bool skrov_export_put_with_picture(const SkrovExportLevel *level, gpointer write, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(level->output);
    g_autofree char *name = skrov_export_dup_picture_name(level);
    g_autofree char *picture = g_build_filename(folder, name, NULL);
    if (skrov_png_is_unmarked(picture))
        return skrov_fail(error, SKROV_ERROR_INVALID, picture,
                          _("the export’s picture would replace this, which is not as Skrov "
                            "exported it; move it away, or choose another name"));
    return skrov_export_put(level->export, picture, skrov_write_player_picture, level, error) &&
           skrov_export_put_alone(level, write, error);
}

void skrov_put_ring(FILE *file, const GArray *ring, const char *open, const char *comma,
                    const char *close, const char *between)
{
    for (guint i = 0; i < ring->len; i++) {
        SkrovPoint at = skrov_ring_get(ring, i);
        (void)fprintf(file, "%s%s%d%s%d%s", i > 0 ? between : "", open, at.x, comma, at.y, close);
    }
}

void skrov_put_markup(FILE *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    (void)fputs(text, file);
}
