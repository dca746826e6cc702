#include "call.h"
#include "files.h"
#include "output.h"

static bool run_convert(SkrovCall *call, GError **error)
{
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The level to write"), N_("LEVEL")},
        G_OPTION_ENTRY_NULL,
    };
    if (!skrov_call_parse(call, options, error))
        return false;
    if (!output)
        return skrov_call_fail_usage(call, error, _("-o LEVEL is missing"));

    g_autoptr(SkrovLevel) level = skrov_call_load_level(call, call->operands[0], error);
    if (!level || !skrov_save_with_progress(level, output, NULL, error))
        return false;
    skrov_print_level(level, call->json);
    return true;
}

const SkrovCommand skrov_command_convert = {
    .name = "convert",
    .usage = N_("IMAGE -o LEVEL"),
    .summary = N_("Make a level of a picture, or change a level’s form"),
    .flags = SKROV_COMMAND_TAKES_SETTINGS,
    .run = run_convert,
};
