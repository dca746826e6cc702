#include "application.h"
#include "base/startup.h"

int main(int argc, char **argv)
{
    skrov_startup();
    g_set_application_name("Skrov");
    g_autoptr(SkrovApplication) application = skrov_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
