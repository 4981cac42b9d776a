include(FetchContent)
FetchContent_Declare(Catch2
  GIT_REPOSITORY https://github.com/catchorg/Catch2.git
  GIT_TAG v3.16.0
  GIT_SHALLOW ON
  FIND_PACKAGE_ARGS 3)
FetchContent_MakeAvailable(Catch2)

file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(core_tests ${tests})
target_link_libraries(core_tests PRIVATE mazewalk_core Catch2::Catch2WithMain)
add_test(NAME core COMMAND core_tests)

add_executable(trace trace.cpp)
target_link_libraries(trace PRIVATE mazewalk_core)
