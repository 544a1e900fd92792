// Runs a Mach-O program that was linked with apple.c, on AArch64 Linux: `loader PROGRAM`.
//
// The program goes at the address that it was linked for, so nothing needs relocating. One pointer
// is all that passes between the two ABIs, and they agree on that.

// NOLINTNEXTLINE(bugprone-reserved-identifier): it is ours to define.
#define _DEFAULT_SOURCE

#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#define MACH_O_64 0xfeedfacfU
#define SEGMENT_COMMAND 0x19U
#define MAIN_COMMAND 0x80000028U

typedef struct {
    uint32_t magic, processor[2], file_type, command_count, command_bytes, flags, reserved;
} file_header;

typedef struct {
    uint32_t kind, bytes;
    union {
        struct {
            char name[16];
            uint64_t address, size, file_offset, file_size;
        } segment;
        uint64_t entry_offset;
    } as;
} load_command;

typedef int entry_point(void (*print)(const char *text));

static void print(const char *text) {
    fputs(text, stdout);
}

// NOLINTBEGIN(performance-no-int-to-ptr): the file gives addresses as numbers.

static int load_segment(int file, const load_command *command) {
    void *const address = (void *)command->as.segment.address;
    const int protection = PROT_READ | PROT_WRITE | PROT_EXEC, kind = MAP_PRIVATE | MAP_ANONYMOUS;
    const size_t bytes = command->as.segment.file_size;
    return mmap(address, command->as.segment.size, protection, kind, -1, 0) == address &&
           pread(file, address, bytes, (off_t)command->as.segment.file_offset) == (ssize_t)bytes;
}

// NULL if it cannot be loaded.
static entry_point *load(int file) {
    file_header header;
    if (pread(file, &header, sizeof header, 0) != sizeof header || header.magic != MACH_O_64) {
        return NULL;
    }
    uint64_t base = 0, entry_offset = 0;
    off_t next = sizeof header;
    for (uint32_t i = 0; i < header.command_count; ++i) {
        load_command command;
        if (pread(file, &command, sizeof command, next) != sizeof command) {
            return NULL;
        }
        next += command.bytes;
        if (command.kind == MAIN_COMMAND) {
            entry_offset = command.as.entry_offset;
        } else if (command.kind == SEGMENT_COMMAND && command.as.segment.address != 0) {
            // The segment at 0 only catches null pointers. The next holds the code.
            base = base != 0 ? base : command.as.segment.address;
            if (!load_segment(file, &command)) {
                return NULL;
            }
        }
    }
    return entry_offset == 0 ? NULL : (entry_point *)(base + entry_offset);
}

// NOLINTEND(performance-no-int-to-ptr)

int main(int count, char **arguments) {
    entry_point *const start = count == 2 ? load(open(arguments[1], O_RDONLY)) : NULL;
    if (start == NULL) {
        fputs("cannot load the Mach-O program\n", stderr);
        return 2;
    }
    return start(print);
}
