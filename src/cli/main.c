#include "base/job.h"
#include "base/os/process.h"
#include "base/startup.h"
#include "call.h"
#include "output.h"

static const SkrovCommand *const commands[] = {
    &skrov_command_info,   &skrov_command_hull,     &skrov_command_fly,      &skrov_command_convert,
    &skrov_command_dress,  &skrov_command_render,   &skrov_command_check,    &skrov_command_reach,
    &skrov_command_solve,  &skrov_command_playtest, &skrov_command_generate, &skrov_command_pack,
    &skrov_command_export,
};

static void print_help(void)
{
    skrov_print("%s\n", _("Usage: skrov-cli COMMAND [OPTION…] FILE"));
    skrov_print("%s\n", _("Inspects, checks and flies lander levels without a display."));
    skrov_print(_("Commands:"));
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        skrov_print("  %-9s %s", commands[i]->name, _(commands[i]->summary));
    skrov_print("\n%s", _("“skrov-cli COMMAND --help” lists a command’s options."));
    skrov_print(_("Exit status: 0 done, 1 the level failed the test, 2 bad usage or input."));
}

static bool dispatch(SkrovCall *call, GError **error)
{
    const char *name = call->arguments[0];
    if (!name) {
        return skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                          _("a command is missing; see “skrov-cli --help”"));
    }
    if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, name)) {
        print_help();
        return true;
    }
    if (g_str_equal(name, "--version")) {
        skrov_print(SKROV_CLI_VERSION);
        return true;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(name, commands[i]->name)) {
            /* GLib begins the usage line with the program's name. */
            g_autofree char *program = g_strconcat("skrov-cli ", name, NULL);
            g_set_prgname(program);
            call->command = commands[i];
            return call->command->run(call, error);
        }
    }
    return skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                      _("“%s” is not a command; see “skrov-cli --help”"), name);
}

int main(int argc, char **argv)
{
    skrov_startup();

    g_auto(GStrv) arguments = skrov_os_dup_arguments(argv);
    g_auto(SkrovCall) call = {.arguments = *arguments ? arguments + 1 : arguments,
                              .guard = skrov_output_guard_new()};
    g_autoptr(GError) error = NULL;
    dispatch(&call, &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_FAILED_HANDLED))
        g_clear_error(&error);
    if (!error && skrov_output_finish(&error))
        return call.status;

    if (skrov_error_is_cancelled(error)) {
        skrov_print_error(_("interrupted"));
        return SKROV_EXIT_INTERRUPTED;
    }
    skrov_print_failure(error);
    return SKROV_EXIT_ERROR;
}
