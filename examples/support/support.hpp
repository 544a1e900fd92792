// What the examples share: reading files, and stopping at the first error.
#pragma once

#include <scattershot.hpp>

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>

/// Empty if it cannot be read. One byte past the limit is enough for the library to refuse it.
inline std::string read_file(const std::string &path) {
    std::ifstream file(path, std::ios::binary);
    std::string text(SCT_MAX_FILE_BYTES + 1, '\0');
    file.read(text.data(), static_cast<std::streamsize>(text.size()));
    return text.substr(0, static_cast<std::size_t>(file.gcount()));
}

/// `cargo xtask demo` gives a folder to write to, and then this one.
inline std::string examples_folder(int argc, char **argv) {
    return argc > 2 ? argv[2] : "examples";
}

/// Ends the program if a call failed. It takes an `sct::Explained` as one, to keep its message.
template <typename Result>
void require(const Result &result) {
    if (!result) {
        std::fprintf(stderr, "Scattershot: %s\n", result.message());
        std::exit(EXIT_FAILURE);
    }
}

template <typename Result>
auto value_of(const Result &result) {
    require(result);
    return *result;
}
