enable_language(CXX)

add_executable(readme readme.cpp)
target_link_libraries(readme PRIVATE scattershot::scattershot)

file(GLOB sources engine/*.cpp)
add_executable(engine ${sources})
target_link_libraries(engine PRIVATE scattershot::scattershot)

if(TARGET scattershot::shared)
  add_executable(engine_shared ${sources})
  target_link_libraries(engine_shared PRIVATE scattershot::shared)
endif()
