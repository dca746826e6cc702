#include "formats/format.h"

const SkrovExporter *const skrov_exporters[] = {
    &skrov_exporter_web,     &skrov_exporter_spacerace, &skrov_exporter_folder,
    &skrov_exporter_tiled,   &skrov_exporter_godot,     &skrov_exporter_godot3,
    &skrov_exporter_outline, &skrov_exporter_svg,       NULL,
};

const SkrovExporter *skrov_exporter_find(const char *id)
{
    const SkrovExporter *const *exporter = skrov_exporters;
    while (*exporter && !g_str_equal((*exporter)->id, id))
        exporter++;
    return *exporter;
}
