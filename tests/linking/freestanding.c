// All that firmware must supply besides libgcc. It is linked and never run.

#include <scattershot.h>

void *memcpy(void *to, const void *from, size_t size) {
    for (size_t i = 0; i < size; ++i) {
        ((char *)to)[i] = ((const char *)from)[i];
    }
    return to;
}

void *memmove(void *to, const void *from, size_t size) {
    if ((uintptr_t)to < (uintptr_t)from) {
        return memcpy(to, from, size);
    }
    while (size-- > 0) {
        ((char *)to)[size] = ((const char *)from)[size];
    }
    return to;
}

void *memset(void *to, int value, size_t size) {
    for (size_t i = 0; i < size; ++i) {
        ((char *)to)[i] = (char)value;
    }
    return to;
}

int memcmp(const void *a, const void *b, size_t size) {
    int difference = 0;
    for (size_t i = 0; i < size && difference == 0; ++i) {
        difference = ((const unsigned char *)a)[i] - ((const unsigned char *)b)[i];
    }
    return difference;
}

int main(void) {
    return sct_version_check(SCT_VERSION);
}
