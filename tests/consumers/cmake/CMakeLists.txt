# An engine's project. The tests copy it out of the checkout, with the engine demo's sources.

cmake_minimum_required(VERSION 3.16)
project(engine LANGUAGES CXX)

if(DEFINED GIT_URL)
  include(FetchContent)
  FetchContent_Declare(scattershot GIT_REPOSITORY "${GIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(scattershot)
elseif(DEFINED CHECKOUT)
  add_subdirectory("${CHECKOUT}" scattershot)
else()
  find_package(scattershot 0.1 CONFIG REQUIRED)
endif()

set(CMAKE_CXX_STANDARD 17)
file(GLOB sources *.cpp)

add_executable(engine ${sources})
target_link_libraries(engine PRIVATE scattershot::scattershot)

if(TARGET scattershot::shared)
  add_executable(engine_shared ${sources})
  target_link_libraries(engine_shared PRIVATE scattershot::shared)
endif()
