file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(mazewalk_core STATIC ${sources})
target_include_directories(mazewalk_core PUBLIC ${PROJECT_SOURCE_DIR})
if(NOT MSVC)
  target_compile_options(mazewalk_core PUBLIC -Wall -Wextra)
endif()

# The wasm travels inside the page, so only the code that runs for every step, frame or byte is built for speed.
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/(walk|view|search/grid|maze|text|tidy|lines|rows)\\.cpp$")
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -Oz)
endif()
