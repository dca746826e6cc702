#pragma once

#include "app/window/window.h"

/* Shows a recovered document, whose file may be open already. */
typedef void (*SkrovRecoveredFunc)(SkrovWindow *window, SkrovDocument *document,
                                   SkrovRecovery *recovery);

/* Lists the copies of unsaved work that earlier runs left behind. False if there are none. */
bool skrov_offer_recovery(SkrovWindow *window, SkrovRecoveredFunc show);
