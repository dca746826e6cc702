/* Tells every window that the session ends, as Windows does at a logout. */
#include <windows.h>

int main(void)
{
    SendMessageW(HWND_BROADCAST, WM_ENDSESSION, TRUE, (LPARAM)ENDSESSION_LOGOFF);
    return 0;
}
