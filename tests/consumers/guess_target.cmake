# Prints the Rust target for the variables that are given: `cmake -DNAME=VALUE... -P THIS_FILE`.

cmake_minimum_required(VERSION 3.16)
include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/rust-target.cmake")
scattershot_guess_rust_target(target)
message(STATUS "${target}")
