# An engine's project. The tests copy it out of the checkout, with the engine demo's sources and the
# README's program. It names no C++ standard, since linking Scattershot must be enough.

cmake_minimum_required(VERSION 3.16)
project(engine LANGUAGES C)

if(DEFINED GIT_URL)
  include(FetchContent)
  FetchContent_Declare(scattershot GIT_REPOSITORY "${GIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(scattershot)
elseif(DEFINED CHECKOUT)
  add_subdirectory("${CHECKOUT}" scattershot)
else()
  find_package(scattershot 0.1 CONFIG REQUIRED)
endif()

# The generator expression keeps Visual Studio and Xcode from adding a folder for each configuration.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_BINARY_DIR}>")

# This directory never has a C++ compiler.
add_executable(plain_c one_function.c)
target_link_libraries(plain_c PRIVATE scattershot::scattershot)

if(NOT C_ONLY)
  add_subdirectory(cpp)
endif()
