// The memory functions that every freestanding C program must have. With a C library, leave this
// file out.

#include <stddef.h>
#include <stdint.h>

void *memcpy(void *to, const void *from, size_t size) {
    for (size_t i = 0; i < size; ++i) {
        ((char *)to)[i] = ((const char *)from)[i];
    }
    return to;
}

void *memmove(void *to, const void *from, size_t size) {
    const int is_forward = (uintptr_t)to < (uintptr_t)from;
    for (size_t done = 0; done < size; ++done) {
        const size_t i = is_forward ? done : size - 1 - done;
        ((char *)to)[i] = ((const char *)from)[i];
    }
    return to;
}

void *memset(void *to, int value, size_t size) {
    for (size_t i = 0; i < size; ++i) {
        ((char *)to)[i] = (char)value;
    }
    return to;
}

int memcmp(const void *left, const void *right, size_t size) {
    int difference = 0;
    for (size_t i = 0; i < size && difference == 0; ++i) {
        difference = ((const unsigned char *)left)[i] - ((const unsigned char *)right)[i];
    }
    return difference;
}
