#include "cli/call.h"
#include "cli/output.h"

static bool run_info(SkrovCall *call, GError **error)
{
    if (!skrov_call_parse(call, NULL, error))
        return false;
    g_autoptr(SkrovLevel) level = skrov_call_load_level(call, call->operands[0], error);
    if (!level)
        return false;
    skrov_print_level(level, call->json);
    return true;
}

const SkrovCommand skrov_command_info = {
    .name = "info",
    .usage = N_("LEVEL"),
    .summary = N_("Say what the game sees in a level"),
    .flags = SKROV_COMMAND_TAKES_SETTINGS,
    .run = run_info,
};
