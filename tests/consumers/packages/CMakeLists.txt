# A game that gets the library from Conan or from vcpkg. The tests add the engine demo's sources.

cmake_minimum_required(VERSION 3.16)
project(engine LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(scattershot CONFIG REQUIRED)

file(GLOB sources engine/*.cpp)
add_executable(engine ${sources})
target_link_libraries(engine PRIVATE scattershot::scattershot)
