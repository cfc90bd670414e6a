/* For Wine only. Qt asks for the screen's colour profile, and is told that there is none. */
void *OpenColorProfileW(void) { return 0; }
void *WcsCreateIccProfile(void) { return 0; }
int GetColorProfileFromHandle(void) { return 0; }
int CloseColorProfile(void) { return 0; }
