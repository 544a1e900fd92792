// Times the C library beside its peers. `cargo xtask bench` builds and runs it.

#include "peers/peers.hpp"
#include "report.hpp"
#include "timing.hpp"

#if !defined(_WIN32)
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <cctype>
#include <cstdlib>

namespace {

std::string lower_case(std::string text) {
    for (char &letter : text) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return text;
}

std::vector<Row> rows_matching(const std::vector<std::string> &filters) {
    std::vector<Row> rows;
    for (const Row &row : all_rows()) {
        const auto in_title = [&](const std::string &filter) {
            return lower_case(row.title).find(lower_case(filter)) != std::string::npos;
        };
        if (filters.empty() || std::any_of(filters.begin(), filters.end(), in_title)) {
            rows.push_back(row);
        }
    }
    return rows;
}

/// Times rows that share a vector level.
void run(const std::vector<Row> &rows, Pace pace, std::FILE *table) {
    if (rows.front().held_to_avx2) {
        sct_simd_set_cap(SCT_SIMD_AVX2);
        if (sct_simd_level() != SCT_SIMD_AVX2) {
            std::puts("\nSkipped the rows held to AVX2, which this processor lacks.");
            return;
        }
        mkl::hold_to_avx2();
    }
    std::vector<Field> fields(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        rows[i].enter(fields[i]);
    }
    time_in_turns(fields, pace);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        print_timings(rows[i], fields[i]);
        write_ratios(table, rows[i], fields[i]);
    }
}

#if defined(_WIN32)

/// There is no fork here, and no MKL to need one.
bool run_apart(const std::vector<Row> &rows, Pace pace, std::FILE *table) {
    run(rows, pace, table);
    return sct_simd_set_cap(SCT_SIMD_UNCAPPED) == SCT_OK;
}

/// The older C runtime's `tmpfile` writes to the root of the drive, which few users may do.
std::FILE *temporary_file() {
    char *const name = _tempnam(nullptr, "sct");
    std::FILE *const file = name == nullptr ? nullptr : std::fopen(name, "w+bD");
    std::free(name);
    return file;
}

#else

/// MKL picks its instruction set once in a process, so each change of level needs a new one.
bool run_apart(const std::vector<Row> &rows, Pace pace, std::FILE *table) {
    std::fflush(nullptr);
    const pid_t child = fork();
    if (child == 0) {
        run(rows, pace, table);
        std::exit(EXIT_SUCCESS);
    }
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

std::FILE *temporary_file() {
    return std::tmpfile();
}

#endif

int compare(const std::vector<Row> &rows, Pace pace) {
    std::FILE *const table = temporary_file();
    if (table == nullptr) {
        std::perror("cannot make a temporary file");
        return EXIT_FAILURE;
    }
    print_conditions();
    print_missing_peers();
    if (pace == Pace::smoke_test) {
        std::puts("This is a smoke test: the times mean nothing.");
    }
    int result = EXIT_SUCCESS;
    for (auto first = rows.begin(); first != rows.end();) {
        const auto end = std::find_if(first, rows.end(), [first](const Row &row) {
            return row.held_to_avx2 != first->held_to_avx2;
        });
        if (!run_apart({first, end}, pace, table)) {
            std::fprintf(stderr, "the rows from \"%s\" on failed\n", first->title.c_str());
            result = EXIT_FAILURE;
        }
        first = end;
    }
    std::rewind(table);
    int letter = std::fgetc(table);
    if (letter != EOF) {
        print_ratio_heading();
    }
    for (; letter != EOF; letter = std::fgetc(table)) {
        std::putchar(letter);
    }
    std::fclose(table);
    return result;
}

} // namespace

int main(int argc, char **argv) {
    std::vector<std::string> filters;
    Pace pace = Pace::measure;
    for (int i = 1; i < argc; ++i) {
        const std::string option = argv[i];
        if (option == "--smoke") {
            pace = Pace::smoke_test;
        } else if (option == "--filter" && i + 1 < argc) {
            filters.emplace_back(argv[++i]);
        } else {
            std::fprintf(stderr, "usage: %s [--filter TEXT]... [--smoke]\n", argv[0]);
            return EXIT_FAILURE;
        }
    }
    const std::vector<Row> rows = rows_matching(filters);
    if (rows.empty()) {
        std::fputs("No row's title holds that text. The rows are:\n", stderr);
        for (const Row &row : all_rows()) {
            std::fprintf(stderr, "  %s\n", row.title.c_str());
        }
        return EXIT_FAILURE;
    }
    return compare(rows, pace);
}
