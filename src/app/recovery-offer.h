#pragma once

#include "app/window/window.h"

/* Asks about each copy of unsaved work that an earlier run left behind. */
void skrov_offer_recovery(SkrovWindow *window);
