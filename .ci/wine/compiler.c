/* A gcc.exe or g++.exe for Wine, which hands its arguments to Debian's cross-compiler, COMPILER.
   Wine can start a Unix program but not wait for one, so the result comes back in two files. */
#include <stdio.h>
#include <string.h>
#include <windows.h>

#define SCRIPT \
    "unset TMPDIR TMP TEMP; PATH=/usr/bin:/bin; $@ >$0 2>&1; echo $? >$0.new; mv $0.new $0.status"

int main(int count, char **arguments) {
    static char said[MAX_PATH], status[MAX_PATH + 8], command[32768];
    WCHAR wide[MAX_PATH];
    GetTempFileNameA("C:\\windows\\temp", "gcc", 0, said);
    MultiByteToWideChar(CP_ACP, 0, said, -1, wide, MAX_PATH);
    char *(*unix_name)(WCHAR *) =
        (void *)GetProcAddress(GetModuleHandleA("kernel32"), "wine_get_unix_file_name");

    sprintf(command, "sh -c \"%s\" %s %s", SCRIPT, unix_name(wide), COMPILER);
    for (int index = 1; index < count; index++) strcat(strcat(command, " "), arguments[index]);
    STARTUPINFOA startup = {sizeof startup};
    PROCESS_INFORMATION process;
    if (!CreateProcessA("Z:\\bin\\sh", command, NULL, NULL, FALSE, 0, NULL, NULL, &startup, &process))
        return 1;

    sprintf(status, "%s.status", said);
    FILE *file;
    while (!(file = fopen(status, "r"))) Sleep(20);
    int code = 1;
    fscanf(file, "%d", &code);
    file = fopen(said, "rb");
    for (int byte; (byte = getc(file)) != EOF;) putchar(byte);
    return code;
}
