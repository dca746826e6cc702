#pragma once

#include <adwaita.h>

#define SKROV_TYPE_APPLICATION (skrov_application_get_type())
G_DECLARE_FINAL_TYPE(SkrovApplication, skrov_application, SKROV, APPLICATION, AdwApplication)

SkrovApplication *skrov_application_new(void);
