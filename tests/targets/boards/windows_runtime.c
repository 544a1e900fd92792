// Stands in for what the library takes from Microsoft's C runtime, beside the memory functions.

// NOLINTNEXTLINE(bugprone-reserved-identifier): every object that uses floats asks for it.
int _fltused;

// The C run-time's version touches each page of a large frame. Here the linker commits the whole
// stack in advance.
__asm__(".globl __chkstk\n __chkstk: ret");

// NOLINTNEXTLINE(bugprone-reserved-identifier): a DLL's entry point. 1 lets it load.
int _DllMainCRTStartup(void) {
    return 1;
}

// A debug build calls it when an overflow check fails.
void abort(void) {
    __builtin_trap();
}
