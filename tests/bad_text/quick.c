// The seeded run. `quick N FOLDER NAME...` judges each file, and then N mutations of them.

#include "judge.h"
#include <scattershot.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum { MAX_BYTES = 8192 };

typedef struct {
    size_t size;
    uint8_t bytes[MAX_BYTES];
} text;

// Either side of each limit, and the ends of floats and doubles.
// clang-format off
static const char *const NUMBERS[] = {
    "0", "-0", "1", "-1", "2", "0.5", "89.999999", "90", "100", "99.999999", "180", "256", "360",
    "1000", "0.001", "1e-6", "1e-12", "9e-13", "1e12", "2e12", "1e-19", "2e19", "1e-30", "1e-37",
    "1e-39", "1e-46", "3.4e38", "-3.5e38", "4294967295", "4294967296", "1e-320", "1e308", "1e999",
    "1.5707963", "3.1415927", "#nan", "#-inf", "#1e-320", "#1e308", "#0.25"};
// clang-format on

static sct_rng rng;

static size_t below(size_t bound) {
    return (size_t)(sct_rng_next(&rng) % bound);
}

static void replace(text *t, size_t at, size_t length, const void *with, size_t size) {
    if (t->size - length + size <= MAX_BYTES) {
        memmove(t->bytes + at + size, t->bytes + at + length, t->size - at - length);
        memcpy(t->bytes + at, with, size);
        t->size = t->size - length + size;
    }
}

// The length of some run of these characters, and where it starts.
static size_t some_run(const text *t, const char *characters, size_t *at) {
    size_t end = below(t->size + 1);
    while (end < t->size && !strchr(characters, t->bytes[end])) {
        ++end;
    }
    for (*at = end; *at > 0 && strchr(characters, t->bytes[*at - 1]);) {
        --*at;
    }
    while (end < t->size && strchr(characters, t->bytes[end])) {
        ++end;
    }
    return end - *at;
}

// Most mutations leave it JSON, so that they reach the arithmetic.
static void mutate(text *t, const text *other) {
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzMOA_";
    const size_t choice = below(8);
    size_t at = 0, from = 0;
    if (choice < 5) {
        const size_t length = some_run(t, "0123456789.", &at);
        const char *number = NUMBERS[below(COUNT_OF(NUMBERS))];
        replace(t, at, length, number, strlen(number));
    } else if (choice < 7) {
        const size_t length = some_run(t, LETTERS, &at), size = some_run(other, LETTERS, &from);
        replace(t, at, length, other->bytes + from, size);
    } else {
        const uint8_t byte = (uint8_t)below(256);
        at = below(t->size + 1);
        const size_t length = below(8) == 0 ? t->size - at : at < t->size;
        replace(t, at, length, &byte, below(2));
    }
}

static void load(text *t, const char *folder, const char *name) {
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(2);
    }
    t->size = fread(t->bytes, 1, MAX_BYTES, file);
    fclose(file);
}

static void report_trap(int signal_number) {
    // NOLINTNEXTLINE(bugprone-signal-handler): it only reports and aborts.
    require(signal_number != SIGFPE, "no call raises a floating-point exception");
}

int main(int argc, char **argv) {
    static text mutant, other;
    if (argc < 4) {
        fprintf(stderr, "Usage: %s N FOLDER NAME...\n", argv[0]);
        return 2;
    }
    signal(SIGFPE, report_trap);
    const size_t mutations = strtoul(argv[1], NULL, 10), files = (size_t)argc - 3;
    char **names = argv + 3;
    unsigned long taken = 0, tried = 0;
    for (size_t i = 0; i < files; ++i) {
        static text file;
        load(&file, argv[2], names[i]);
        load(&other, argv[2], names[below(files)]);
        judge_text(file.bytes, file.size);
        for (size_t round = i; round < mutations; round += files, ++tried) {
            mutant = file;
            for (size_t changes = 1 + below(3); changes > 0; --changes) {
                mutate(&mutant, &other);
            }
            taken += judge_text(mutant.bytes, mutant.size) > 0;
        }
    }
    printf("%lu texts and %lu mutations, of which %lu made a weapon\n", (unsigned long)files, tried,
           taken);
    require(taken >= tried / 20 && taken <= tried - tried / 20, "mutations meet both verdicts");
    return 0;
}
